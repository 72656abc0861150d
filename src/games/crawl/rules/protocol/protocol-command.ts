// The commands of the mms solver protocol, which docs/solver-protocol.md describes.

import type { Direction, Point } from '../../../../core/grid/direction.ts';
import { STAT_NAMES, type StatName } from './mouse-stats.ts';

/** Black, blue, gray, cyan, green, orange, red, white, yellow, and dark variants. V is violet. */
export const COLOR_CODES = [
  'k',
  'b',
  'a',
  'c',
  'g',
  'o',
  'r',
  'w',
  'y',
  'B',
  'C',
  'A',
  'G',
  'O',
  'R',
  'V',
  'Y',
] as const;
export type ColorCode = (typeof COLOR_CODES)[number];

const MAX_TEXT_LENGTH = 10;

/** An annotation of the maze. It has no effect on the mouse, and no reply. */
export type MarkCommand = Readonly<
  | { type: 'wall'; position: Point; direction: Direction; isSet: boolean }
  /** An undefined `color` clears it. */
  | { type: 'color'; position: Point; color: ColorCode | undefined }
  /** `text` is printable ASCII. An empty one clears it. */
  | { type: 'text'; position: Point; text: string }
  | { type: 'clear-colors' }
  | { type: 'clear-texts' }
>;

export type ProtocolCommand =
  | MarkCommand
  | Readonly<
      | { type: 'get-size'; dimension: 'width' | 'height' }
      /** `quarterTurns` is the sensor's clockwise rotation from the front. */
      | { type: 'sense'; quarterTurns: number; halfStepCount: number }
      | { type: 'move'; cellCount: number }
      | { type: 'turn'; quarterTurns: 1 | -1 }
      | { type: 'was-reset' }
      | { type: 'reset' }
      | { type: 'get-stat'; name: StatName }
      /** A half step, a 45° turn or a diagonal sensor. */
      | { type: 'unsupported' }
    >;

/** Returns undefined if `args` are invalid. */
type ArgumentParser = (args: readonly string[], line: string) => ProtocolCommand | undefined;

const DIRECTION_BY_CODE = new Map<string | undefined, Direction>([
  ['n', 'north'],
  ['e', 'east'],
  ['s', 'south'],
  ['w', 'west'],
]);

/** Accepts the 32-bit integers, as mms does. */
function parseInteger(text = ''): number | undefined {
  const value = /^[+-]?\d+$/.test(text) ? Number(text) : undefined;
  return value !== undefined && value === (value | 0) ? value | 0 : undefined;
}

const acceptNoArguments =
  (command: ProtocolCommand): ArgumentParser =>
  (args) =>
    args.length === 0 ? command : undefined;

/** The count defaults to 1. As in mms, one that is not an integer is 0. */
const acceptCount =
  (createCommand: (count: number) => ProtocolCommand): ArgumentParser =>
  (args) =>
    args.length > 1 ? undefined : createCommand(args[0] ? (parseInteger(args[0]) ?? 0) : 1);

function parsePosition(args: readonly string[]): Point | undefined {
  const [x, y] = [parseInteger(args[0]), parseInteger(args[1])];
  return x === undefined || y === undefined ? undefined : { x, y };
}

const acceptPosition =
  (
    argumentCount: number,
    createMark: (position: Point, code?: string) => MarkCommand | undefined,
  ): ArgumentParser =>
  (args) => {
    const position = args.length === argumentCount ? parsePosition(args) : undefined;
    return position && createMark(position, args[2]);
  };

const createSensorParser = (quarterTurns: number): ArgumentParser =>
  acceptCount((halfStepCount) => ({ type: 'sense', quarterTurns, halfStepCount }));

const createWallParser = (isSet: boolean): ArgumentParser =>
  acceptPosition(3, (position, code) => {
    const direction = DIRECTION_BY_CODE.get(code);
    return direction && { type: 'wall', position, direction, isSet };
  });

/** The text is the rest of the line after one separator, so it may have spaces anywhere. */
const parseSetText: ArgumentParser = (args, line) => {
  const position = parsePosition(args);
  if (!position) return undefined;
  const text = line
    .replace(/^\s*\S+\s+\S+\s+\S+\s?|\r/g, '')
    .replace(/[^ -~]/gu, '?')
    .slice(0, MAX_TEXT_LENGTH);
  return { type: 'text', position, text };
};

const parseUnsupportedWithCount = acceptCount(() => ({ type: 'unsupported' }));

const PARSER_BY_NAME = new Map<string, ArgumentParser>(
  Object.entries({
    mazeWidth: acceptNoArguments({ type: 'get-size', dimension: 'width' }),
    mazeHeight: acceptNoArguments({ type: 'get-size', dimension: 'height' }),
    wallFront: createSensorParser(0),
    wallRight: createSensorParser(1),
    wallBack: createSensorParser(2),
    wallLeft: createSensorParser(3),
    moveForward: acceptCount((cellCount) => ({ type: 'move', cellCount })),
    turnRight: acceptNoArguments({ type: 'turn', quarterTurns: 1 }),
    turnRight90: acceptNoArguments({ type: 'turn', quarterTurns: 1 }),
    turnLeft: acceptNoArguments({ type: 'turn', quarterTurns: -1 }),
    turnLeft90: acceptNoArguments({ type: 'turn', quarterTurns: -1 }),
    setWall: createWallParser(true),
    clearWall: createWallParser(false),
    setColor: acceptPosition(3, (position, code) => {
      const color = COLOR_CODES.find((candidate) => candidate === code);
      return color && { type: 'color', position, color };
    }),
    clearColor: acceptPosition(2, (position) => ({ type: 'color', position, color: undefined })),
    clearAllColor: acceptNoArguments({ type: 'clear-colors' }),
    setText: parseSetText,
    clearText: acceptPosition(2, (position) => ({ type: 'text', position, text: '' })),
    clearAllText: acceptNoArguments({ type: 'clear-texts' }),
    wasReset: acceptNoArguments({ type: 'was-reset' }),
    ackReset: acceptNoArguments({ type: 'reset' }),
    getStat(args) {
      const name = STAT_NAMES.find((candidate) => candidate === args[0]);
      return name && args.length === 1 ? { type: 'get-stat', name } : undefined;
    },
    moveForwardHalf: parseUnsupportedWithCount,
    turnRight45: acceptNoArguments({ type: 'unsupported' }),
    turnLeft45: acceptNoArguments({ type: 'unsupported' }),
    wallFrontRight: parseUnsupportedWithCount,
    wallFrontLeft: parseUnsupportedWithCount,
    wallBackRight: parseUnsupportedWithCount,
    wallBackLeft: parseUnsupportedWithCount,
  } satisfies Record<string, ArgumentParser>),
);

/** Returns undefined if `line` is not a valid command. Positions are in cells. */
export function parseCommand(line: string): ProtocolCommand | undefined {
  const [name = '', ...args] = line.trim().split(/\s+/);
  return PARSER_BY_NAME.get(name)?.(args, line);
}
