import type { GameDefinition } from '../game-definition.ts';
import { crawlCodec } from './codec/crawl-codec.ts';
import type { CrawlRun } from './codec/crawl-run.ts';
import { convertEarlyCrawlRun } from './codec/early-run.ts';
import { getLeaderboardId } from './codec/leaderboard-id.ts';
import { createCrawlController } from './controller.tsx';
import { getInitialSetup } from './create-run.ts';

export const crawlGame: GameDefinition<CrawlRun> = {
  ...crawlCodec,
  game: 'crawl',
  loadMenu: async () => (await import('./menu-entries.ts')).createCrawlMenu,
  createController: createCrawlController,
  getInitialSetup,
  convertEarlyRun: convertEarlyCrawlRun,
  getResult({ setup, stats: { isFinished, isRanked, stepCount, elapsedMs } }) {
    return {
      leaderboardId: getLeaderboardId(setup),
      metrics: isFinished ? { steps: stepCount, milliseconds: elapsedMs } : {},
      isRanked,
    };
  },
};
