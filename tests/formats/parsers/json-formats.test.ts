import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findRegions } from '../../../src/core/grid/regions.ts';
import { getStartLevel } from '../../../src/core/world/world-definition.ts';
import { assertItemsFit } from '../../../src/games/crawl/rules/placement/placement.ts';
import { createCrawlBot } from '../../bots/crawl-bot.ts';
import { createDoorSearch, findEntityCells } from '../../bots/crawl-search.ts';
import { createCrawlDriver } from '../../games/crawl/crawl-fixture.ts';
import { getRunCount } from '../../support/sweep.ts';
import { getParseError, parseText, parseValidMap, toAsciiRows } from '../parse-helpers.ts';

/** Deliberately not donjon's values: each file defines its own in `cell_bit`. */
const BITS = {
  room: 1,
  corridor: 2,
  perimeter: 4,
  arch: 8,
  door: 16,
  locked: 32,
  trapped: 64,
  secret: 128,
  portcullis: 256,
  stair_up: 512,
  stair_down: 1024,
  label: 0xff000000,
};
const CELLS = {
  '#': 0,
  '+': 4,
  '.': 1,
  7: 1 + 0x37000000,
  a: 10,
  d: 18,
  L: 34,
  t: 66,
  s: 130,
  p: 258,
  '<': 514,
  '>': 1026,
};
const createDonjonJson = (...rows) =>
  JSON.stringify({
    cell_bit: BITS,
    cells: rows.map((row) => [...row].map((symbol) => CELLS[symbol])),
  });

const createRect = (x, y, w, h) => ({ x, y, w, h });
const createOnePageJson = (rects, doors = []) =>
  JSON.stringify({ version: '1.2.4', rects, doors }, null, 1);

describe('donjon', () => {
  const text = createDonjonJson('###########', '#<.7L.s.p.#', '#a+d#t#>###', '###########');

  test('cells become floor, doors and secret passages, and play starts at the stairs up', () => {
    const result = parseValidMap(text);
    expect(toAsciiRows(result)).toEqual([
      '###########',
      '#...D.S.O.#',
      '#O#O#O#.###',
      '###########',
    ]);
    expect(result).toMatchObject({
      format: 'donjon',
      world: {
        kind: 'keys',
        levels: [{ entities: [{ x: 1, y: 2, facing: 'east' }] }],
        keyCount: 1,
        gemCount: 1,
      },
      notes: ['Added 1 key, so that every room can be entered.', 'Added 1 gem to find.'],
    });
  });

  test('a byte-order mark and indentation make no difference', () => {
    const indented = JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n');
    expect(parseValidMap(`\ufeff${indented}`)).toEqual(parseValidMap(text));
  });

  test('with no stairs up, play starts in the largest open region', () => {
    const { world, notes } = parseValidMap(createDonjonJson('...#.#..#'));
    expect(getStartLevel(world).start).toMatchObject({ x: 2, y: 0 });
    expect(notes[0]).toBe('The map has no way in, so play begins at (2, 0).');
  });

  const parseWithFields = (rows, fields) =>
    parseValidMap(JSON.stringify({ ...JSON.parse(createDonjonJson(...rows)), ...fields }));

  test.each([
    [
      'the egress, offset by the bleed',
      { egress: [{ col: 3, row: 0 }], settings: { bleed: 1 } },
      4,
    ],
    ['the egress, with no bleed', { egress: [{ col: 3, row: 1 }] }, 3],
    ['the first valid egress', { egress: [null, { col: 99, row: 1 }, { col: 2, row: 1 }] }, 2],
    ['the stairs up if the egress is in a wall', { egress: [{ col: 0, row: 0 }] }, 1],
  ])('play starts at %s', (_, fields, x) => {
    const { world, notes } = parseWithFields(['######', '#<...#', '######', '######'], fields);
    expect(getStartLevel(world).start).toMatchObject({ x, y: 2 });
    expect(notes).toEqual(['Added 1 gem to find.']);
  });

  test('a trapped door is locked if its description says so, and a secret door stays secret', () => {
    const east = [
      { col: 3, row: 0, desc: 'Trapped and Locked Stone Door' },
      { col: 5, row: 0, desc: 'Trapped and Unlocked Stone Door' },
      { col: 7, row: 0, desc: 'Secret (DC 20 to find) Locked Iron Door' },
    ];
    const fields = { rooms: [null, { doors: { east } }], settings: { bleed: 1 } };
    const result = parseWithFields(['##########', '#<..t.t.s.'], fields);
    expect(toAsciiRows(result)[1]).toBe('#...D.O.S.');
    expect(result.world.keyCount).toBe(1);
  });

  test('unlocks a door that has no free square before it for a key', () => {
    const result = parseValidMap(createDonjonJson('<L..LL..'));
    expect(toAsciiRows(result)).toEqual(['.O..DO..']);
    expect(result.notes[0]).toBe('Unlocked 2 doors to leave room for keys.');
  });

  test('every accepted map is winnable and fully explorable', async () => {
    const row = fc.string({ unit: fc.constantFrom(...'##...LLds<'), minLength: 5, maxLength: 5 });
    const property = fc.property(fc.array(row, { minLength: 1, maxLength: 4 }), (rows) => {
      const { ok, world } = parseText(createDonjonJson(...rows));
      fc.pre(ok);
      assertItemsFit(world);
      const { grid, start } = getStartLevel(world);
      const { labels } = findRegions(grid);
      const startRegion = labels[start.y * grid.width + start.x];
      const floor = [...labels.keys()].filter(
        (index) => labels[index] === startRegion && grid.cells[index] !== 2,
      );
      const driver = createCrawlDriver(world);
      const keys = findEntityCells(driver, 'key');
      const doors = createDoorSearch(world).findDoors(
        (paths) => keys.filter((cellIndex) => paths.has(cellIndex)).length,
        (paths) => floor.every((cellIndex) => paths.has(cellIndex)),
      );
      expect(doors).toBeDefined();
      expect(createCrawlBot(world)(driver).at(-1)).toEqual({ type: 'cleared' });
    });
    await fc.assert(property, { seed: 1, numRuns: getRunCount(200, 1000) });
  });
});

describe('One Page Dungeon', () => {
  test('rectangles become floor inside an outer wall, with the same orientation', () => {
    const result = parseValidMap(
      createOnePageJson(
        [createRect(-3, -2, 3, 2), createRect(-3, 0, 1, 1)],
        [{ x: 0, y: -1, type: 3 }],
      ),
    );
    expect(toAsciiRows(result)).toEqual(['######', '#...##', '#....#', '#.####', '######']);
    expect(result.format).toBe('onepage');
    expect(getStartLevel(result.world).start).toEqual({ x: 4, y: 2, facing: 'west' });
  });

  test.each([...'.OO.OOSO..O'].map((symbol, type) => [type, symbol]))(
    'a door of type %i becomes %s',
    (type, symbol) => {
      const doors = [
        { x: 0, y: 0, type: 3 },
        { x: 3, y: 0, type },
      ];
      expect(
        toAsciiRows(parseValidMap(createOnePageJson([createRect(0, 0, 5, 1)], doors)))[1],
      ).toBe(`#...${symbol}.#`);
    },
  );

  test.each([
    ['A large gate with two keyholes to the east.', '#..O.O.D.#', 1],
    ['A rear entrance.', '#..O.O.O.#', 0],
  ])('with the note %j, the doors become %s', (text, expected, keyCount) => {
    const doors = Object.entries({ 0: 3, 2: 4, 4: 7, 6: 5 }).map(([x, type]) => ({
      x: +x,
      y: 0,
      type,
    }));
    const rects = [createRect(0, 0, 8, 1)];
    const result = parseValidMap(JSON.stringify({ rects, doors, notes: [null, { text }] }));
    expect(toAsciiRows(result)[1]).toBe(expected);
    expect(result.world.keyCount).toBe(keyCount);
    expect(createCrawlBot(result.world)(createCrawlDriver(result.world)).at(-1)).toEqual({
      type: 'cleared',
    });
  });
});

const FORMAT_LIST_PATTERN = /is JSON, but not a map from donjon, One Page Dungeon/;
const SIZE_LIMIT_PATTERN = /4096×4096/;

test.each([
  ['another object', '{"name":"x"}', FORMAT_LIST_PATTERN],
  ['a list', '[1, 2, 3]', /No line looks like a row/],
  ['a field of the same name', '{"shapes":{"rects":[]}}', FORMAT_LIST_PATTERN],
  ['a cut-off file', createDonjonJson('<..').slice(0, -5), /cut off/],
  ['ragged cells', createDonjonJson('<..', '..'), /equal rows/],
  ['cells that are not numbers', createDonjonJson('<.?'), /rows of numbers/],
  ['too many columns', createDonjonJson('.'.repeat(4097)), SIZE_LIMIT_PATTERN],
  ['no floor', createDonjonJson('###'), /too little floor/],
  ['one square', createDonjonJson('<#.'), /too little floor/],
  ['no rectangles', createOnePageJson([]), /too little floor/],
  ['a fraction', createOnePageJson([createRect(0.5, 0, 2, 2)]), /whole squares/],
  ['a negative size', createOnePageJson([createRect(0, 0, -2, 2)]), /whole squares/],
  ['a null door', createOnePageJson([createRect(0, 0, 2, 2)], [null]), /"doors"/],
  ['a huge coordinate', createOnePageJson([createRect(1e300, 0, 2, 2)]), /whole squares/],
  [
    'rectangles far apart',
    createOnePageJson([createRect(-2e9, 0, 2, 2), createRect(2e9, 0, 2, 2)]),
    SIZE_LIMIT_PATTERN,
  ],
  [
    'many large overlapping rectangles',
    createOnePageJson(Array(5000).fill(createRect(0, 0, 4000, 4000))),
    SIZE_LIMIT_PATTERN,
  ],
  ['deep nesting', `{"rects":${'['.repeat(1e5)}${']'.repeat(1e5)}}`, /whole squares/],
  ['endless nesting', `{"rects":${'['.repeat(2e6)}`, /cut off/],
  [
    'more than 4 MB',
    createOnePageJson([createRect(0, 0, 2, 2)]).padEnd(4 * 2 ** 20 + 1),
    /limit for JSON is 4 MB/,
  ],
])('rejects JSON with %s', (_, text, expected) => {
  expect(getParseError(text)).toMatch(expected);
});

const HALL_LINES = [
  '{',
  ' "title": "Hall",',
  ' "rects": [',
  '  {"x":0,"y":0,"w":3,"h":3}',
  ' ]',
  '}',
];

test.each([
  ['a missing comma', HALL_LINES.with(1, ' "title": "Hall"'), /^3:2 .*damaged/],
  ['a stray word', HALL_LINES.with(3, '  {"x":NaN,"y":0,"w":3,"h":3}'), /^4:8 .*damaged/],
  ['a comma too many', HALL_LINES.with(3, `${HALL_LINES[3]},`), /^5:2 .*damaged/],
  ['a title and a stray word', ['Hall', ...HALL_LINES.with(3, '  {"x":NaN}')], /^5:8 .*damaged/],
  ['a missing end', HALL_LINES.slice(0, 3), /^3:12 .*cut off/],
  ['a bad entry', HALL_LINES.with(3, `${HALL_LINES[3]}, {"x":1}`), /^3:2 .*"rects".*entry 2 /],
])('locates the error in JSON with %s', (_, rows, expected) => {
  for (const lineEnding of ['\n', '\r\n'])
    expect(getParseError(rows.join(lineEnding))).toMatch(expected);
});

test('JSON parses identically in a Markdown fence, and when padded to the size limit', () => {
  const text = HALL_LINES.join('\n');
  expect(parseValidMap(['```json', text, '```'].join('\n'))).toEqual(parseValidMap(text));
  expect(parseValidMap(text.padEnd(4 * 2 ** 20))).toEqual(parseValidMap(text));
});

test.each(['// From the generator', '[Level 1]', 'The Hall\r\n\r\n```json'])(
  'JSON parses identically below the title %j',
  (title) => {
    for (const text of [HALL_LINES.join('\n'), createDonjonJson('<..')])
      expect(parseValidMap(`${title}\n${text}`)).toEqual(parseValidMap(text));
  },
);

test('arbitrary JSON in the parsed fields gives a map or a located error', async () => {
  const value = fc.oneof(fc.jsonValue(), fc.array(fc.array(fc.oneof(fc.nat(9), fc.jsonValue()))));
  const fields = {
    cells: value,
    cell_bit: value,
    rects: value,
    doors: value,
    egress: value,
    rooms: value,
    settings: value,
    notes: value,
  };
  const property = fc.property(fc.record(fields, { requiredKeys: [] }), (file) => {
    const { world, error } = parseText(JSON.stringify(file));
    expect(world ?? error.location).toBeDefined();
  });
  await fc.assert(property, { seed: 1, numRuns: getRunCount(60, 300) });
});

test('text after JSON is reported as trailing text', () => {
  const json = JSON.stringify({ rects: [{ x: 0, y: 0, w: 3, h: 3 }] });
  expect(getParseError(`${json}\nFor Friday`)).toMatch(/^2:1 .*above the map/);
});
