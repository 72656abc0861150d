import { expect } from 'vitest';
import { writeAdventure } from '../../../src/formats/adventure/write-adventure.ts';
import { convertToAdventure } from '../../../src/formats/import/convert-to-adventure.ts';
import { parseMap } from '../../../src/formats/parse-map.ts';
import { parseValidAdventure } from '../adventure/adventure-samples.ts';

const BITS = {
  room: 2,
  corridor: 4,
  room_id: 0xffc0,
  arch: 2 ** 16,
  door: 2 ** 17,
  locked: 2 ** 18,
  trapped: 2 ** 19,
  secret: 2 ** 20,
  portcullis: 2 ** 21,
  stair_down: 2 ** 22,
  stair_up: 2 ** 23,
};
const FLAG_NAMES = {
  '.': 'corridor',
  A: 'arch',
  D: 'door',
  L: 'locked',
  T: 'trapped',
  S: 'secret',
  P: 'portcullis',
  '>': 'stair_down',
  '<': 'stair_up',
};

/** In `rows`, a digit is a square of that room, and any other symbol is in FLAG_NAMES. */
export function createDonjon(rows, fields = {}) {
  const toCell = (symbol) =>
    /\d/.test(symbol) ? BITS.room | (symbol << 6) : (BITS[FLAG_NAMES[symbol]] ?? 0);
  return { cell_bit: BITS, cells: rows.map((row) => [...row].map(toCell)), ...fields };
}

/** Has a margin of one square, which doors exclude and corridor marks include. */
export const DONJON = createDonjon(
  [
    '################',
    '######111#222###',
    '#<...T111L222P>#',
    '######111#222###',
    '#######S###A####',
    '######333#...###',
    '################',
  ],
  {
    settings: { name: 'The Salt Cellars', bleed: 1 },
    details: { history: 'Smugglers dug it.', walls: 'Brick (DC 12 to climb)', special: null },
    wandering_monsters: { 1: '2 x Eel, sulking' },
    corridor_features: {
      a: { detail: 'Brine drips here', marks: [{ col: 2, row: 2 }] },
      c: { detail: 'Swinging Anchor: DC 11 to find', marks: [{ col: 3, row: 2 }] },
    },
    rooms: [
      null,
      {
        id: 1,
        contents: {
          detail: {
            room_features: 'Barrels line the walls',
            monster: [
              'Brine Orc Bosun (cr 2, xx 1) and 2 x Bilge Rat (cr 1/8, xx 2); easy, 500 xp',
              '--',
              'Treasure: 12 sp',
            ],
          },
        },
        doors: {
          west: [{ col: 4, row: 1, desc: 'Trapped Oak Door', trap: 'Salt Spray: DC 13 to find' }],
          south: [{ col: 6, row: 3, desc: 'Secret Locked Door', secret: 'Behind a barrel' }],
        },
      },
      {
        id: 2,
        shape: 'circle',
        contents: { detail: { hidden_treasure: ['Hidden (DC 14) Sea Chest', '--', '3 pearls'] } },
      },
      { id: 3 },
    ],
  },
);

export const ONE_PAGE = {
  title: 'Heron Chapel',
  story: 'The herons left.',
  rects: [
    { x: 1, y: -2, w: 5, h: 5, rotunda: true },
    { x: 7, y: -1, w: 3, h: 3, ending: true },
    { x: 2, y: 4, w: 3, h: 3 },
  ],
  doors: [
    { x: 0, y: 0, dir: { x: 1, y: 0 }, type: 3 },
    { x: 6, y: 0, dir: { x: 1, y: 0 }, type: 5 },
    { x: 3, y: 3, dir: { x: 0, y: 1 }, type: 4 },
    { x: 10, y: 0, dir: { x: 1, y: 0 }, type: 8 },
  ],
  notes: [
    { ref: '1', pos: { x: 3.5, y: 0.5 }, text: 'A tall gate with a keyhole to the east.' },
    { ref: '2', pos: { x: 3.5, y: 5.5 }, text: 'A heap of reeds hides a tin key.' },
    { ref: '3', pos: { x: 8.5, y: 0.5 }, text: 'A marsh goblin, lying in ambush.' },
  ],
  columns: [{ x: 3, y: 0 }],
  water: [
    { x: 2, y: 4 },
    { x: 0, y: 4 },
  ],
};

/** Returns the adventure as its file parses, with the file's text and the report. */
export function importMap(file) {
  const map = parseMap(typeof file === 'string' ? file : JSON.stringify(file));
  expect(map.error).toBeUndefined();
  const { definition, report } = convertToAdventure(map);
  const text = writeAdventure(definition);
  expect(parseValidAdventure(text)).toEqual(definition);
  return { definition, text, report, ...definition.levels[0] };
}
