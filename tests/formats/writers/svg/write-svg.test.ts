import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ADDED_KEY_TEXT } from '../../../../src/core/world/added-entities.ts';
import { parseAdventure } from '../../../../src/formats/adventure/parse-adventure.ts';
import { parseTextMap } from '../../../../src/formats/parse-text-map.ts';
import { createMapDocument } from '../../../../src/formats/writers/svg/map-document.ts';
import { toPrintableMap } from '../../../../src/formats/writers/svg/printable-map.ts';
import { canDrawThinWalls } from '../../../../src/formats/writers/svg/thin-walls.ts';
import { wrapText } from '../../../../src/formats/writers/svg/wrap-text.ts';
import { createMapPicture, writeSvg } from '../../../../src/formats/writers/svg/write-svg.ts';
import { ROOT } from '../../../support/files.ts';

const SQUARE_PX = 20;
const PLAYER = { isPlayerCopy: true };
const GAME_MASTER = { isPlayerCopy: false };

function parseDefinition(text) {
  const result = parseAdventure(text);
  if (!result.ok) throw result.error;
  return result.definition;
}

function createAdventure(map, entities, fields = {}) {
  const floors = [
    {
      map,
      entities: [{ kind: 'start', at: [1, 1] }, { kind: 'treasure', at: [1, 1] }, ...entities],
    },
  ];
  return parseDefinition(JSON.stringify({ torchstep: 'adventure', floors, ...fields }));
}

const parseMaze = (...rows) =>
  toPrintableMap(parseTextMap(new TextEncoder().encode(rows.join('\n')), {}).world, 'Maze');

const drawSvg = (map, options, hasKey = !options.isPlayerCopy) =>
  writeSvg(createMapPicture(createMapDocument(map, options), hasKey), SQUARE_PX);

/** Rasterizes `svg`, which must be well-formed. `isInk` takes squares from the upper left. */
async function rasterizeSvg(svg) {
  const { data, info } = await sharp(Buffer.from(svg))
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const isInk = (x, y) =>
    data[Math.floor(y * SQUARE_PX) * info.width + Math.floor(x * SQUARE_PX)] < 80;
  return { ...info, isInk };
}

const listKeyLines = (map) =>
  createMapDocument(map, GAME_MASTER).floors.flatMap(({ entries }) =>
    entries.flatMap(({ label, paragraphs }) =>
      paragraphs.map(({ lead, text }) => [label, lead, text].filter(Boolean).join(' ')),
    ),
  );

test('walls lie just outside the squares of a grid without a margin', async () => {
  const map = createAdventure(['######', '#....#', '#....#', '######'], []);
  const { width, height, isInk } = await rasterizeSvg(drawSvg(map, PLAYER));
  expect([width, height]).toEqual([6 * SQUARE_PX, 4 * SQUARE_PX]);
  expect([0.98, 1.06, 4.94, 5.02].map((x) => isInk(x, 1.5))).toEqual([true, false, false, true]);
  expect([0.98, 1.06, 2.94, 3.02].map((y) => isInk(3.5, y))).toEqual([true, false, false, true]);
});

test('a round room is a circle, which an off-center passage joins', async () => {
  const rows = ['#########', '##.######', ...Array(7).fill('#.......#'), '#########'];
  const room = { kind: 'room', at: [4, 4], shape: 'round', north: 3, east: 3, south: 3, west: 3 };
  const { isInk } = await rasterizeSvg(drawSvg(createAdventure(rows, [room]), PLAYER));
  const offset = 3.56 * Math.SQRT1_2;
  expect(isInk(4.5 + offset, 5.5 + offset)).toBe(true);
  for (let y = 1.1; y < 5; y += 0.05) expect(isInk(2.5, y), `y = ${y}`).toBe(false);
});

test('thin walls have one square for each cell', async () => {
  const map = parseMaze('+--+--+--+', '|     |  |', '+  +--+  +', '|        |', '+--+--+--+');
  expect(canDrawThinWalls(map)).toBe(true);
  expect(canDrawThinWalls(parseMaze('*****', '*$  *', '*   *', '*   *', '*****'))).toBe(false);
  const { width, height, isInk } = await rasterizeSvg(
    drawSvg(map, { ...PLAYER, hasThinWalls: true }),
  );
  expect([width, height]).toEqual([3 * SQUARE_PX, 2 * SQUARE_PX]);
  expect([isInk(1, 0.5), isInk(2, 0.5), isInk(0.5, 1), isInk(1.5, 1)]).toEqual([
    false,
    true,
    false,
    true,
  ]);
});

test('the players’ file is the same whatever secrets the map has', () => {
  const door = { kind: 'door', at: [2, 1] };
  const plainMap = createAdventure(['########', '#...####', '########'], [door]);
  const secretMap = createAdventure(
    ['########', '#...S~.#', '########'],
    [
      { kind: 'scenery', at: [6, 1], piece: 'statue' },
      { ...door, key: 'round', gm: 'Stuck' },
      { kind: 'spikes', at: [2, 1], name: 'Needle' },
      { kind: 'monster', at: [3, 1], species: 'orc' },
      { kind: 'room', at: [3, 1], label: '1', gm: 'An ambush' },
      { kind: 'room', at: [6, 1], shape: 'round' },
    ],
    { gm: 'The duke did it' },
  );
  expect(drawSvg(secretMap, PLAYER, true)).toBe(drawSvg(plainMap, PLAYER, true));
});

test('the key lists each room with its contents and doors, then the lettered squares', () => {
  const map = createAdventure(
    ['##########', '#........#', '##########'],
    [
      { kind: 'room', at: [3, 1], west: 1, label: '10', name: 'Hall', text: 'Dust.', gm: 'A\nB' },
      { kind: 'monster', at: [2, 1], species: 'orc', name: 'Captain', holds: ['potion'] },
      { kind: 'item', at: [2, 1], item: 'stone' },
      { kind: 'item', at: [3, 1], item: 'stone' },
      { kind: 'item', at: [3, 1], item: 'round-key', gm: ADDED_KEY_TEXT },
      { kind: 'treasure', at: [3, 1], text: 'Dust.' },
      { kind: 'door', at: [4, 1], gm: 'Stuck.' },
      { kind: 'room', at: [5, 1], label: '9', gm: 'Empty.' },
      { kind: 'room', at: [6, 1], label: 'a', gm: 'Moss.' },
      { kind: 'room', at: [7, 1], label: 'a', gm: 'Moss.' },
      { kind: 'lever', at: [6, 1], targets: ['bars'] },
      { kind: 'gate', at: [8, 1], id: 'bars' },
    ],
  );
  expect(listKeyLines(map)).toEqual([
    '9 Empty.',
    '10 Hall. Dust.',
    '10 A',
    '10 B',
    '10 Captain. Carries potion.',
    '10 Stone ×2.',
    '10 East door. Stuck.',
    'a Moss.',
    'B Lever. Signals gate C.',
    'C Gate. Signalled by lever B.',
  ]);
});

test('the key does not repeat what a room’s own text says', () => {
  const gm = 'Monsters: 2 x Derro\nEast: Stuck door';
  const map = createAdventure(
    ['#######', '#.....#', '#######'],
    [
      { kind: 'room', at: [3, 1], label: '1', gm },
      { kind: 'monster', at: [3, 1], species: 'orc', name: 'Derro' },
      { kind: 'door', at: [4, 1], gm: 'Stuck door' },
      { kind: 'door', at: [2, 1], gm: 'Stuck door' },
    ],
  );
  expect(listKeyLines(map)).toEqual([
    '1 Monsters: 2 x Derro',
    '1 East: Stuck door',
    '1 West door. Stuck door',
  ]);
});

test('markup and control characters stay text', async () => {
  const text = '</text><script>"a"&amp;]]>\u0000\u001b[2J\u009b\u202e\ud800\uffff';
  const room = { kind: 'room', at: [1, 1], label: '<b>&', name: text, text, gm: text };
  const svg = drawSvg(
    createAdventure(['###', '#.#', '###'], [room], { title: text, story: text }),
    GAME_MASTER,
  );
  expect(svg).toContain('&#60;script&#62;');
  expect(svg.replaceAll('\n', '')).not.toMatch(/<script|<b>|[\p{Cc}\p{Cs}\u202e\uffff]/u);
  expect((await rasterizeSvg(svg)).height % SQUARE_PX).toBe(0);
});

test('text wraps at spaces, and within a word that is longer than a line', () => {
  expect(wrapText('one can see', 4.5)).toEqual(['one can ', 'see']);
  expect(wrapText('宝'.repeat(7), 3.5)).toEqual(['宝宝宝', '宝宝宝', '宝']);
});

const CAMPAIGN_DIRECTORY = join(ROOT, 'dungeons/campaign');

test.for(readdirSync(CAMPAIGN_DIRECTORY).filter((name) => name.endsWith('.yaml')))(
  '%s defines all that it uses, and has a key entry for each letter',
  (name) => {
    const map = parseDefinition(readFileSync(join(CAMPAIGN_DIRECTORY, name), 'utf8'));
    for (const options of [PLAYER, GAME_MASTER]) {
      const svg = drawSvg(map, options);
      const ids = [...svg.matchAll(/ id="(.+?)"/g)].map(([, id]) => id);
      const references = [...svg.matchAll(/(?:href="|url\()#([\w-]+)/g)].map(([, id]) => id);
      expect(references.filter((id) => !ids.includes(id))).toEqual([]);
      expect(new Set(ids).size).toBe(ids.length);
    }
    for (const { labels, entries } of createMapDocument(map, GAME_MASTER).floors)
      expect(new Set(entries.map(({ label }) => label))).toEqual(
        new Set(labels.map(({ text }) => text.replace('′', ''))),
      );
  },
);

test('a long key lists each thing under its room, and is no taller than a wide map', () => {
  const side = 70;
  const entities = Array.from({ length: 64 }, (_, index) => {
    const [x, y] = [3 + (index % 8) * 8, 3 + (index >> 3) * 8];
    return [
      { kind: 'room', at: [x, y], north: 6, label: `${index + 1}`, gm: 'Dust. '.repeat(30) },
      { kind: 'monster', at: [x, y + 6], species: 'orc', name: `Guard ${index + 1}` },
    ];
  });
  const map = createAdventure(Array(side).fill('.'.repeat(side)), entities.flat());
  const document = createMapDocument(map, GAME_MASTER);
  for (const { label, paragraphs } of document.floors[0].entries)
    expect(paragraphs.at(-1).lead).toBe(`Guard ${label}.`);
  expect(createMapPicture(document, true).rowCount).toBeLessThan(2 * side);
});
