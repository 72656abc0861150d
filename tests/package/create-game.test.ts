import { expect, test } from 'vitest';
import { isActionAllowed } from '../../src/core/engine/driver.ts';
import { MONSTER_COUNTS } from '../../src/games/castle/rules/bestiary.ts';
import {
  convertToAdventure,
  createGame,
  generateAdventure,
  generateMap,
  getStartLevel,
  MapError,
  parseMap,
} from '../../src/index.ts';
import { createCrawlBot } from '../bots/crawl-bot.ts';
import { drawLevel, editWorld } from '../games/crawl/crawl-fixture.ts';

const OPTIONS = { kind: 'keys', width: 21, height: 15, seed: 1 };
const WORLD = generateMap(OPTIONS);
const [LEVEL] = WORLD.levels;
const { grid } = getStartLevel(WORLD);

test('a generated world is winnable, and the seed determines its item placement', () => {
  expect(createCrawlBot(WORLD)(createGame(WORLD)).at(-1)).toEqual({ type: 'cleared' });
  const [first, second, third] = [1, 1, 2].map((seed) => drawLevel(createGame(WORLD, { seed })));
  expect(first).toBe(second);
  expect(first).not.toBe(third);
});

test('the castle options reach its rules', () => {
  const game = createGame('castle', { seed: 3, monsterCount: 65, isRevealed: true });
  expect(game.getState().monsterCount).toBe(65);
  expect(game.getView().secrets).toBeDefined();
  expect(createGame('castle').getView().secrets).toBeUndefined();
});

test.each([
  ['crawl', WORLD, ['north', 'east']],
  ['castle', 'castle', ['ready-made', 'south']],
])(
  'a %s continues from a JSON copy of its state, which it does not mutate',
  (_, source, actions) => {
    const original = createGame(source, { seed: 5 });
    original.applyAction(actions[0]);
    const json = JSON.stringify(original.getState());
    const state = JSON.parse(json);
    const restored = createGame(source, { seed: 5, state });
    expect(restored.applyAction(actions[1])).toEqual(original.applyAction(actions[1]));
    expect(restored.getState()).toEqual(original.getState());
    expect(JSON.stringify(state)).toBe(json);
  },
);

const ORC = { id: 'orc-1', kind: 'orc', x: 1, y: 1, facing: 'north' };

test.each([
  ['no argument', [], TypeError, 'Expected a world'],
  ['an unknown game', ['chess'], TypeError, "or 'castle'"],
  ['a parse result', [parseMap('***\n* *\n***')], TypeError, 'parseMap(text).world'],
  ['two levels', [{ ...WORLD, levels: [LEVEL, LEVEL] }], TypeError, 'exactly one level'],
  [
    'a second entity',
    [{ ...WORLD, levels: [{ grid, entities: [...LEVEL.entities, ORC] }] }],
    TypeError,
    'only entity',
  ],
  ['a wrong width', [editWorld(WORLD, { grid: { ...grid, width: 3 } })], TypeError, 'cells.length'],
  [
    'an unknown cell',
    [editWorld(WORLD, { grid: { ...grid, cells: grid.cells.with(0, 7) } })],
    TypeError,
    'world.levels.0.grid: Expected every cell',
  ],
  ['a negative count', [{ ...WORLD, keyCount: -1 }], TypeError, 'world.keyCount'],
  ['a start in a wall', [editWorld(WORLD, { start: { ...ORC, x: 0 } })], MapError, '(0, 1)'],
  ['too many gems', [{ ...WORLD, gemCount: 1000 }], MapError, '1000 gems'],
  ['a bare seed', [WORLD, 7], TypeError, '{ seed, state }'],
  ['a fractional seed', [WORLD, { seed: 0.5 }], RangeError, 'seed is 0.5'],
  ['a string seed', ['castle', { seed: '1' }], RangeError, 'seed is "1"'],
  ['unparsed state', [WORLD, { state: '{}' }], TypeError, 'getState()'],
  ['an unknown option', ['castle', { monsters: 65 }], TypeError, 'Unknown option "monsters"'],
  [
    'an unknown size',
    ['castle', { monsterCount: 3 }],
    RangeError,
    `expected ${MONSTER_COUNTS.join(' or ')}`,
  ],
])('createGame rejects %s', (_, args, errorType, message) => {
  expect(() => createGame(...args)).toThrow(errorType);
  expect(() => createGame(...args)).toThrow(message);
});

test('generateMap rejects an unknown kind and a missing seed', () => {
  expect(() => generateMap({ ...OPTIONS, kind: 'toString' })).toThrow('expected maze or keys');
  expect(() => generateMap({ ...OPTIONS, seed: undefined })).toThrow('seed is undefined');
});

test('parseMap accepts a string or bytes, and throws for any other type', () => {
  const text = '****\n*$ *\n****';
  expect(parseMap(text)).toEqual(parseMap(Buffer.from(text)));
  for (const input of [undefined, 7, new ArrayBuffer(1)]) {
    expect(() => parseMap(input)).toThrow('expected a string or a Uint8Array');
  }
});

test.each([
  [() => parseMap('***', { legnd: 'wall=*' }), 'Unknown option "legnd"'],
  [() => parseMap('***', 'wall=*'), 'expected an object: { legend }'],
  [() => parseMap('***', { legend: { wall: '*' } }), 'legend has type object'],
  [() => generateMap({ ...OPTIONS, gemCount: 3 }), 'Unknown option "gemCount"'],
  [() => generateAdventure({ seed: 1, size: 9 }), 'Unknown option "size"'],
  [() => convertToAdventure({ world: WORLD }, { name: 'A' }), 'Unknown option "name"'],
])('a wrong option is an error, and is not ignored: %#', (call, message) => {
  expect(call).toThrow(message);
});

test('null is not allowed at a prompt for a position', () => {
  const prompt = { kind: 'position', width: 8, height: 8, levelCount: 8, options: [] };
  expect(isActionAllowed(prompt, null)).toBe(false);
});
