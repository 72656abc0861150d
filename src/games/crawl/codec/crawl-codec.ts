import { INITIAL_RUN_STATS } from '../../../core/engine/run.ts';
import type { Codec } from '../../../core/serialization/codec.ts';
import { cachePackedSetup, packSetup } from '../../../core/serialization/packed-setup.ts';
import { formatCount } from '../../../core/text/format-count.ts';
import { getStartLevel } from '../../../core/world/world-definition.ts';
import { isStuck } from '../rules/accessible-area.ts';
import { createCrawlRules } from '../rules/crawl-rules.ts';
import { countCollected, getPrizeKind } from '../rules/items.ts';
import { hasOnlyGoals } from '../rules/win-condition.ts';
import type { CrawlRun, CrawlSetup } from './crawl-run.ts';
import { packCells } from './packed-cells.ts';
import { fromStoredCrawlProgress, toStoredCrawlProgress } from './progress.ts';
import { fromStoredCrawlSetup, toStoredCrawlSetup } from './setup.ts';

export const crawlCodec: Codec<CrawlRun> = {
  storedGameIds: ['maze', 'keys'],
  linkFields: 'game title seed width height x y facing keys gems place goals'.split(' '),
  encodeSetup: (setup) => ({
    setupFields: toStoredCrawlSetup(setup),
    map: packCells(getStartLevel(setup.world).grid),
  }),
  decodeSetup: fromStoredCrawlSetup,
  createInitialRun: (setup) => ({
    setup,
    stats: INITIAL_RUN_STATS,
    state: createCrawlRules(setup.world, setup).createInitialState(),
  }),
  encodeProgress: toStoredCrawlProgress,
  decodeProgress: (setup, progress) => ({ state: fromStoredCrawlProgress(setup, progress) }),
  describeRun({ setup, state, stats }) {
    const collectedCount = countCollected(state);
    const collectedText = formatCount(collectedCount, getPrizeKind(setup.world));
    const stepsText = formatCount(stats.stepCount, 'step');
    const progressText = hasOnlyGoals(setup) ? stepsText : `${collectedText}, ${stepsText}`;
    const summary = stats.isFinished ? `Cleared in ${stepsText}` : progressText;
    return {
      title: setup.title,
      summary,
      collectedCount,
      isStuck: isStuck(state.accessibleArea),
    };
  },
};

/** Returns a copy of `setup` with `changes`. It shares the packed map, which is slow to compress. */
export function updateSetup(
  setup: CrawlSetup,
  changes: Partial<Omit<CrawlSetup, 'world'>>,
): CrawlSetup {
  const updated = { ...setup, ...changes };
  cachePackedSetup(updated, {
    ...packSetup(crawlCodec, setup),
    setup: toStoredCrawlSetup(updated),
  });
  return updated;
}
