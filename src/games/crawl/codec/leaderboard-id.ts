import { hashBytes } from '../../../core/serialization/hash-bytes.ts';
import { packSetup } from '../../../core/serialization/packed-setup.ts';
import { getStartLevel } from '../../../core/world/world-definition.ts';
import { crawlCodec } from './crawl-codec.ts';
import type { CrawlSetup } from './crawl-run.ts';
import { packGoals } from './packed-goals.ts';

const leaderboardIdCache = new WeakMap<CrawlSetup['world'], string>();

/** Ignores the title and the item placement. Memoized, because hashing the goals scans the map. */
export function getLeaderboardId(setup: CrawlSetup): string {
  const leaderboardId = leaderboardIdCache.get(setup.world) ?? createLeaderboardId(setup);
  leaderboardIdCache.set(setup.world, leaderboardId);
  return leaderboardId;
}

function createLeaderboardId(setup: CrawlSetup): string {
  const { world, goalCount, goalTreasureCount, totalCount } = setup;
  const { grid, start } = getStartLevel(world);
  const { mapId } = packSetup(crawlCodec, setup);
  const fields = [mapId, grid.width, start.x, start.y, world.keyCount, world.gemCount];
  // A single goal on the only treasure is won by the same steps as that treasure alone.
  const isSameAsTreasure = goalCount === 1 && goalTreasureCount === 1 && totalCount === 1;
  if (goalCount > 0 && !isSameAsTreasure) fields.push(hashBytes(packGoals(grid)));
  return fields.join(' ');
}
