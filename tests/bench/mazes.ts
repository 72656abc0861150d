import { createRandom, getRandomInt, pickRandomItem } from '../../src/core/engine/random.ts';

const DIRECTION_OFFSETS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** A maze of one-square corridors with a few loops and some treasure. `side` is odd. */
export function generateMazeRows(side: number, seed = side) {
  const random = createRandom(seed);
  const rows = Array.from({ length: side }, () => Array(side).fill('*'));
  const stack = [[side - 2, side - 2]];
  rows[side - 2][side - 2] = ' ';
  while (stack.length > 0) {
    const [x, y] = stack.at(-1);
    const directions = DIRECTION_OFFSETS.filter(
      ([dx, dy]) => rows[y + 2 * dy]?.[x + 2 * dx] === '*',
    );
    if (directions.length === 0) {
      stack.pop();
      continue;
    }
    const [dx, dy] = pickRandomItem(random, directions);
    rows[y + dy][x + dx] = ' ';
    rows[y + 2 * dy][x + 2 * dx] = getRandomInt(random, 16) === 0 ? '$' : ' ';
    stack.push([x + 2 * dx, y + 2 * dy]);
  }
  for (let loops = (side * side) / 60; loops > 0; loops--) {
    rows[1 + 2 * getRandomInt(random, side >> 1)][2 + 2 * getRandomInt(random, (side >> 1) - 1)] =
      ' ';
  }
  return rows.map((row) => row.join(''));
}

/** Wide open squares between scattered blocks, like a map of a city. */
export function generateCityRows(side: number) {
  const random = createRandom(side);
  const isEdge = (coordinate: number) => coordinate === 0 || coordinate === side - 1;
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (isEdge(x) || isEdge(y) ? '*' : ' ')),
  );
  for (let blocks = (side * side) / 500; blocks > 0; blocks--) {
    const [x, y] = [getRandomInt(random, side - 12), getRandomInt(random, side - 12)];
    const width = 2 + getRandomInt(random, 8);
    for (let row = y + getRandomInt(random, 8); row >= y; row--) rows[row].fill('*', x, x + width);
  }
  return rows.map((row) => row.join(''));
}

/** Converts a maze to a key dungeon with many keys, gems and open doors. */
export function toKeyDungeonRows(rows: string[]) {
  const side = rows.length;
  const cells = { '*': 'W', ' ': '-', $: 'O' };
  const grid = rows.map((row, y) =>
    [...row]
      .map((cell, x) =>
        cell === ' ' && (x + y) % 2 === 1 && (x * y) % 5 === 0 ? 'O' : cells[cell],
      )
      .join(' '),
  );
  return [`${side} ${side}`, `${side} ${2 * side}`, `${side - 2} 1`, ...grid];
}

/** Returns the text of a maze whose `side` is even. */
export function createSquareMaze(side: number) {
  const rows = generateMazeRows(side - 1).map((row) => `*${row}`);
  return ['*'.repeat(side), ...rows].join('\n');
}
