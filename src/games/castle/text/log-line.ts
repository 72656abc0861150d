export interface LogLine {
  readonly id: number;
  readonly text: string;
  /** The number of the action that produced the line. The latest round is highlighted. */
  readonly round: number;
}

/** Frozen: a save stores the log in this many slots. */
export const MAX_LOG_LINE_COUNT = 80;
