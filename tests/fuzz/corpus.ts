// The valid inputs that the fuzzer mutates.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { convertMap } from '../../src/formats/writers/convert-map.ts';
import { generateMap } from '../../src/generators/generate-map.ts';
import { COUNTERWEIGHT, EVERY_KIND } from '../formats/adventure/adventure-samples.ts';
import { DONJON, ONE_PAGE } from '../formats/import/import-samples.ts';
import { joinLines, SAMPLE_MAPS } from '../formats/parse-helpers.ts';

const readText = (path: string) => readFileSync(join(import.meta.dirname, '..', path), 'utf8');
const readSample = (name: string) =>
  JSON.parse(readText(`core/serialization/samples/v1-${name}.json`));

const ROWS = ['#S#######', '# #   # #', '#   #   #', '### # # #', '#$  #   #', '#######E#'];
const joinCells = (cellBySymbol, separator: string) =>
  ROWS.map((row) => [...row].map((symbol) => cellBySymbol[symbol] ?? symbol).join(separator));
const DIGITS = { '#': '1', ' ': '0', S: '0', E: '0', $: '0' };

export const TEXT_MAPS = [
  ...Object.values(SAMPLE_MAPS),
  readText('../dungeons/d0.txt'),
  joinLines('A title', '6 9', ...joinCells({ '#': 'X' }, '')),
  joinLines('6 9', '0 1', '5 7', ...joinCells(DIGITS, ' ')),
  joinLines('maze = [', ...joinCells(DIGITS, ', ').map((row) => `  [${row}],`), ']'),
  joinLines(...joinCells({ ' ': '' }, ',')),
  joinLines(...joinCells({ '#': '-1.0', ' ': '0.0' }, '\t')),
  joinLines(...joinCells({ '#': '██', ' ': '  ', S: 'S ', E: 'E ', $: '$ ' }, '')),
  joinLines(...joinCells({ '#': '🧱', ' ': '⬜' }, '')),
  joinLines('```', ...ROWS, '', 'Second maze', ...ROWS, '```'),
  joinLines('       #####', 'START->    #', '       # #  <-END', '       #####'),
  joinLines('%%%%%%', '%P.o %', '% %G.%', '%%%%%%'),
  joinLines('*****', '*S.$*', '*.*G*', '*****'),
  joinLines('+---+---+', '| S     |', '+---+   +', '| G     |', '+---+---+'),
  joinLines('o-o-o-o', '|     |', 'o o-o o', '|   | |', 'o-o-o-o'),
  joinLines('┌───┬─┐', '│ ╷ ╵ │', '│ └─┐ │', '└───┴─┘'),
  joinLines(' _____', '|_  | |', '|  _  |', '|___|_|'),
  joinLines('0 0 0 1 1 1', '0 1 1 0 0 1', '1 0 0 1 1 1', '1 1 1 1 0 0'),
  joinLines('type octile-corner', 'height 3', 'width 4', 'map', '....', '.@..', '....'),
];

export const LEGENDS = [
  'wall=#X floor=space,. start=S goal=E',
  'wall=1 start=(1,1) goal=(3,1)',
  'wall=lines treasure=U+0024 maze=1',
  'maze=2',
];

export const JSON_MAPS = [
  DONJON,
  ONE_PAGE,
  ...['maze', 'keys'].map((kind) =>
    JSON.parse(convertMap(generateMap({ kind, width: 11, height: 9, seed: 1 }), 'json').text),
  ),
];

function drawPng(scale: number, pixelBySymbol, options) {
  const repeatItems = (items) => items.flatMap((item) => Array(scale).fill(item));
  const pixels = repeatItems(ROWS).flatMap((row) => repeatItems([...row]));
  const values = pixels.flatMap((symbol) => pixelBySymbol[symbol] ?? pixelBySymbol[' ']);
  const data = (options.depth === 16 ? Uint16Array : Uint8Array).from(values);
  const size = { width: ROWS[0].length * scale, height: ROWS.length * scale };
  return Buffer.from(encode({ ...size, data, ...options }));
}

// biome-ignore format: a table
export const PICTURES = [
  drawPng(1, { '#': 0, ' ': 255 }, { channels: 1 }),
  drawPng(2, { '#': [0, 65535], ' ': [0, 0] }, { channels: 2, depth: 16 }),
  drawPng(3, { '#': [0, 0, 0], ' ': [255, 255, 255], S: [0, 255, 0], E: [255, 0, 0] }, { channels: 3 }),
  drawPng(1, { '#': 0, ' ': 1 }, { channels: 1, palette: [[0, 0, 0, 255], [9, 9, 9, 0]] }),
];

export const ADVENTURES = [COUNTERWEIGHT, EVERY_KIND];

export const MOVE_LISTS = [
  'NNEESW',
  'north, east, turn left\nback step-left',
  'Path: 3N 2E # a comment',
  "['U', 'R', 'D'] -> left x3",
  '1. F\n2. R\n3. forward 2\n',
];

export const PROTOCOL_SCRIPT = joinLines(
  ...['mazeWidth', 'wallFront 3', 'wallLeft', 'moveForward 2', 'turnRight', 'moveForward'],
  ...['setWall 0 1 n', 'clearWall 0 1 n', 'setColor 1 1 g', 'clearColor 1 1', 'clearAllColor'],
  ...['setText 0 0 a b', 'clearText 0 0', 'clearAllText', 'getStat best-run-turns', 'wasReset'],
  ...['turnLeft90', 'moveForward', 'ackReset', 'getStat score', 'moveForward 3'],
);

export const SAVES = [...['maze', 'keys', 'castle'].map(readSample), readSample('adventure').save];
export const RECORDED_GAMES = Object.values(readSample('recordings'));
export const LINKS = [
  ...[...RECORDED_GAMES, readSample('adventure')].map(({ link }) => link),
  ...Object.values(readSample('run-links')),
  JSON.parse(readText('games/crawl/recording/samples/v1-solver-link.json')).link,
];
export const CAMPAIGN_PROGRESS = JSON.parse(
  readText('games/adventure/campaign/samples/v2-progress.json'),
);
export const STORED_TABLE = JSON.parse(readText('table/samples/v1-table.json'));

/** Returns the distinct words of `samples`, which a mutation may substitute for each other. */
export const listWords = (samples: unknown): string[] => [
  ...new Set(JSON.stringify(samples).match(/(?<![\w\\-])[a-z][a-z-]{2,19}(?![\w-])/g)),
];
