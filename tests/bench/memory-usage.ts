import type { Browser, Page } from 'playwright-core';
import {
  DEFER_GAMEPAD_LISTENER,
  DISABLE_PAINTING,
  REMOVE_FILE_LIST,
} from '../browser/support/init-scripts.ts';
import type { BenchmarkMetric } from './metric.ts';
import { TRACK_TRANSACTIONS, waitForTransactions } from './transactions.ts';

const MAX_GROWTH = 1.1;
const TIMEOUT_MS = 120_000;
/** Long enough for sounds and transitions to end. */
const SETTLE_MS = 2000;

/**
 * Tracks every live WebGL object and its size. Resources are really allocated, but nothing is
 * rasterized. It runs in the page, so it refers to nothing outside itself.
 */
function installGpuProbe() {
  const gl = WebGL2RenderingContext.prototype;
  const objects = new Map<object, { kind: string; byteCount: number }>();
  Object.assign(window, { gpuObjects: objects });
  const intercept = (name: string, onCall) => {
    const call = gl[name];
    gl[name] = function (...args) {
      const result = call.apply(this, args);
      onCall(args, result, this);
      return result;
    };
  };
  const KINDS = 'Buffer Texture Renderbuffer Framebuffer VertexArray Program Query Sampler';
  for (const kind of KINDS.split(' ')) {
    intercept(`create${kind}`, (_, object) => objects.set(object, { kind, byteCount: 0 }));
    intercept(`delete${kind}`, ([object]) => objects.delete(object));
  }

  const bindings = {
    [gl.ARRAY_BUFFER]: gl.ARRAY_BUFFER_BINDING,
    [gl.ELEMENT_ARRAY_BUFFER]: gl.ELEMENT_ARRAY_BUFFER_BINDING,
    [gl.UNIFORM_BUFFER]: gl.UNIFORM_BUFFER_BINDING,
    [gl.PIXEL_PACK_BUFFER]: gl.PIXEL_PACK_BUFFER_BINDING,
    [gl.RENDERBUFFER]: gl.RENDERBUFFER_BINDING,
    [gl.TEXTURE_2D]: gl.TEXTURE_BINDING_2D,
    [gl.TEXTURE_2D_ARRAY]: gl.TEXTURE_BINDING_2D_ARRAY,
    [gl.TEXTURE_3D]: gl.TEXTURE_BINDING_3D,
  };
  /** `getByteCount` receives the arguments after the target. Any other target is a cube map's. */
  const trackStorage = (name: string, getByteCount) =>
    intercept(name, ([target, ...args], _, context) => {
      const bound = context.getParameter(bindings[target] ?? gl.TEXTURE_BINDING_CUBE_MAP);
      objects.get(bound).byteCount = getByteCount(...args) * (bindings[target] ? 1 : 6);
    });
  const texelBytes = { [gl.R8]: 1, [gl.RG8]: 2, [gl.RGBA16F]: 8, [gl.RGBA32F]: 16 };
  const getImageBytes = (format, width, height) => (texelBytes[format] ?? 4) * width * height;
  const getMipChainBytes = (levelCount, format, width, height, depth = 1) =>
    (getImageBytes(format, width, height) * depth * (1 - 0.25 ** levelCount)) / 0.75;
  trackStorage('bufferData', (data) => data.byteLength ?? data);
  trackStorage('texStorage2D', getMipChainBytes);
  trackStorage('texStorage3D', getMipChainBytes);
  trackStorage('texImage2D', (_level, format, width, height) =>
    getImageBytes(format, width, height),
  );
  trackStorage('renderbufferStorage', getImageBytes);
  trackStorage(
    'renderbufferStorageMultisample',
    (sampleCount, format, width, height) => sampleCount * getImageBytes(format, width, height),
  );

  for (const name of Object.keys(gl))
    if (/^(draw(Arrays|Elements)|(clear|blitFramebuffer|generateMipmap)$)/.test(name))
      gl[name] = () => {};
}

/** Opens `url` with instant movement, in a page whose usage `measureUsage` can read. */
export async function openTrackedPage(browser: Browser, url: string, quality: 'low' | 'high') {
  const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
  await page.addInitScript(`(${installGpuProbe})();
    ${TRACK_TRANSACTIONS};${DISABLE_PAINTING};${REMOVE_FILE_LIST};${DEFER_GAMEPAD_LISTENER}
    localStorage['torchstep:settings:1:quality'] = '"${quality}"';
    localStorage['torchstep:settings:1:speed'] = '"instant"'`);
  page.setDefaultTimeout(TIMEOUT_MS);
  await page.goto(url);
  // The offer of the campaign follows the menu's code.
  await page.locator('#offer').waitFor();
  return page;
}

/** Presses `keys`, `keysPerFrame` in each frame. For speed, the page dispatches the events. */
export const dispatchKeys = (page: Page, keys: string[], keysPerFrame: number) =>
  page.evaluate(
    async ({ keys, keysPerFrame }) => {
      for (const [index, key] of keys.entries()) {
        for (const type of ['keydown', 'keyup'])
          document.body.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));
        if (index % keysPerFrame === 0) await new Promise(requestAnimationFrame);
      }
    },
    { keys, keysPerFrame },
  );

export type MemoryUsage = Record<string, number>;

/** Returns what `page` holds after a garbage collection. */
export async function measureUsage(page: Page): Promise<MemoryUsage> {
  await page.waitForTimeout(SETTLE_MS);
  // Scripted moves can outrun the database, and a pending transaction retains its run.
  await waitForTransactions(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  const objects: { kind: string; byteCount: number }[] = await page.evaluate(
    '[...gpuObjects.values()]',
  );
  const sumKilobytes = (...kinds: string[]) =>
    objects.reduce((sum, { kind, byteCount }) => sum + (kinds.includes(kind) ? byteCount : 0), 0) /
    1000;
  return {
    'heap, kB': (usedSize + backingStorageSize) / 1000,
    'GPU buffers, kB': sumKilobytes('Buffer'),
    'GPU textures, kB': sumKilobytes('Texture', 'Renderbuffer'),
    'GPU objects': objects.length,
    'DOM nodes': nodes,
    'event listeners': jsEventListeners,
  };
}

export const createGrowthMetrics = (
  scenario: string,
  unit: string,
  initialUsage: MemoryUsage,
  finalUsage: MemoryUsage,
): BenchmarkMetric[] =>
  Object.keys(initialUsage).map((name) => ({
    name: `${name}, ${scenario}`,
    value: finalUsage[name] / initialUsage[name],
    unit,
    limit: MAX_GROWTH,
    detail: `${Math.round(finalUsage[name])} against ${Math.round(initialUsage[name])}`,
  }));
