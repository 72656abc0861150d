import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createDriver } from '../../../src/core/engine/driver.ts';
import { chooseSpecies } from '../../../src/formats/import/choose-species.ts';
import { convertToAdventure } from '../../../src/formats/import/convert-to-adventure.ts';
import { readNote } from '../../../src/formats/import/one-page/one-page-note.ts';
import { parseMap } from '../../../src/formats/parse-map.ts';
import { createAdventureRules } from '../../../src/games/adventure/rules/adventure-rules.ts';
import { createModel } from '../../../src/games/adventure/rules/create-model.ts';
import { solveAdventure } from '../../../src/games/adventure/rules/solver/solve-adventure.ts';
import { describeEvents } from '../../../src/games/adventure/text/describe-events.ts';
import { generateMap } from '../../../src/generators/generate-map.ts';
import { getRunCount } from '../../support/sweep.ts';
import { createDonjon, DONJON, importMap, ONE_PAGE } from './import-samples.ts';

const solveImport = ({ definition }, options = {}) =>
  solveAdventure(createModel(definition), { shouldShorten: false, ...options });
const listEntitiesAt = ({ entities }, x, y) =>
  entities.filter((entity) => entity.x === x && entity.y === y);
const listKind = ({ entities }, kind) => entities.filter((entity) => entity.kind === kind);
const getMapRows = ({ text }) => text.match(/^ +[#.S~]+$/gm).map((row) => row.trim());

describe('donjon', () => {
  const imported = importMap(DONJON);

  test('keeps the title, the story and the general key', () => {
    expect(imported.definition).toMatchObject({
      title: 'The Salt Cellars',
      story: 'Smugglers dug it.',
      gm: 'Walls: Brick (DC 12 to climb)\nWandering monsters:\n1. 2 x Eel, sulking',
    });
  });

  test('keeps each door, trap, staircase and corridor feature on its square', () => {
    expect(listEntitiesAt(imported, 1, 4)).toMatchObject([{ kind: 'start' }, { leads: 'up' }]);
    expect(listEntitiesAt(imported, 2, 4)[0]).toMatchObject({
      label: 'a',
      text: 'Brine drips here.',
    });
    expect(listEntitiesAt(imported, 3, 4)).toMatchObject([
      { name: 'Swinging Anchor' },
      { label: 'c' },
    ]);
    expect(listEntitiesAt(imported, 5, 4)).toMatchObject([
      { kind: 'door', gm: 'Trapped Oak Door.' },
      { kind: 'launcher', name: 'Salt Spray', side: 'north', hidden: true },
    ]);
    expect(listEntitiesAt(imported, 9, 4)).toMatchObject([{ kind: 'door', key: 'round' }]);
    expect(listEntitiesAt(imported, 7, 2)).toMatchObject([{ kind: 'door', key: 'round' }]);
    expect(getMapRows(imported)[4]).toBe('#######S###.####');
    expect(listEntitiesAt(imported, 11, 2)).toMatchObject([{ kind: 'archway' }]);
    expect(listEntitiesAt(imported, 13, 4)).toMatchObject([{ kind: 'gate', manual: true }]);
    expect(listEntitiesAt(imported, 14, 4)).toMatchObject([
      { kind: 'exit', leads: 'down', facing: 'east' },
    ]);
  });

  test('the order of the keys in the JSON does not matter', () => {
    const corridor_features = Object.fromEntries(
      Object.entries(DONJON.corridor_features).toReversed(),
    );
    expect(importMap({ ...DONJON, corridor_features }).text).toBe(imported.text);
  });

  test('keeps rooms, and monsters by name and number', () => {
    expect(listEntitiesAt(imported, 7, 4)).toMatchObject([
      { label: '1', text: 'Barrels line the walls.', north: 1, east: 1, south: 1, west: 1 },
    ]);
    expect(listKind(imported, 'monster').map(({ name, species }) => [name, species])).toEqual([
      ['Brine Orc Bosun', 'orc'],
      ['Bilge Rat', 'wolf'],
      ['Bilge Rat', 'wolf'],
    ]);
  });

  test('reports everything that it adds', () => {
    expect(imported.report.added).toEqual([
      '2 keys, so that every locked door can be opened',
      'a hero with 24 health and a sword',
    ]);
    expect(imported.report.kept).toContain('3 doors (2 locked, 1 secret, 1 trapped)');
  });

  test("a full clear shows the players' text, and none of the game master's", () => {
    const driver = createDriver(createAdventureRules(imported.definition));
    const shown = [];
    for (const move of solveImport(imported, { isFullClear: true }).moves) {
      const events = driver.applyAction(move);
      shown.push(events, describeEvents(events, driver.getView()), driver.getView());
    }
    expect(driver.getView().outcome).toBe('won');
    expect(driver.getView().journal.toSorted()).toEqual([
      '12 sp.',
      '3 pearls.',
      'Area a. Brine drips here.',
      'Room 1. Barrels line the walls.',
      'Smugglers dug it.',
    ]);
    expect(JSON.stringify(shown)).toMatch(/The (Bilge Rat|Brine Orc Bosun) wakes/);
    expect(JSON.stringify(shown)).not.toMatch(/DC \d|xp|Eel|barrel\b|Area c/);
  });

  test('a locked secret door looks like wall until it is found, even to `use`', () => {
    const file = createDonjon(['#####', '#<S>#', '#.###', '#.###'], {
      rooms: [{ doors: { east: [{ col: 2, row: 1, desc: 'Secret Locked Door' }] } }],
    });
    const driver = createDriver(createAdventureRules(importMap(file).definition));
    const getTile = () => driver.getView().getLevel(0).getTile(2, 2);
    driver.applyAction('turn-left');
    expect(driver.applyAction('use')).toMatchObject([{ reason: 'no-target' }]);
    expect(getTile()).toBe('wall');
    expect(driver.applyAction('east').at(-1)).toMatchObject({ reason: 'missing-item' });
    expect(getTile()).toBe('door');
  });

  test('monsters that do not fit stay in the key, and are reported', () => {
    const rooms = [{ id: 1, contents: { detail: { monster: ['99999999 x Rat'] } } }];
    const crowded = importMap(createDonjon(['<...11.>'], { rooms }));
    expect(listKind(crowded, 'room')[0].gm).toContain('Not on the map: 99999997 x Rat.');
    expect(crowded.report.dropped).toHaveLength(1);
  });

  test.each([
    ['Arrow Trap: DC 10', '111', 'launcher'],
    ['Concealed Pit: DC 10', '111', 'pit'],
    ['Concealed Pit: DC 10', '###', 'spikes'],
    ['Rune of Fear: DC 10', '111', 'spikes'],
  ])(
    '"%s" in a room between rows of %s plays as a %s, and the way stays open',
    (trap, row, kind) => {
      const rooms = [{ id: 1, contents: { detail: { trap } } }];
      const trapped = importMap(createDonjon([`##${row}##`, '<.111.>', `##${row}##`], { rooms }));
      expect(listKind(trapped, kind)).toMatchObject([{ name: trap.split(':')[0], gm: trap }]);
      expect(solveImport(trapped).status).toBe('solved');
    },
  );

  test('the hero has the health for the hardest room, and potions restore what its monsters cost', () => {
    const rooms = [1, 2].map((id) => ({ id, contents: { detail: { monster: ['6 x Orc'] } } }));
    const stocked = importMap(createDonjon(['####111#222#', '<...111.222>'], { rooms }));
    expect(stocked.definition.hero).toEqual({ health: 34, items: ['sword'] });
    expect(stocked.report.added).toContain('8 potions, where the monsters stand');
    for (const { x, y } of listKind(stocked, 'item'))
      expect(listEntitiesAt(stocked, x, y).map(({ kind }) => kind)).toContain('monster');
  });

  test('the solver wins a large dungeon of locked rooms and monsters', () => {
    const rows = ['111#', '111L', '111#'].map((row) => row.repeat(60));
    const file = createDonjon(
      rows.map((row, index) => (index === 1 ? `<..${row}>` : `###${row}#`)),
    );
    file.rooms = [{ id: 1, contents: { detail: { monster: ['40 x Orc'], trap: 'Pit: DC 10' } } }];
    expect(solveImport(importMap(file), { maxStates: 100_000 }).status).toBe('solved');
  });
});

describe('One Page Dungeon', () => {
  const imported = importMap(ONE_PAGE);

  test('keeps round rooms, water and columns', () => {
    expect(getMapRows(imported)).toEqual([
      '#############',
      '###...#######',
      '##.....#...##',
      '#...........#',
      '##.....#...##',
      '###...#######',
      '####.########',
      '###~..#######',
      '###...#######',
      '###...#######',
      '#############',
    ]);
    expect(listEntitiesAt(imported, 4, 7)).toMatchObject([
      { label: '1', shape: 'round', north: 2 },
    ]);
    expect(listKind(imported, 'scenery')).toMatchObject([{ x: 3, y: 7, corner: 'north-east' }]);
  });

  test('a note with no position stays as text, and is reported', () => {
    const { definition, report } = importMap({
      ...ONE_PAGE,
      notes: [{ ref: '1', text: 'Cafe\u0301.' }],
    });
    expect(definition.gm).toBe('1: Caf\u00e9.');
    expect(report.dropped).toContain('1 note on no open square, now only text');
  });

  test('is won with its own key and stairs', () => {
    expect(imported.report.added).toEqual(['a hero with 12 health, a sword and a shield']);
    expect(listKind(imported, 'monster')).toMatchObject([{ name: 'Marsh goblin', hidden: true }]);
    expect(solveImport(imported).status).toBe('solved');
  });

  test.each([
    ['A heap of reeds hides a tin key.', 'A heap of reeds.', 'hidden'],
    ['A loose brick conceals a ring.', '', 'hidden'],
    ['A ring tucked under a mat.', '', 'hidden'],
    ['A ring in a mouldy crate.', 'A mouldy crate.', 'chest'],
    [
      'A rear entrance into the mill. A box holds a ring.',
      'A rear entrance into the mill. A box.',
      'chest',
    ],
    ['A bell, summons herons when rung.', 'A bell.', undefined],
    ['A ring on a pedestal.', 'A ring on a pedestal.', 'visible'],
    ['A monk. He is the murderer.', 'A monk.', undefined],
    ['The idol is trapped', '', undefined],
  ])('the players see only what is in plain sight of "%s"', (note, visibleText, cache) => {
    const reading = readNote(note);
    expect([reading.visibleText, reading.cache]).toEqual([visibleText, cache]);
  });
});

test.each([
  ['Kobold Dragonshield', 'kobold'],
  ['Ogre Zombie', 'ogre'],
  ['Frost Giant', 'ogre'],
  ['Giant Leech', 'wolf'],
  ['Ancient Green Dragon', 'dragon'],
  ['Black Pudding', 'troll'],
  ['Skeletons', 'orc'],
])('a %s stands as a %s', (name, species) => {
  expect(chooseSpecies(name)).toBe(species);
});

test('an unknown creature is sized by its challenge rating', () => {
  expect([0.25, 2, 9].map((rating) => chooseSpecies('Zorp', rating))).toEqual([
    'goblin',
    'orc',
    'ogre',
  ]);
});

test('any layout of doors gives a valid adventure that can be won', async () => {
  const rowArbitrary = fc.string({
    unit: fc.constantFrom(...'####....11LLSPDTA>'),
    minLength: 6,
    maxLength: 6,
  });
  const rooms = [{ id: 1, contents: { detail: { hidden_treasure: ['Chest', '--', '1 gp'] } } }];
  await fc.assert(
    fc.property(fc.array(rowArbitrary, { minLength: 2, maxLength: 4 }), (rows) => {
      const imported = importMap(createDonjon(['<....#', ...rows], { rooms }));
      expect(solveImport(imported).status).toBe('solved');
    }),
    { numRuns: getRunCount(12, 40), seed: 23 },
  );
});

test('markup, YAML syntax and terminal escapes stay text, within the limits', async () => {
  const fragments = [
    '<b>',
    '\u001b[2J',
    '\u009b',
    '\u202e',
    '\ud800',
    '\n- ',
    ': ',
    ' #',
    '{[',
    '"',
    '*a',
    '---',
    'x'.repeat(1500),
  ];
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...fragments), minLength: 1 }), (text) => {
      const notes = [{ ref: text, text, pos: { x: 3.5, y: 0.5 } }];
      const imported = importMap({ ...ONE_PAGE, title: text, story: text, notes });
      expect(imported.text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    }),
    { numRuns: getRunCount(12, 40), seed: 23 },
  );
  expect(importMap({ ...ONE_PAGE, story: 'x'.repeat(2001) }).report.dropped).toContain(
    'the end of text that is longer than an adventure allows',
  );
});

test.for([null, 7, 'text', [null, [3]], { a: null }])(
  'a key whose fields are %j still imports',
  (value) => {
    const detail = { monster: value, trap: value, hidden_treasure: value, room_features: value };
    const rooms = [value, { id: 1, doors: value, contents: { detail } }];
    const fields = {
      details: value,
      corridor_features: value,
      wandering_monsters: value,
      egress: value,
    };
    expect(solveImport(importMap({ ...DONJON, ...fields, rooms })).status).toBe('solved');
    const file = { ...ONE_PAGE, title: value, notes: value, water: value, columns: value };
    expect(solveImport(importMap(file)).status).toBe('solved');
  },
);

test.each(['maze', 'keys'])(
  'a generated map of kind %s becomes an adventure that can be won',
  (kind) => {
    const world = generateMap({ kind, width: 15, height: 11, seed: 3 });
    expect(solveImport(convertToAdventure({ world })).status).toBe('solved');
  },
);

test('a maze with no goal gains an exit, and one that is too large is refused', () => {
  expect(importMap('*****\n*   *\n*****').report.added[0]).toMatch(/^an exit at \[1, 1\]/);
  const wall = '*'.repeat(3000);
  const map = parseMap([wall, ...Array(2998).fill(`*${' '.repeat(2998)}*`), wall].join('\n'));
  expect(() => convertToAdventure(map)).toThrow('too large for an adventure');
});
