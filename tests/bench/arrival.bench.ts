import type { Browser } from 'playwright-core';
import { QUIT_TIMEOUT_MS } from '../../src/cli/server/quit-timeout.ts';
import { launchBrowser } from '../support/browser.ts';
import { scaleTimeouts, startCli } from '../support/cli.ts';
import { createTempFile } from '../support/files.ts';
import { ASSET_NAMES, measureArrivalDelays, TREASURE_MAP } from './asset-arrival.ts';
import { type BenchmarkMetric, getMedian } from './metric.ts';

const ROUND_COUNT = 7;

/** The time from Q on the first frame until the page has stored the site, which stops the CLI. */
async function measureQuitMs(browser: Browser) {
  const server = await startCli([], { env: scaleTimeouts(100) });
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  await page.goto(server.url);
  await page.waitForSelector('#compass');
  const startMs = performance.now();
  await page.keyboard.press('q');
  await server.exited;
  const durationMs = performance.now() - startMs;
  await page.close();
  return durationMs;
}

export default async function measureAssetArrival(): Promise<BenchmarkMetric[]> {
  const [server, browser] = await Promise.all([
    startCli([createTempFile(TREASURE_MAP)]),
    launchBrowser(),
  ]);
  const rounds: number[][] = [];
  while (rounds.length < ROUND_COUNT) rounds.push(await measureArrivalDelays(browser, server.url));
  const quitMs = await measureQuitMs(browser);
  await Promise.all([browser.close(), server.stop()]);
  return [
    ...ASSET_NAMES.map((name, index) => ({
      name: `${name}, after the first frame`,
      value: getMedian(rounds.map((delays) => delays[index])),
      unit: 'ms',
    })),
    { name: 'whole site, after an immediate Q', value: quitMs, unit: 'ms', limit: QUIT_TIMEOUT_MS },
  ];
}
