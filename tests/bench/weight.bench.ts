import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { isUsedByTier } from '../../src/app/service-worker/tier-files.ts';
import { pasteText } from '../browser/support/file-transfer.ts';
import { launchTestBrowser } from '../support/browser.ts';
import { startCli } from '../support/cli.ts';
import { SITE_DIRECTORY } from '../support/static-server.ts';
import { generateMazeRows, toKeyDungeonRows } from './mazes.ts';
import {
  createGrowthMetrics,
  dispatchKeys,
  measureUsage,
  openTrackedPage,
} from './memory-usage.ts';
import type { BenchmarkMetric } from './metric.ts';
import { playCampaign } from './play-campaign.ts';
import { createWallFollowerRoute } from './routes.ts';

const MOVES_PER_RESET = 50;
const RESETS_PER_MAP = 4;
const KEYS_PER_FRAME = 8;

/** Pastes a map and plays it. */
async function playMap(page: Page, seed: number) {
  const rows = generateMazeRows(41, seed);
  const text = (seed % 2 === 0 ? rows : toKeyDungeonRows(rows)).join('\n');
  await pasteText(page, text);
  await page.waitForTimeout(100);
  const route = createWallFollowerRoute(text, MOVES_PER_RESET).slice(0, MOVES_PER_RESET);
  await dispatchKeys(
    page,
    Array(RESETS_PER_MAP)
      .fill([...route, 'r'])
      .flat(),
    KEYS_PER_FRAME,
  );
}

async function measureMapGrowth(browser: Browser, url: string): Promise<BenchmarkMetric[]> {
  const page = await openTrackedPage(browser, url, 'low');
  /** Every sample ends on the same map, so that samples differ only by leaked memory. */
  async function measureUsageAfter(firstSeed: number, mapCount: number) {
    for (let map = 1; map < mapCount; map++) await playMap(page, firstSeed + map);
    await playMap(page, 0);
    return measureUsage(page);
  }
  const initialUsage = await measureUsageAfter(100, 10);
  const finalUsage = await measureUsageAfter(200, 50);
  await page.close();
  const scenario = 'after 10,000 moves, 200 resets and 50 maps';
  return createGrowthMetrics(scenario, '× warmed up', initialUsage, finalUsage);
}

async function measureCampaignGrowth(browser: Browser, url: string, quality: 'low' | 'high') {
  const page = await openTrackedPage(browser, url, quality);
  await playCampaign(page);
  const initialUsage = await measureUsage(page);
  await playCampaign(page);
  const finalUsage = await measureUsage(page);
  await page.close();
  const scenario = `after the campaign twice, at ${quality} quality`;
  return createGrowthMetrics(scenario, '× once', initialUsage, finalUsage);
}

async function measureMemoryGrowth(): Promise<BenchmarkMetric[]> {
  const [server, browser] = await Promise.all([startCli(), launchTestBrowser()]);
  try {
    // Concurrent, because the figures do not depend on load.
    const results = await Promise.all([
      measureMapGrowth(browser, server.url),
      measureCampaignGrowth(browser, server.url, 'low'),
      measureCampaignGrowth(browser, server.url, 'high'),
    ]);
    return results.flat();
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

export default async function measureSizeAndMemory(): Promise<BenchmarkMetric[]> {
  const files = readdirSync(SITE_DIRECTORY, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => ({
      path: `${basename(parentPath)}/${name}`,
      megabytes: gzipSync(readFileSync(join(parentPath, name))).length / 1e6,
    }));
  const sumSizes = (selected: typeof files) =>
    selected.reduce((sum, file) => sum + file.megabytes, 0);
  return [
    { name: 'whole site, gzipped', value: sumSizes(files), unit: 'MB', limit: 12 },
    ...(['low', 'medium', 'high'] as const).map((tier) => ({
      name: `downloaded for offline play at ${tier} quality, gzipped`,
      value: sumSizes(files.filter(({ path }) => isUsedByTier(path, tier))),
      unit: 'MB',
    })),
    ...(await measureMemoryGrowth()),
  ];
}
