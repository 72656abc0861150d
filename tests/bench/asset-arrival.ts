import type { Browser } from 'playwright-core';
import { openProbedPage } from './probe.ts';

/** A corridor with a treasure in view of the start. */
export const TREASURE_MAP = '***\n*$*\n* *\n* *\n***';

/** Records when each deferred asset is first usable, in `arrivals`. */
const ARRIVAL_SCRIPT = `
  window.arrivals = {};
  const getDownloadEnd = (pattern) =>
    performance.getEntriesByType('resource').find(({ name }) => pattern.test(name))?.responseEnd;
  const hasFont = (name) => [...document.fonts].some(({ family }) => family.includes(name));
  const timer = setInterval(() => {
    if (hasFont('Cinzel')) arrivals.fonts ??= clock();
    if (hasFont('Icons')) arrivals.icons ??= clock();
    arrivals.menu ??= getDownloadEnd(/\\/menu-(?!entries)[^/]*\\.js$/);
    window.hasEveryArrival = Object.values(arrivals).filter(Boolean).length === 4;
    if (hasEveryArrival) clearInterval(timer);
  }, 20);
  const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (...args) {
    // The first draw of a model after the treasure has downloaded. A placeholder has fewer indices.
    if (args[1] > 100 && getDownloadEnd(/\\/treasure-/)) arrivals.treasure ??= clock();
    drawElementsInstanced.apply(this, args);
  };
`;

export const ASSET_NAMES = ['icons', 'fonts', 'treasure', 'menu'];

/** Opens `url`, which serves `TREASURE_MAP`. Returns each asset's delay after the first frame. */
export async function measureArrivalDelays(browser: Browser, url: string) {
  const { page, firstFrameMs } = await openProbedPage(browser, url, ARRIVAL_SCRIPT);
  await page.waitForFunction('window.hasEveryArrival', undefined, {
    polling: 200,
    timeout: 120_000,
  });
  const arrivals: Record<string, number> = await page.evaluate('arrivals');
  await page.close();
  return ASSET_NAMES.map((name) => arrivals[name] - firstFrameMs);
}
