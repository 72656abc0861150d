import type { Browser } from 'playwright-core';
import { createCastlePageInput } from '../bots/castle-page-input.ts';
import { playCastle } from '../bots/castle-play.ts';
import { createSolverBot } from '../bots/castle-solver.ts';
import { launchBrowser } from '../support/browser.ts';
import { startCli } from '../support/cli.ts';
import { createTempFile } from '../support/files.ts';
import { serveBaselines } from './baselines.ts';
import { generateCityRows, generateMazeRows, toKeyDungeonRows } from './mazes.ts';
import { type BenchmarkMetric, createRatioMetric, getMean, getPercentile } from './metric.ts';
import { type FrameInterval, KEY_INTERVAL_MS, openProbedPage } from './probe.ts';
import { createIdleRoute, createWallFollowerRoute, createZigzagRoute } from './routes.ts';

/** The play time of each of the three games. */
const PLAY_DURATION_MS = 1000 * Number(process.env.STALL_SECONDS ?? 100);
const CASTLE_SEED = 2027;
/** The time that a player takes to read the result of an action. */
const ACTION_INTERVAL_MS = 500;
const MAX_PERCENTILE_RATIO = 2;
const MAX_CASTLE_MEAN_RATIO = 1.5;

const getDurations = (intervals: FrameInterval[]) => intervals.map(({ durationMs }) => durationMs);

function createWalkScenario(name: string, rows: string[], createRoute) {
  const text = rows.join('\n');
  const keys = createRoute(text, PLAY_DURATION_MS / KEY_INTERVAL_MS);
  return {
    name,
    args: [createTempFile(text)],
    playGame: ({ measureKeyPresses }) => measureKeyPresses(keys),
  };
}

function createCastleScenario() {
  const { actions } = playCastle({ seed: CASTLE_SEED }, createSolverBot());
  async function playGame({ page }) {
    const enterAction = createCastlePageInput(page, CASTLE_SEED);
    const endMs = performance.now() + PLAY_DURATION_MS;
    for (const action of actions) {
      if (performance.now() > endMs) break;
      await enterAction(action);
      await page.waitForTimeout(ACTION_INTERVAL_MS);
    }
  }
  return { name: 'castle', args: ['castle', '--seed', `${CASTLE_SEED}`], playGame };
}

/** Returns the frame times of the floor page over a third of `PLAY_DURATION_MS`. */
async function measureFloorFrames(browser: Browser, url: string) {
  const floor = await openProbedPage(browser, url);
  await floor.waitForNetworkIdle();
  const loadedMs: number = await floor.page.evaluate('probe.clock()');
  const keys = createIdleRoute(PLAY_DURATION_MS / 3 / KEY_INTERVAL_MS);
  const intervals = await floor.measureFrameIntervals(() => floor.measureKeyPresses(keys));
  await floor.page.close();
  return getDurations(intervals.filter(({ startMs }) => startMs >= loadedMs));
}

function createPercentileMetric(name: string, frames: number[], floorFrames: number[]) {
  const metric = createRatioMetric(
    `99th-percentile frame after loading, ${name}`,
    getPercentile(frames, 99),
    getPercentile(floorFrames, 99),
    '× the floor’s',
    MAX_PERCENTILE_RATIO,
  );
  return { ...metric, detail: `${metric.detail}; ${frames.length} frames` };
}

/** Compares each game with the floor page's frames from just before and just after it. */
export default async function measureStalls(): Promise<BenchmarkMetric[]> {
  const scenarios = [
    createWalkScenario(
      'key dungeon',
      toKeyDungeonRows(generateMazeRows(129)),
      createWallFollowerRoute,
    ),
    createWalkScenario('open city', generateCityRows(1024), createZigzagRoute),
    createCastleScenario(),
  ];
  const [baselines, browser] = await Promise.all([serveBaselines(), launchBrowser()]);
  const floorUrl = `${baselines.url}floor.html`;
  const floorRuns = [await measureFloorFrames(browser, floorUrl)];
  const metrics: BenchmarkMetric[] = [];

  for (const { name, args, playGame } of scenarios) {
    const server = await startCli(args);
    // Otherwise this process would collect its garbage during play, on the page's cores.
    globalThis.gc();
    const probed = await openProbedPage(browser, server.url);
    const intervals = await probed.measureFrameIntervals(() => playGame(probed));
    // Storing the site for offline play is the last step of loading.
    const loadedMs: number = await probed.page.evaluate('probe.siteStored');
    await probed.page.close();
    await server.stop();
    floorRuns.push(await measureFloorFrames(browser, floorUrl));
    const floorFrames = floorRuns.slice(-2).flat();

    // Intervals in which nothing was rendered would lower the percentile.
    const afterLoading = intervals.filter(
      ({ startMs, renderedCount }) => startMs >= loadedMs && renderedCount > 0,
    );
    metrics.push(createPercentileMetric(name, getDurations(afterLoading), floorFrames), {
      name: `loading during play, ${name}`,
      value: loadedMs / 1000,
      unit: 's',
    });
    if (name !== 'castle') continue;
    const animated = afterLoading.filter(({ renderedCount }) => renderedCount === 2);
    metrics.push(
      createRatioMetric(
        'mean frame, castle, in moves and fights',
        getMean(getDurations(animated)),
        getMean(floorFrames),
        '× floor',
        MAX_CASTLE_MEAN_RATIO,
      ),
    );
  }
  await browser.close();
  baselines.stop();
  return metrics;
}
