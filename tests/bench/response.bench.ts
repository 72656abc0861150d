import type { Page } from 'playwright-core';
import { IDLE_TIMEOUT_MS } from '../../src/render/quality/frame-pacer.ts';
import { REPORT_GPU_NAME } from '../browser/support/webgl.ts';
import { launchBrowser } from '../support/browser.ts';
import { startCli } from '../support/cli.ts';
import type { BenchmarkMetric } from './metric.ts';
import { openProbedPage } from './probe.ts';

/** Counts the animation frames from each key press until a matrix uniform changes. */
const CAMERA_PROBE_SCRIPT = `
  window.delays = [];
  const lastValues = new Map();
  let frameCount;
  addEventListener('keydown', () => (frameCount = 0), { capture: true });
  const countFrame = () => (frameCount !== undefined && frameCount++, requestAnimationFrame(countFrame));
  countFrame();
  const { uniformMatrix4fv } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.uniformMatrix4fv = function (location, transpose, values) {
    const hasChanged = lastValues.has(location) && lastValues.get(location) !== String(values);
    lastValues.set(location, String(values));
    if (hasChanged && frameCount !== undefined) {
      // The counter may run before or after the game within one frame, so it is read afterwards.
      setTimeout(() => frameCount !== undefined && (delays.push(frameCount), (frameCount = undefined)));
    }
    uniformMatrix4fv.call(this, location, transpose, values);
  };
  0
`;

const IDLE_DURATION_MS = 3000;
const THROTTLED_RATE = { unit: 'a second', limit: 20 };

async function measureIdleFrames(page: Page) {
  await page.evaluate('probe.frames = []; probe.animationFrames = []');
  await page.waitForTimeout(IDLE_DURATION_MS);
  const [frames, animationFrames]: { timeMs: number }[][] = await page.evaluate(
    '[probe.frames, probe.animationFrames]',
  );
  return {
    framesPerSecond: (1000 * (frames.length - 1)) / (frames.at(-1).timeMs - frames[0].timeMs),
    skippedCount: animationFrames.length - frames.length,
  };
}

export default async function measureInputLatency(): Promise<BenchmarkMetric[]> {
  const [server, browser] = await Promise.all([startCli(), launchBrowser()]);
  const { page, waitForNetworkIdle } = await openProbedPage(browser, server.url);
  await waitForNetworkIdle();
  await page.evaluate(CAMERA_PROBE_SCRIPT);
  const keys = Array(5).fill(['ArrowUp', 'ArrowLeft', 'ArrowRight', 'ArrowDown']).flat();
  for (const key of ['ArrowLeft', 'ArrowRight', ...keys]) {
    await page.keyboard.press(key);
    await page.waitForTimeout(450);
  }
  // The first two presses only record the initial matrices.
  const delays: number[] = await page.evaluate(`delays.slice(-${keys.length})`);
  if (delays.length < keys.length) throw new Error('A key press did not move the camera.');

  const softwareRate = (await measureIdleFrames(page)).framesPerSecond;
  await page.close();

  const { page: gpuPage, waitForNetworkIdle: waitForGpuPage } = await openProbedPage(
    browser,
    server.url,
    `${REPORT_GPU_NAME}; localStorage['torchstep:settings:1:quality'] = '"low"';`,
  );
  await waitForGpuPage();
  await gpuPage.keyboard.press('Shift');
  const { skippedCount } = await measureIdleFrames(gpuPage);
  await gpuPage.evaluate(`performance.now = () => probe.clock() + ${IDLE_TIMEOUT_MS}; 0`);
  const awayRate = (await measureIdleFrames(gpuPage)).framesPerSecond;
  await Promise.all([browser.close(), server.stop()]);

  return [
    {
      name: 'key press to first changed frame, worst of 20',
      value: Math.max(...delays),
      unit: 'frames',
      limit: 2,
    },
    {
      name: 'display frames skipped while standing still, with a GPU’s name',
      value: skippedCount,
      unit: 'frames',
      limit: 0,
    },
    { name: 'frames drawn after a minute without input', value: awayRate, ...THROTTLED_RATE },
    {
      name: 'frames drawn while standing still, in software',
      value: softwareRate,
      ...THROTTLED_RATE,
    },
  ];
}
