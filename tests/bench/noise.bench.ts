import type { Browser } from 'playwright-core';
import { launchBrowser } from '../support/browser.ts';
import { serveBaselines } from './baselines.ts';
import { openInterleavedFloor } from './interleaved-floor.ts';
import { type BenchmarkMetric, getMedian } from './metric.ts';
import { ROUND_COUNT } from './opening.bench.ts';
import { openProbedPage } from './probe.ts';
import { createIdleRoute } from './routes.ts';

const REPETITION_COUNT = 5;

/** Measures the floor page as `frames` measures a game. */
async function measureFrameRatios(browser: Browser, url: string) {
  const floorPage = await openInterleavedFloor(url);
  const ratios: number[] = [];
  while (ratios.length < REPETITION_COUNT) {
    const probed = await openProbedPage(browser, url);
    await probed.waitForNetworkIdle();
    const { frame, floor } = await floorPage.measureInterleaved(probed, createIdleRoute());
    ratios.push(frame / floor);
    await probed.page.close();
  }
  await floorPage.close();
  return ratios;
}

/** Measures interleaved series of loads as `opening` does, and divides each by the one before. */
async function measureFirstFrameRatios(browser: Browser, url: string) {
  const series = Array.from({ length: REPETITION_COUNT }, (): number[] => []);
  for (let round = 0; round < ROUND_COUNT; round++) {
    for (const times of series) {
      const { page, firstFrameMs } = await openProbedPage(browser, url);
      times.push(firstFrameMs);
      await page.close();
    }
  }
  return series.map((times, index) => getMedian(times) / getMedian(series.at(index - 1)));
}

const createNoiseMetric = (name: string, ratios: number[]): BenchmarkMetric => ({
  name: `${name}, floor page against itself, largest error`,
  value: 100 * Math.max(...ratios.map((ratio) => Math.abs(ratio - 1))),
  unit: '%',
  detail: ratios.map((ratio) => ratio.toFixed(3)).join(', '),
});

/** Compares the floor page with itself. Without noise, every ratio would be 1. */
export default async function measureNoise(): Promise<BenchmarkMetric[]> {
  const [baselines, browser] = await Promise.all([serveBaselines(['floor.html']), launchBrowser()]);
  const url = `${baselines.url}floor.html`;
  const metrics = [
    createNoiseMetric('mean frame', await measureFrameRatios(browser, url)),
    createNoiseMetric('first frame', await measureFirstFrameRatios(browser, url)),
  ];
  await browser.close();
  baselines.stop();
  return metrics;
}
