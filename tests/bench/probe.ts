import type { Browser } from 'playwright-core';

/** An init script that records animation frames and WebGL draw calls. */
const PROBE_SCRIPT = `
  const clock = performance.now.bind(performance);
  const probe = (window.probe = { frames: [], animationFrames: [], clock });
  // The browser delays an animation frame until it has capacity to render one.
  function recordAnimationFrame() {
    probe.animationFrames.push({ timeMs: clock() });
    requestAnimationFrame(recordAnimationFrame);
  }
  requestAnimationFrame(recordAnimationFrame);
  // Element Timing reports when the marker was presented, and so everything else in its frame.
  probe.presented = new Promise((resolve) =>
    new PerformanceObserver((list) => resolve(list.getEntries()[0].renderTime)).observe({ type: 'element' }),
  );
  probe.siteStored = navigator.serviceWorker?.ready.then(clock);
  const marker = document.createElement('p');
  marker.setAttribute('elementtiming', 'first frame');
  marker.style = 'position: fixed; top: 0; margin: 0';
  marker.textContent = '.';
  performance.setResourceTimingBufferSize(1000);
  let calls = 0;
  for (const name of ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      if (calls++ === 0) queueMicrotask(() => {
        // The game is playable once its HUD is there too, and a baseline has no HUD.
        if (!probe.isPlayable && document.querySelector('#hud:empty') === null) {
          probe.isPlayable = true;
          document.body.append(marker);
          probe.presented.then(() => marker.remove());
        }
        probe.frames.push({ timeMs: clock(), calls });
        if (probe.animationFrames.length > 0) probe.animationFrames.at(-1).isRendered = true;
        calls = 0;
      });
      return draw.apply(this, args);
    };
  }
`;

/** Slightly less than the duration of a step, so that the camera never stops. */
export const KEY_INTERVAL_MS = 170;
/** A page that makes no request for this long has finished loading. */
const NETWORK_IDLE_MS = 2000;
const WINDOW_SETUP_MS = 1000;
/**
 * The first frames after an idle period only fill the browser's queue, faster than it renders them.
 */
const WARM_UP_FRAME_COUNT = 4;

type AnimationFrameSample = { timeMs: number; isRendered?: boolean };
/** `renderedCount` is how many of the two animation frames at its ends issued draw calls. */
export type FrameInterval = { startMs: number; durationMs: number; renderedCount: number };

/** Opens `url` in a new browser context, with an empty cache. `initScript` runs after the probe. */
export async function openProbedPage(browser: Browser, url: string, initScript = '') {
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  await page.addInitScript(PROBE_SCRIPT + initScript);
  // Chromium keeps initializing a new window for a while, which must not count against the page.
  await page.waitForTimeout(WINDOW_SETUP_MS);
  await page.goto(url, { waitUntil: 'commit' });
  const firstFrameMs: number = await page.evaluate('probe.presented');

  return {
    page,
    firstFrameMs,
    /**
     * Returns the intervals between animation frames, from the first frame until `perform`
     * resolves.
     */
    async measureFrameIntervals(perform: () => Promise<unknown>): Promise<FrameInterval[]> {
      await perform();
      const samples = (await page.evaluate<AnimationFrameSample[]>('probe.animationFrames')).filter(
        ({ timeMs }) => timeMs >= firstFrameMs,
      );
      return samples.slice(1).map((end, index) => {
        const start = samples[index];
        return {
          startMs: start.timeMs,
          durationMs: end.timeMs - start.timeMs,
          renderedCount: [start, end].filter(({ isRendered }) => isRendered).length,
        };
      });
    },
    async waitForNetworkIdle() {
      const countRequests = () => page.evaluate(`performance.getEntriesByType('resource').length`);
      for (let previousCount: unknown; previousCount !== (await countRequests());) {
        previousCount = await countRequests();
        await page.waitForTimeout(NETWORK_IDLE_MS);
      }
      // Resource Timing does not list the requests of a service worker that is storing the site.
      await page.evaluate(`navigator.serviceWorker?.getRegistration().then((registration) =>
        registration && probe.siteStored)`);
    },
    /** Returns the URLs that the page requested before its first frame. */
    getInitialRequestUrls: (): Promise<string[]> =>
      page.evaluate(`performance.getEntries()
        .filter((entry) => entry.initiatorType && entry.startTime < ${firstFrameMs})
        .map((entry) => entry.name)`),
    /** Presses `keys` in order, and measures the frames rendered meanwhile. */
    async measureKeyPresses(keys: string[]) {
      await page.evaluate('probe.frames = []');
      const start = performance.now();
      for (const [i, key] of keys.entries()) {
        await page.keyboard.press(key);
        await new Promise((resolve) =>
          setTimeout(resolve, Math.max(start + (i + 1) * KEY_INTERVAL_MS - performance.now(), 0)),
        );
      }
      // At High, a slow machine may not have drawn past the warm-up frames yet.
      await page.waitForFunction(`probe.frames.length > ${WARM_UP_FRAME_COUNT + 1}`);
      // As JSON, since Playwright's serialization of a long array would stall the page.
      const frames: { timeMs: number; calls: number }[] = JSON.parse(
        await page.evaluate('JSON.stringify(probe.frames)'),
      );
      const steadyFrames = frames.slice(WARM_UP_FRAME_COUNT);
      return {
        mean: (steadyFrames.at(-1).timeMs - steadyFrames[0].timeMs) / (steadyFrames.length - 1),
        calls: Math.max(...frames.map(({ calls }) => calls)),
      };
    },
  };
}
