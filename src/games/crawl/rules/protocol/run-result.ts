export const RUN_STATUSES = [
  'solved',
  'crashed',
  'timeout',
  'step-limit',
  'exited',
  'unsupported',
] as const;
/** `crashed` describes the program. The mouse hitting a wall is a collision, and ends nothing. */
export type RunStatus = (typeof RUN_STATUSES)[number];

/** The outcome of one solver program on one maze. */
export interface RunResult {
  readonly status: RunStatus;
  /** The number of cells entered. */
  readonly stepCount: number;
  readonly turnCount: number;
  readonly collisionCount: number;
  /** The protocol's `score` statistic, or undefined unless solved. Lower is better. */
  readonly score: number | undefined;
  /** Why the run ended, in sentences. It may quote the program's output. */
  readonly message: string;
}
