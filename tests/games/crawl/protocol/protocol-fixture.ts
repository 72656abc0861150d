import { createProtocolMaze } from '../../../../src/games/crawl/rules/protocol/protocol-maze.ts';
import { parseValidMap } from '../../../formats/parse-helpers.ts';
import { dedentMap } from '../crawl-fixture.ts';

export const parseProtocolMaze = (asciiMap, legend?) =>
  createProtocolMaze(parseValidMap(dedentMap(asciiMap), legend), 0);

/** The shortest route to the middle is north, north, east, south. */
export const THIN_WALL_MAZE = `
  +---+---+---+
  |           |
  +   +   +   +
  |   |   |   |
  +   +---+   +
  |   |       |
  +---+---+---+`;

export const SHORTEST_COMMANDS = [
  'moveForward 2',
  'turnRight',
  'moveForward',
  'turnRight',
  'moveForward',
];

/** Executes `lines`, which may also be separated by commas, and returns the replies. */
export const getReplies = (simulator, ...lines) =>
  lines
    .flatMap((line) => line.split(', '))
    .map((line) => simulator.executeLine(line).reply)
    .join(' ');
