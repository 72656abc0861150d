import * as v from 'valibot';
import { openSaveDatabase } from './save-database.ts';

const METRIC_NAMES = ['steps', 'milliseconds', 'turns'] as const;
type MetricName = (typeof METRIC_NAMES)[number];

export type BestResults = Partial<Record<MetricName, number>>;

/** A run's contribution to the best results. */
export interface RunResult {
  /** Runs with the same id share their best results, which are stored under it. */
  readonly leaderboardId: string;
  /** Lower is better. Empty until the run is won. */
  readonly metrics: BestResults;
  readonly isRanked: boolean;
}

export interface BestResultRow {
  readonly metric: MetricName;
  readonly best: number;
  /** The current run's value, if that run is won. */
  readonly latest: number | undefined;
}

/** The frozen key of each metric in a stored record of best results. */
const STORED_KEYS: Record<MetricName, string> = {
  steps: 'steps',
  milliseconds: 'milliseconds',
  turns: 'turns',
};
const STORED_BESTS_SCHEMA = v.fallback(v.record(v.string(), v.number()), {});

/**
 * Merges a ranked run's metrics into its leaderboard, and returns each best value beside the run's.
 */
export async function updateBestResults(result: RunResult): Promise<BestResultRow[]> {
  const { leaderboardId, metrics, isRanked } = result;
  const transaction = (await openSaveDatabase()).transaction('bests', 'readwrite');
  const mergeBests = async (): Promise<Record<string, number>> => {
    const bests = { ...v.parse(STORED_BESTS_SCHEMA, await transaction.store.get(leaderboardId)) };
    const improved = METRIC_NAMES.flatMap((metric) => {
      const [key, value = Infinity] = [STORED_KEYS[metric], metrics[metric]];
      return isRanked && value < (bests[key] ?? Infinity) ? [[key, value]] : [];
    });
    Object.assign(bests, Object.fromEntries(improved));
    if (improved.length > 0) await transaction.store.put(bests, leaderboardId);
    return bests;
  };
  const [bests] = await Promise.all([mergeBests(), transaction.done]);
  return METRIC_NAMES.flatMap((metric) => {
    const best = bests[STORED_KEYS[metric]];
    return best === undefined ? [] : { metric, best, latest: metrics[metric] };
  });
}

/** Returns every leaderboard's best results, by its id. */
export async function listBestResults(): Promise<Map<string, BestResults>> {
  const { store } = (await openSaveDatabase()).transaction('bests');
  const [ids, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(
    ids.map((id, index) => {
      const bests = v.parse(STORED_BESTS_SCHEMA, records[index]);
      return [id, Object.fromEntries(METRIC_NAMES.map((name) => [name, bests[STORED_KEYS[name]]]))];
    }),
  );
}
