import type { Run } from '../engine/run.ts';

/** The mutable part of a run as small keyed chunks, so that one move rewrites only a few. */
export type StoredProgress = Record<string, unknown>;

/** `whole`: every chunk. `latest`: at least the chunks that the last move could have changed. */
export type ProgressScope = 'whole' | 'latest';

type Awaitable<T> = T | Promise<T>;

/**
 * Serializes one game's runs for saves and links. The decoders throw a SaveFormatError, and may
 * import their code lazily. The encoders are synchronous, because they run as the page closes.
 */
export interface Codec<R extends Run = Run> {
  /** The values of the stored setup's `game` field that this codec decodes. */
  readonly storedGameIds: readonly string[];
  /** The keys of the stored setup, `game` first. A link stores only the values, in this order. */
  readonly linkFields: readonly string[];
  /** `setupFields` is JSON. `map` is separate because several setups can share one map. */
  encodeSetup(setup: R['setup']): { readonly setupFields: object; readonly map: Uint8Array };
  /** `map` is still compressed, because its maximum size depends on `setupFields`. */
  decodeSetup(setupFields: unknown, map: string): Promise<R['setup']>;
  createInitialRun(setup: R['setup']): Awaitable<R>;
  encodeProgress(run: R, scope: ProgressScope): StoredProgress;
  decodeProgress(
    setup: R['setup'],
    progress: StoredProgress,
  ): Awaitable<Omit<R, 'setup' | 'stats'>>;
  describeRun(run: R): RunDescription;
}

export interface RunDescription {
  /** The title and progress text for the list of saves. */
  readonly title: string;
  readonly summary: string;
  /** Treasures plus gems. */
  readonly collectedCount: number;
  /** True if the run can no longer be won. */
  readonly isStuck: boolean;
}
