import type { Page } from 'playwright-core';
import sharp from 'sharp';

/** Real WebGL in a small window at half the resolution, because each pixel is slow in software. */
export const REAL_WEBGL = {
  viewport: { width: 400, height: 240 },
  deviceScaleFactor: 0.5,
  hasRealWebgl: true,
};

export const GPU_NAME = 'Example GPU';

/** An init script that makes the software renderer report a GPU's name. */
export const REPORT_GPU_NAME = `{
  const { getParameter } = WebGL2RenderingContext.prototype;
  const UNMASKED_RENDERER = 0x9246;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === UNMASKED_RENDERER ? '${GPU_NAME}' : getParameter.call(this, name);
  };
}`;

export const MEASURED_QUALITY_KEY = 'torchstep:measured-quality:1';

/** An init script that stores High as the result of an earlier visit, with a faster GPU. */
export const STORE_HIGH_RESULT = `localStorage['${MEASURED_QUALITY_KEY}'] ??= JSON.stringify({
  renderer: '${GPU_NAME}', pixelCount: 1, tier: 'high', resolutionScale: 1,
});`;

/** Appends a syntax error to each shader whose source matches every one of `patterns`. */
export const corruptShaders = (page: Page, ...patterns: RegExp[]) =>
  page.addInitScript(`{
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      const isMatch = [${patterns}].every((pattern) => pattern.test(source));
      shaderSource.call(this, shader, isMatch ? source + ' syntax error' : source);
    };
  }`);

/** The standard deviation of red in the 3D view, from 0 to 255. A blank view has none. */
export async function measureContrast(page: Page) {
  const image = await page.screenshot({ style: '#hud { visibility: hidden; opacity: 0 }' });
  return (await sharp(image).stats()).channels[0].stdev;
}

export const MIN_CONTRAST = 10;
