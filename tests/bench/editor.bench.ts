import type { Page } from 'playwright-core';
import { launchBrowser } from '../support/browser.ts';
import { startCli } from '../support/cli.ts';
import { createTempFile } from '../support/files.ts';
import { serveBaselines } from './baselines.ts';
import { createLargeAdventure } from './large-adventure.ts';
import { createSquareMaze } from './mazes.ts';
import { type BenchmarkMetric, createRatioMetric } from './metric.ts';
import { openProbedPage } from './probe.ts';
import { createIdleRoute } from './routes.ts';

const STROKE_COUNT = 8;
const MOVES_PER_STROKE = 30;
const CLOSE_PREVIEW = `;localStorage['torchstep:settings:1:editorPreview'] = 'false';`;
const ZOOM_OUT_KEYS = Array(20).fill('-');

/** Returns the mean and longest frame intervals during `perform`, in milliseconds. */
async function measureFrames(page: Page, perform: () => Promise<unknown>) {
  await page.evaluate(`window.times = [];
    (function recordFrame() { times.push(probe.clock()); window.next = requestAnimationFrame(recordFrame); })()`);
  await perform();
  const times: number[] = await page.evaluate('cancelAnimationFrame(next), times');
  const intervals = times.slice(1).map((time, index) => time - times[index]);
  return { mean: (times.at(-1) - times[0]) / intervals.length, longest: Math.max(...intervals) };
}

/** Zigzag walls split a maze, and so change its validation results. Each stroke is saved. */
async function dragZigzags(page: Page) {
  const { x, y, width, height } = await page.locator('#grid').boundingBox();
  for (let stroke = 0; stroke < STROKE_COUNT; stroke++) {
    for (let move = 0; move <= MOVES_PER_STROKE; move++) {
      const xFraction = 0.2 + (0.6 * move) / MOVES_PER_STROKE;
      const yFraction = 0.1 + (0.7 * stroke) / STROKE_COUNT + 0.08 * (move % 2);
      await page.mouse.move(x + xFraction * width, y + yFraction * height);
      if (move === 0) await page.mouse.down();
    }
    await page.mouse.up();
  }
}

async function pressKeysAndWait(page: Page, keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
  await page.waitForSelector('#cursor-status:not(:has-text("Painting"))');
  await page.waitForSelector('#problems[aria-busy=false]');
}

export default async function measureEditor(): Promise<BenchmarkMetric[]> {
  const [baselines, browser] = await Promise.all([serveBaselines(), launchBrowser()]);
  const floorPage = await openProbedPage(browser, `${baselines.url}floor.html`);
  await floorPage.waitForNetworkIdle();
  const floor = await floorPage.measureKeyPresses(createIdleRoute(30));
  await floorPage.page.close();

  async function runInEditor<Result>(mapText: string, measure: (page: Page) => Promise<Result>) {
    const server = await startCli([createTempFile(mapText)]);
    const { page, waitForNetworkIdle } = await openProbedPage(browser, server.url, CLOSE_PREVIEW);
    await waitForNetworkIdle();
    await pressKeysAndWait(page, ['k']);
    const result = await measure(page);
    await page.close();
    await server.stop();
    return result;
  }

  /** Each of `setups` is the keys that choose a tool or a zoom. They accumulate. */
  const measureStrokes = (mapText: string, setups: Record<string, string[]>) =>
    runInEditor(mapText, async (page) => {
      const metrics: BenchmarkMetric[] = [];
      for (const [name, keys] of Object.entries(setups)) {
        await pressKeysAndWait(page, keys);
        const { mean } = await measureFrames(page, () => dragZigzags(page));
        metrics.push(createRatioMetric(`frame, ${name}`, mean, floor.mean, '× floor', 1.5));
      }
      return metrics;
    });

  const strokeMetrics = [
    ...(await measureStrokes(createSquareMaze(512), {
      'painting a 512×512 map, close up': [],
      'painting a 512×512 map, all in view': ZOOM_OUT_KEYS,
    })),
    ...(await measureStrokes(createLargeAdventure(512), {
      'painting walls among 5,000 entities, close up': [],
      'placing entities among 5,000, close up': ['t'],
      'dragging entities and regions among 5,000, close up': ['v'],
      'dragging the view over 5,000 entities, close up': ['m'],
      'painting floor among 5,000 entities, all in view': ['f', ...ZOOM_OUT_KEYS],
      'dragging entities and regions among 5,000, all in view': ['v'],
    })),
  ];
  const { longest } = await runInEditor(createSquareMaze(4096), (page) =>
    measureFrames(page, async () => {
      for (const keys of [ZOOM_OUT_KEYS, ['t', 'b', 'Space'], ['z'], ['y'], ['x']]) {
        await pressKeysAndWait(page, keys);
      }
      await page.waitForSelector('.export-option');
    }),
  );
  await browser.close();
  baselines.stop();
  const detail = 'zooming out, filling every passage, undo, redo and export';
  return [
    ...strokeMetrics,
    { name: 'longest frame, editing 4096×4096', value: longest, unit: 'ms', detail },
  ];
}
