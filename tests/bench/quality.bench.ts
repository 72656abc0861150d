import type { Browser } from 'playwright-core';
import {
  MEASURED_QUALITY_KEY,
  REPORT_GPU_NAME,
  STORE_HIGH_RESULT,
} from '../browser/support/webgl.ts';
import { launchBrowser } from '../support/browser.ts';
import { startCli } from '../support/cli.ts';
import type { BenchmarkMetric } from './metric.ts';
import { openProbedPage } from './probe.ts';

/** Automatic quality stores each level that it changes to. */
const RECORD_LEVEL_CHANGES = `{
  window.levelChanges = [];
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, json) {
    if (key === '${MEASURED_QUALITY_KEY}') levelChanges.push({ timeMs: clock(), ...JSON.parse(json) });
    setItem.call(this, key, json);
  };
}`;

/** Long enough to see a late change, and shorter than the delay before a level is tried again. */
const OBSERVATION_MS = 20_000;

async function measureSettlingTime(browser: Browser, url: string, name: string, initScript = '') {
  const script = REPORT_GPU_NAME + RECORD_LEVEL_CHANGES + initScript;
  const { page, firstFrameMs } = await openProbedPage(browser, url, script);
  await page.waitForTimeout(OBSERVATION_MS);
  const changes: { timeMs: number; tier: string; resolutionScale: number }[] =
    await page.evaluate('levelChanges');
  await page.close();
  const getSeconds = (timeMs: number) => (timeMs - firstFrameMs) / 1000;
  const descriptions = changes.map(
    ({ timeMs, tier, resolutionScale }) =>
      `${tier} ×${resolutionScale} at ${getSeconds(timeMs).toFixed(1)} s`,
  );
  const { timeMs = firstFrameMs, tier } = changes.at(-1) ?? {};
  return {
    name: `first frame to last change of quality, ${name}`,
    // A software renderer that stays at High has not settled.
    value: tier === 'high' ? Infinity : getSeconds(timeMs),
    unit: 's',
    limit: 5,
    detail: descriptions.join(', ') || 'stays at Low',
  };
}

/** The software renderer reports a GPU's name, so that automatic quality must measure it. */
export default async function measureAutomaticQuality(): Promise<BenchmarkMetric[]> {
  const [server, browser] = await Promise.all([startCli(), launchBrowser()]);
  const metrics = [
    await measureSettlingTime(browser, server.url, 'first visit'),
    await measureSettlingTime(browser, server.url, 'from a stored High', STORE_HIGH_RESULT),
  ];
  await Promise.all([browser.close(), server.stop()]);
  return metrics;
}
