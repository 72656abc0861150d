import sharp from 'sharp';
import { expect, test } from 'vitest';
import { expectPose, openMap, pressKeys } from './support/page.ts';
import { REAL_WEBGL } from './support/webgl.ts';

const RECORD_DRAW_TIME = `
  const draw = WebGL2RenderingContext.prototype.drawElements;
  WebGL2RenderingContext.prototype.drawElements = function (...args) {
    window.lastDrawMs = performance.now();
    return draw.apply(this, args);
  };
`;

/** Only Metal and Direct3D have the extension. */
const RECORD_PROVOKING_VERTEX = `
  window.conventions = [];
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    if (name !== 'WEBGL_provoking_vertex') return getExtension.call(this, name);
    return { FIRST_VERTEX_CONVENTION_WEBGL: 'first', provokingVertexWEBGL: (mode) => conventions.push(mode) };
  };
`;

test('with reduced motion, a still view is drawn only on a change, and survives a context loss with its provoking vertex', async () => {
  // The module that stores the site is the last to load.
  let loaded: Promise<unknown>;
  const page = await openMap(['*****', '*$  *', '*** *', '*****'], REAL_WEBGL, (blankPage) => {
    loaded = blankPage.waitForRequest(/assets\/precache-site-/, { timeout: 120_000 });
    return blankPage.addInitScript(RECORD_DRAW_TIME + RECORD_PROVOKING_VERTEX);
  });
  await page.addStyleTag({ content: '#hud { visibility: hidden }' });
  await loaded;
  const captureIdleView = async () => {
    await page.evaluate('lastDrawMs = performance.now()');
    await page.waitForFunction('performance.now() - lastDrawMs > 2000', null, { polling: 100 });
    return page.screenshot();
  };
  const firstView = await captureIdleView();
  expect(await page.evaluate('conventions')).toEqual(['first']);

  await page.evaluate(`new Promise((resolve) => {
    const canvas = document.querySelector('#scene');
    const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    canvas.addEventListener('webglcontextlost', () => setTimeout(() => control.restoreContext(), 100));
    canvas.addEventListener('webglcontextrestored', () => resolve());
    control.loseContext();
  })`);
  // Before the resize, which would redraw the view by itself.
  expect((await captureIdleView()).equals(firstView)).toBe(true);
  expect(await page.evaluate('conventions')).toEqual(['first', 'first']);
  await page.setViewportSize({ width: 300, height: 500 });
  await page.setViewportSize(REAL_WEBGL.viewport);
  await expect.poll(async () => (await page.screenshot()).equals(firstView)).toBe(true);

  await pressKeys(page, 'ArrowUp');
  await expectPose(page, '3,2 north');
  expect((await captureIdleView()).equals(firstView)).toBe(false);
});

test('the world is laid out as the text reads, not mirrored', async () => {
  const page = await openMap(['*********', ...Array(9).fill('*       *'), '*********'], {
    ...REAL_WEBGL,
    viewport: { width: 320, height: 180 },
    hasMedia: false,
  });
  await page.addStyleTag({ content: '#hud { display: none }' });
  const measureBrightness = async (left) => {
    const strip = await sharp(await page.screenshot())
      .extract({ left, top: 30, width: 20, height: 30 })
      .greyscale()
      .raw()
      .toBuffer();
    return strip.reduce((sum, value) => sum + value) / strip.length;
  };
  // The east wall is at the player's right hand, in the torch's light; the hall opens to the left.
  expect(await measureBrightness(140)).toBeGreaterThan(1.3 * (await measureBrightness(0)));
});
