// Records the actions of runs whose saves do not hold them. It lasts until the page is closed.

import type { Action } from '../../core/engine/rules.ts';
import type { Run } from '../../core/engine/run.ts';

const logsByState = new WeakMap<Run['state'], Action[]>();

/** Call with the run as it is before `action`. Logs only a run that has been logged from its start. */
export function logAction({ state, stats }: Run, action: Action): void {
  if (stats.moveCount === 0 && stats.isRanked) logsByState.set(state, []);
  if (!stats.isFinished) logsByState.get(state)?.push(action);
}

export const getLoggedActions = ({ state }: Run): readonly Action[] | undefined =>
  logsByState.get(state);
