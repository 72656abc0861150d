import { countCells } from '../../core/world/cell-counts.ts';
import type { ProtocolMaze } from '../../games/crawl/rules/protocol/protocol-maze.ts';

export interface RunLimits {
  /** Wall-clock time from the start of the program. */
  readonly timeoutMs: number;
  readonly maxStepCount: number;
}

/** Turns, collisions and resets are together limited to this multiple of `maxStepCount`. */
export const STATIONARY_MOVES_PER_STEP = 4;
export const MAX_LINE_LENGTH = 65_536;
export const MAX_INVALID_LINE_COUNT = 100_000;
export const MAX_UNREAD_REPLY_MEGABYTES = 1;
/** The log is discarded after this many characters. */
export const MAX_LOG_LENGTH = 1_000_000;

const MIN_DEFAULT_TIMEOUT_MS = 10_000;
const MIN_DEFAULT_STEP_COUNT = 10_000;
const DEFAULT_STEPS_PER_CELL = 10;

/** The defaults grow with the maze, so that a depth-first search can always finish. */
export function getDefaultLimits({ frame, layout }: ProtocolMaze): RunLimits {
  const cellCount = Math.min(frame.width * frame.height, countCells(layout.grid).openCount);
  return {
    timeoutMs: Math.max(MIN_DEFAULT_TIMEOUT_MS, Math.ceil(cellCount / 1000) * 1000),
    maxStepCount: Math.max(MIN_DEFAULT_STEP_COUNT, cellCount * DEFAULT_STEPS_PER_CELL),
  };
}
