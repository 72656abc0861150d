import type { CellFrame } from '../protocol/cell-frame.ts';
import type { MarkCommand } from '../protocol/protocol-command.ts';
import type { RunResult } from '../protocol/run-result.ts';

/** One position of a timeline. `step` enters one cell, and `bump` is a collision. */
export type RecordedMove = Readonly<
  { type: 'step' | 'bump' | 'reset' } | { type: 'turn'; quarterTurns: 1 | -1 }
>;

/** Positions are squares of the map. */
export type RecordedEvent = RecordedMove | MarkCommand | Readonly<{ type: 'log'; text: string }>;

export interface RecordedResult extends RunResult {
  readonly shortestStepCount: number | undefined;
}

export interface RecordingHeader {
  /** The program's command, or the file of the moves. */
  readonly name: string;
  readonly squaresPerCell: CellFrame['squaresPerCell'];
}

/** A finished run of a solver program or of a list of moves, without its maze. */
export interface Recording extends RecordingHeader {
  readonly events: readonly RecordedEvent[];
  readonly result: RecordedResult;
}

export const MAX_RECORDED_MOVE_COUNT = 1_000_000;
export const MAX_RECORDED_MARK_COUNT = 1_000_000;
export const MAX_LOG_LINE_LENGTH = 500;
export const MAX_NAME_LENGTH = 80;
