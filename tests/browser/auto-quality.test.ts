import { expect, test } from 'vitest';
import { expectText, openMap, openSettings } from './support/page.ts';
import {
  MEASURED_QUALITY_KEY,
  REAL_WEBGL,
  REPORT_GPU_NAME,
  STORE_HIGH_RESULT,
} from './support/webgl.ts';

/**
 * Replaces the page's clock, so that the machine's load does not matter. A display frame takes a
 * 60th of a second, and drawing takes 300 ms at High. Draw calls are dropped, as they would be slow.
 */
const SIMULATE_SLOW_GPU = `{
  let timeMs = 0;
  let drawMs = 0;
  window.tierTimes = {};
  performance.now = () => timeMs;
  const advanceClock = () => {
    timeMs += Math.max(drawMs, 1000 / 60);
    drawMs = 0;
    requestAnimationFrame(advanceClock);
  };
  requestAnimationFrame(advanceClock);
  const { prototype } = WebGL2RenderingContext;
  prototype.drawElementsInstanced = prototype.drawArrays = prototype.blitFramebuffer = () => {};
  prototype.drawElements = function () {
    // Only High draws to a render target.
    if (!this.getParameter(this.FRAMEBUFFER_BINDING)) return;
    drawMs = 300;
    tierTimes.firstHighMs ??= timeMs;
    tierTimes.lastHighMs = timeMs;
  };
}`;

test('a slow renderer with a GPU’s name leaves a stored High within five seconds', async () => {
  const options = { ...REAL_WEBGL, hasMotion: true };
  const page = await openMap(['*****', '*$  *', '*** *', '*****'], options, (blankPage) =>
    blankPage.addInitScript(REPORT_GPU_NAME + STORE_HIGH_RESULT + SIMULATE_SLOW_GPU),
  );
  const getStoredTier = () =>
    page.evaluate(`JSON.parse(localStorage['${MEASURED_QUALITY_KEY}']).tier`);
  await expect.poll(getStoredTier, { timeout: 120_000 }).toBe('low');
  expect(await page.evaluate('tierTimes.lastHighMs - tierTimes.firstHighMs')).toBeLessThan(5000);
  await openSettings(page);
  await expectText(page, '#quality-status', 'Drawing low');
});
