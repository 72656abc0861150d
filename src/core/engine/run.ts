import { type Entity, PLAYER_ID } from '../world/entity.ts';

/** The immutable input of a run, with everything random already generated. */
export interface GameSetup {
  /** The id of the GameDefinition. Each game extends this interface with its own fields. */
  readonly game: string;
  readonly seed: number;
}

/**
 * One attempt at a game, from its start or a reset. All versions of a run share one `state` object.
 */
export interface Run<S extends GameSetup = GameSetup, State extends object = object> {
  readonly setup: S;
  readonly state: State;
  readonly stats: RunStats;
  /** True if the map is not the served file, so live reload must not replace it. */
  readonly isExternal?: boolean;
}

export interface RunStats {
  /** Actions of any kind. */
  readonly moveCount: number;
  /** `stepCount` and `elapsedMs` stop increasing once `isFinished` is set. */
  readonly stepCount: number;
  readonly elapsedMs: number;
  readonly isFinished: boolean;
  /** False if the run did not begin at the map's start, or its map was edited. */
  readonly isRanked: boolean;
}

export const INITIAL_RUN_STATS: RunStats = {
  moveCount: 0,
  stepCount: 0,
  elapsedMs: 0,
  isFinished: false,
  isRanked: true,
};

/** A longer interval between moves means that the player is idle. */
const MAX_MOVE_INTERVAL_MS = 30_000;

/**
 * Returns `stats` after one move, made `intervalMs` after the previous one. Timing starts at the
 * first move.
 */
export function updateRunStats(
  stats: RunStats,
  events: readonly { readonly type: string; readonly entity?: Entity<string> }[],
  intervalMs: number,
): RunStats {
  const moveCount = stats.moveCount + 1;
  if (stats.isFinished) return { ...stats, moveCount };
  const playerSteps = events.filter(
    ({ type, entity }) => type === 'stepped' && entity?.id === PLAYER_ID,
  );
  return {
    ...stats,
    moveCount,
    stepCount: stats.stepCount + playerSteps.length,
    elapsedMs: stats.elapsedMs + (moveCount > 1 ? Math.min(intervalMs, MAX_MOVE_INTERVAL_MS) : 0),
    isFinished: events.some(({ type }) => type === 'cleared' || type === 'ended'),
  };
}
