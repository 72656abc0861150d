import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { ENVIRONMENT_ASSETS } from '../../../assets/theme/environments.ts';
import { ENTITY_FIELDS } from '../../../src/core/world/adventure-schema.ts';
import { ENVIRONMENT_IDS } from '../../../src/core/world/environments.ts';
import { MapError } from '../../../src/core/world/map-error.ts';
import { parseAdventure } from '../../../src/formats/adventure/parse-adventure.ts';
import { parseMap } from '../../../src/formats/parse-map.ts';
import { parseMapOrSharedGame } from '../../../src/formats/parse-map-or-shared-game.ts';
import { createAdventureRules } from '../../../src/games/adventure/rules/adventure-rules.ts';
import { createModel } from '../../../src/games/adventure/rules/create-model.ts';
import { getRunCount } from '../../support/sweep.ts';
import { toAsciiRows } from '../parse-helpers.ts';
import {
  addEntities,
  COUNTERWEIGHT,
  EVERY_KIND,
  parseValidAdventure,
} from './adventure-samples.ts';

function getError(text) {
  const { error } = parseAdventure(text);
  expect(error).toBeInstanceOf(MapError);
  return `${error.location?.line}:${error.location?.column} ${error.message}`;
}

const editExample = (pattern, replacement) => COUNTERWEIGHT.replace(pattern, replacement);
const toRows = ({ grid }) =>
  toAsciiRows({ world: { levels: [{ grid, entities: [{ id: 'player' }] }] } });
const createFloor = (...entities) =>
  `  - map: "..."\n    entities: [${entities.map((fields) => `{ ${fields} }`).join(', ')}]\n`;
const createTower = (...floors) => `torchstep: adventure\nfloors:\n${floors.join('')}`;
const START_AND_EXIT = ['kind: start, at: [0, 0]', 'kind: exit, at: [2, 0]'];

test('applies defaults, and counts squares from the lower left', () => {
  const { title, hero, levels } = parseValidAdventure(COUNTERWEIGHT);
  expect({ title, hero }).toEqual({
    title: 'The Counterweight',
    hero: { health: 10, items: ['sword'] },
  });
  expect(toRows(levels[0])).toEqual(['#########', '#...#...#', '#.......#', '#########']);
  expect(levels[0]).toMatchObject({ name: 'Gatehouse', environment: 'dungeon' });
  expect(levels[0].entities[3]).toEqual({
    kind: 'gate',
    id: 'inner-gate',
    x: 4,
    y: 1,
    needs: 'all',
    inverted: false,
  });
});

test('accepts every kind, and gives each entity of the rules its own id', () => {
  const definition = parseValidAdventure(
    `${EVERY_KIND}${'      - { kind: treasure, at: [1, 1] }\n'.repeat(3)}`,
  );
  const kinds = definition.levels.flatMap(({ entities }) => entities.map(({ kind }) => kind));
  expect(new Set(kinds)).toEqual(new Set(Object.keys(ENTITY_FIELDS)));
  const ids = createModel(definition).entities.map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
});

test('the default side is the first wall clockwise from north', () => {
  const [{ entities }] = parseValidAdventure(
    addEntities('kind: lever, at: [1, 1]', 'kind: button, at: [3, 2]'),
  ).levels;
  expect(entities.slice(-2).map(({ side }) => side)).toEqual(['south', 'north']);
});

test('a cracked wall may be on a wall, which becomes floor', () => {
  const [floor] = parseValidAdventure(addEntities('kind: cracked-wall, at: [4, 2]')).levels;
  expect(toRows(floor)[1]).toBe('#.......#');
});

test('stairs pair by an id at either end, and then from the top by their square', () => {
  const { levels } = parseValidAdventure(
    createTower(
      createFloor(...START_AND_EXIT, 'kind: stairs, at: [1, 0], id: a'),
      createFloor('kind: stairs, at: [1, 0], id: b'),
      createFloor('kind: stairs, at: [1, 0], id: c'),
      createFloor('kind: stairs, at: [2, 0], id: d, to: a'),
    ),
  );
  expect(levels.map(({ entities }) => entities.at(-1).to)).toEqual(['d', 'c', 'b', 'a']);
});

test('ENVIRONMENT_IDS lists the environments of the theme', () => {
  expect(ENVIRONMENT_IDS).toEqual(Object.keys(ENVIRONMENT_ASSETS.environments));
});

describe('a file as it may be saved or typed', () => {
  const asJson = (indent) => JSON.stringify(parseYaml(COUNTERWEIGHT), undefined, indent);
  const rowList = '    map: ["#########", "#...#...#", "#.......#", "#########"]\n';
  test.each([
    ['CRLF', editExample(/\n/g, '\r\n')],
    ['CR', editExample(/\n/g, '\r')],
    ['a BOM', `\ufeff${COUNTERWEIGHT}`],
    ['UTF-16', Buffer.from(`\ufeff${COUNTERWEIGHT}`, 'utf16le')],
    ['a Markdown fence', `Here: it is.\n\`\`\`yaml\n${COUNTERWEIGHT}\`\`\`\nSee #play=1 too.`],
    ['trailing spaces', editExample(/\n/g, '  \n')],
    ['blank lines', editExample(/\n/g, '\n\n')],
    ['no-break spaces', editExample(/ /g, '\u00a0')],
    ['spaces for floor', editExample(/\./g, ' ')],
    ['a short row', editExample('#.......#', '#.......')],
    [
      'capitals',
      editExample(/: (start|east|orc|dungeon|adventure)/g, (text) => text.toUpperCase()),
    ],
    ['one target without a list', editExample('[inner-gate]', 'inner-gate')],
    ['coordinates in quotes', editExample('[2, 2]', '["2", "2"]')],
    ['a list of rows', editExample(/ {4}map: [^e]*\n/, rowList)],
    ['JSON', asJson()],
    ['JSON under a comment', `// A comment\n${asJson()}`],
    ['JSON with tabs', asJson('\t')],
  ])('%s', async (_, content) => {
    const { kind, text } = await parseMapOrSharedGame(Buffer.from(content));
    expect(kind).toBe('adventure');
    expect(parseValidAdventure(text)).toEqual(parseValidAdventure(COUNTERWEIGHT));
  });

  test('a short row gets a note', () => {
    expect(parseAdventure(editExample('#.......#', '#.......')).notes).toEqual([
      expect.stringContaining('line 10'),
    ]);
  });

  test('numbers serve as text, and yes as true', () => {
    const text = addEntities(
      'kind: gate, at: [5, 1], id: 1',
      'kind: lever, at: [1, 2], targets: [1], on: yes',
    );
    expect(parseValidAdventure(text).levels[0].entities.at(-1)).toMatchObject({
      targets: ['1'],
      on: true,
    });
  });
});

test.each([COUNTERWEIGHT, editExample('torchstep: adventure\n', '')])(
  'parseMap does not read a floor as a maze',
  (text) => {
    expect(parseMap(text).error.message).toContain('is an adventure');
  },
);

test.each([
  [
    editExample('kind: block', 'kind: blok'),
    '14:17 Unknown value "blok" for "kind". Did you mean "block"?',
  ],
  [editExample('kind: block', 'kind: throne'), /^14:17 .*"kind: scenery, piece: throne"/],
  [editExample('kind: block', 'kind: lava'), /^14:17 .*Draw it in "map", with "="/],
  [addEntities('kind: scenery, at: [5, 1], piece: trone'), /^19:45 .*Did you mean "throne"/],
  [
    addEntities('kind: scenery, at: [2, 2], piece: altar'),
    /^19:30 .*share a square with the block/,
  ],
  [editExample('#...#...#', '#.:.#...#'), /^14:28 The block at \[2, 2\] is in the chasm/],
  [editExample('kind: block', 'kind: orc'), /^14:17 .*"kind: monster, species: orc"/],
  [
    editExample('kind: block', 'knd: block'),
    '14:11 Unknown field "knd" in an entity. Did you mean "kind"?',
  ],
  [
    editExample('facing', 'facng'),
    '13:36 Unknown field "facng" in this start. Did you mean "facing"?',
  ],
  [editExample('title', 'titel'), /^3:1 .*"title"/],
  [editExample('species: orc', 'species: ork'), /^17:47 .*Did you mean "orc"/],
  [editExample('species: orc', 'species: skeleton'), /The nearest is .*"dragon"/],
  [editExample(', species: orc', ''), /^17:9 Expected "species" in this monster: one of kobold/],
  [editExample('dungeon', 'cript'), /^6:18 .*"crypt"/],
  [editExample('[2, 2]', '[2]'), /^14:28 Expected "at" to be \[x, y\].* found \[2\]/],
  [editExample('[2, 2]', '[2, -1]'), /^14:32 Expected "at"/],
  [editExample('version: 1', 'version: 2'), /^2:10 .*newer Torchstep/],
  [editExample('torchstep: adventure\n', ''), /^1:1 Expected "torchstep" in the file: adventure/],
  [editExample('version: 1', 'title: Twice'), '3:1 The field "title" is given twice.'],
  [editExample('version: 1', 'hero: { health: 0 }'), /^2:17 .*from 1 to 99, but found 0/],
  [editExample('version: 1', 'hero: { items: [swrd] }'), /^2:17 .*"sword"/],
  [editExample('The Counterweight', 'Part: One'), /^3:8 .*in quotes/],
  [editExample('The Counterweight', '*Bold*'), /^3:8 There is no anchor/],
  [editExample('at: [2, 2]', 'at:2'), /^14:24 .*space after the colon/],
  [editExample('    environment', '\tenvironment'), /^6:1 .*Indent with spaces/],
  [editExample('map: |', 'map:'), /^7:\d+ Expected "map: \|"/],
  [editExample('map: |', 'map: >'), /^7:10 Expected "map: \|"/],
  [editExample('#.......#', '#..E....#'), /^10:10 .*found 'E'/],
  [editExample('#.......#', '#S......#'), /^13:28 .*S does not mark the start/],
  [`\`\`\`\n${editExample('#.......#', '#..E....#')}\`\`\``, /^11:10 /],
  [`${COUNTERWEIGHT}---\n${COUNTERWEIGHT}`, /^19:1 .*second YAML document/],
  [
    editExample('[inner-gate]', '[iner-gate]'),
    '15:46 No entity has the id "iner-gate". Did you mean "inner-gate"?',
  ],
  [
    addEntities('kind: door, at: [5, 1], id: d', 'kind: plate, at: [1, 2], targets: [d]'),
    /^20:46 .*"d" is the door/,
  ],
  [addEntities('kind: door, at: [5, 1], id: inner-gate'), /^19:39 .*already used on line 16/],
  [addEntities('kind: door, at: [5, 1], id: player'), /^19:39 .*reserved/],
  [addEntities('kind: door, at: [5, 1], id: inner-gate/0'), /reserved/],
  [editExample('[2, 2]', '[4, 2]'), /^14:28 The block at \[4, 2\] is in a wall/],
  [editExample('[2, 2]', '[9, 2]'), /^14:28 .*off the map, which ends at \[8, 3\]/],
  [
    editExample('kind: start, at: [1, 1], facing: east', 'kind: block, at: [1, 1]'),
    /^13:7 Expected a start/,
  ],
  [addEntities('kind: start, at: [5, 1]'), /^19:9 .*another on line 13/],
  [addEntities('kind: block, at: [6, 2]'), /^19:28 .*share a square with the monster on line 17/],
  [addEntities('kind: door, at: [4, 1]'), /with the gate on line 16/],
  [addEntities('kind: pit, at: [3, 2]'), /with the plate/],
  [addEntities('kind: lever, at: [1, 2]', 'kind: button, at: [1, 2]'), /^20:9 .*the north wall/],
  [addEntities('kind: lever, at: [0, 1]'), /in a wall. Put it on the floor square/],
  [
    addEntities('kind: lever, at: [2, 1], side: north'),
    /^19:42 There is no wall to the north.*"south"/,
  ],
  [
    addEntities('kind: lever, at: [2, 2]').replace('#########', '##.######'),
    /^19:28 Expected a wall/,
  ],
  [addEntities('kind: note, at: [2, 1], text: Hello, world'), /^19:48 .*in quotes/],
  [addEntities('kind: teleporter, at: [2, 1], to: [4, 2]'), /^19:45 .*in a wall/],
  [addEntities('kind: pit, at: [2, 1], drop: true'), /^19:40 .*the last floor/],
  [addEntities('kind: pit, at: [5, 1], drop: true') + createFloor(), /next floor is off the map/],
  [addEntities('kind: stairs, at: [2, 1]'), /^19:9 Expected another end/],
  [addEntities('kind: stairs, at: [2, 1], id: a, to: a'), /on another floor/],
  [
    createTower(
      createFloor(...START_AND_EXIT, 'kind: stairs, at: [1, 0], id: a'),
      createFloor('kind: stairs, at: [0, 0], to: a', 'kind: stairs, at: [1, 0], to: a'),
    ),
    /already joined/,
  ],
  [editExample('kind: exit', 'kind: block'), /^13:7 There is no way to win/],
  ['torchstep: adventure', /^1:1 Expected "floors"/],
  ['', /^1:1 Expected an adventure/],
  [editExample(/\borc/, '"\\e[2J\\u202e"'), /"\\u001b\[2J\\u\{202e\}"/],
])('error %# has its location and advice', (text, expected) => {
  expect(getError(text)).toMatch(expected);
});

describe('limits', () => {
  const createMap = (rows) => `  - map: |\n${rows.map((row) => `      ${row}\n`).join('')}`;
  const tallMap = createMap(['.'.repeat(4096), ...Array(2100).fill('#')]);
  const treasureLine = '      - { kind: treasure, at: [1, 2] }\n';
  const aliasLines = Array.from(
    { length: 20 },
    (_, index) => `a${index + 1}: &a${index + 1} [${Array(9).fill(`*a${index}`)}]\n`,
  );
  test.each([
    ['bytes', `${COUNTERWEIGHT}#${'é'.repeat(4 * 1024 * 1024)}`, /8 MB/],
    ['floors', COUNTERWEIGHT + createFloor().repeat(64), /limit is 64/],
    [
      'floors by alias',
      `${editExample('- name', '- &floor\n    name')}${'  - *floor\n'.repeat(64)}`,
      /limit is 64/,
    ],
    ['width', COUNTERWEIGHT + createMap(['.'.repeat(4097)]), /4096 squares a side/],
    ['squares', COUNTERWEIGHT + tallMap + tallMap, /all floors together/],
    ['entities', COUNTERWEIGHT + treasureLine.repeat(200_000), /^20013:\d+ .*20,000/],
    ['secret passages', COUNTERWEIGHT + createMap(Array(5).fill('S'.repeat(4000))), /20,000/],
    [
      'held items',
      addEntities(
        ...Array(1000).fill(`kind: chest, at: [1, 2], holds: [${Array(20).fill('stone')}]`),
      ),
      /20,000/,
    ],
    ['lines', COUNTERWEIGHT + '\n'.repeat(7e6), /^600001:1 .*lines/],
    ['values', `${COUNTERWEIGHT}hero: [${','.repeat(7e6)}]`, /far more values/],
    ['nesting', `${COUNTERWEIGHT}hero: ${'['.repeat(1e6)}`, /brackets/],
    ['aliases', `${COUNTERWEIGHT}a0: &a0 [x]\n${aliasLines.join('')}`, /aliases repeat/],
  ])('too many %s', (_, text, expected) => {
    expect(getError(text)).toMatch(expected);
  });

  test('64 floors are accepted', () => {
    expect(parseValidAdventure(COUNTERWEIGHT + createFloor().repeat(63)).levels).toHaveLength(64);
  });
});

test('a damaged file gives a located error, or an adventure that the rules can start', async () => {
  const insertion = fc.constantFrom(
    '',
    ...'\n\t :,-#|>[]{}"\'*&!%?0S',
    'null',
    '[]',
    '__proto__',
    '1e9',
    '!!set ',
    '&a [*a]',
  );
  const splice = fc.tuple(fc.noBias(fc.nat(EVERY_KIND.length)), fc.nat(12), insertion);
  await fc.assert(
    fc.property(splice, ([index, length, inserted]) => {
      const result = parseAdventure(
        EVERY_KIND.slice(0, index) + inserted + EVERY_KIND.slice(index + length),
      );
      if (result.ok)
        expect(createAdventureRules(result.definition).createInitialState().history).toEqual([]);
      else expect(result.error.location.line).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: getRunCount(30, 150) },
  );
});

test.each([
  ['', '- '],
  ['', '? '],
  ['', 'a: '],
  ['{ ', 'a: '],
])('deep nesting in %j by %j is an error, not a stack overflow', (opening, prefix) => {
  const text = `torchstep: adventure\nfloors:\n  ${opening}${prefix.repeat(5000)}x`;
  expect(parseAdventure(text).error).toMatchObject({
    message: expect.stringContaining('nested'),
    location: { line: 3 },
  });
});
