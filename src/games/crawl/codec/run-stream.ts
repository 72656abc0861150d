// What `torchstep run` sends to the page, as JSON on a WebSocket. The page sends nothing.

import type { SaveFile } from '../../../core/serialization/save-file.ts';
import type { RecordedResult, RecordingHeader } from '../rules/recording/recording.ts';

export const RUN_STREAM_PATH = 'run';

export interface RunStart extends RecordingHeader {
  readonly type: 'start';
  /** Random, and new for each run. */
  readonly id: string;
  /** The maze as the program plays it. */
  readonly save: SaveFile;
}

/** A new connection receives every message of the latest run. */
export type RunStreamMessage =
  | RunStart
  | Readonly<
      | { type: 'events'; events: readonly string[] }
      | { type: 'result'; result: RecordedResult }
      /** The client has everything so far, and can show the run. */
      | { type: 'ready' }
    >;
