import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { bakeAssets } from '../../tools/plugins/bake-assets.ts';
import { launchTestBrowser } from '../support/browser.ts';
import { createTempDirectory, ROOT } from '../support/files.ts';
import { serveDirectory } from '../support/static-server.ts';

const PAGE_PATH = 'tests/browser/support/audio-page/index.html';

let browser: Browser;
let server: Awaited<ReturnType<typeof serveDirectory>>;

beforeAll(async () => {
  const outDir = createTempDirectory();
  const input = join(ROOT, PAGE_PATH);
  await build({
    configFile: false,
    root: ROOT,
    base: './',
    logLevel: 'error',
    plugins: [bakeAssets()],
    build: { outDir, assetsInlineLimit: 0, rolldownOptions: { input } },
  });
  server = await serveDirectory(outDir);
  browser = await launchTestBrowser(['--autoplay-policy=document-user-activation-required']);
}, 120_000);

afterAll(async () => {
  await browser?.close();
  server?.stop();
});

/** Loads a page where any key plays a step, and returns the state of its audio context. */
async function loadEngine(page: Page, query = '') {
  const report = page.waitForEvent('console', (message) => message.type() === 'info');
  await page.goto(`${server.url}${PAGE_PATH}${query}`);
  return (await report).text();
}

/** With `?locked`, the page first requests ten fanfares. */
async function openPage(beforeLoad = () => {}, query = '') {
  const page = await browser.newPage();
  onTestFinished(async () => {
    const errors = await page.pageErrors();
    await page.close();
    expect(errors).toEqual([]);
  });
  await beforeLoad(page);
  return { page, state: await loadEngine(page, query) };
}

async function playStep(page) {
  await page.evaluate(() => engine.loadGroup('common'));
  await page.keyboard.press('ArrowUp');
  await page.waitForFunction(() => sources.length > 0 && getPeak() > 0.01);
  return page;
}

const openAndStep = async (beforeLoad?) => playStep((await openPage(beforeLoad)).page);

let sharedPage: Page | undefined;

/** Silences the page that the tests share, whose sounds are already decoded, and plays a step. */
async function resetAndStep() {
  if (!sharedPage) {
    sharedPage = await browser.newPage();
    await loadEngine(sharedPage);
  }
  const page = sharedPage;
  onTestFinished(async () => expect(await page.pageErrors()).toEqual([]));
  await page.evaluate(() => {
    engine.updateAmbience(undefined);
    engine.setVolumes({ effects: 1, ambience: 1 });
    engine.setMuted(false);
  });
  await page.waitForFunction(() => getLoops().length === 0 && getPeak() === 0);
  await page.evaluate(() => sources.splice(0).length);
  return playStep(page);
}

/** The length in seconds of each sound that has started. */
const getSoundDurations = (page) => page.evaluate(() => sources.map(({ duration }) => duration));
const STEP_DURATION = expect.closeTo(0.32);
const THUD_DURATION = expect.closeTo(0.45);

test('the first key press plays its sound, and sounds requested while audio was locked are dropped', async () => {
  const { page, state } = await openPage(undefined, '?locked');
  expect(state).toBe('suspended');
  await page.keyboard.press('ArrowUp');
  await page.waitForFunction(() => getPeak() > 0.01);
  expect(await getSoundDurations(page)).toEqual([STEP_DURATION]);
});

test('sounds requested long before their files load are dropped', async () => {
  const { page } = await openPage((page) => page.route('**/*.mp3', () => {}));
  await page.keyboard.press('ArrowUp');
  await page.waitForTimeout(600);
  await page.unroute('**/*.mp3');
  await page.evaluate(() => engine.loadGroup('common'));
  await page.evaluate(() => engine.playSound('thud'));
  await page.waitForFunction(() => getPeak() > 0.01);
  expect(await getSoundDurations(page)).toEqual([THUD_DURATION]);
});

test('a file that returns 404 is skipped, and retried on the next play', async () => {
  const page = await openAndStep((page) =>
    page.route('**/creatures-*.mp3', (route) => route.fulfill({ status: 404 })),
  );
  const names = await page.evaluate(() => engine.loadGroup('castle'));
  expect(names).toContain('web');
  expect(names).not.toContain('orc-call');
  await page.evaluate(() => {
    for (const name of ['orc-call', 'thud']) engine.playSound(name);
  });
  expect(await getSoundDurations(page)).toEqual([STEP_DURATION, THUD_DURATION]);

  await page.unrouteAll();
  const playAndCountSounds = async () => {
    await page.evaluate(() => engine.playSound('orc-call'));
    return (await getSoundDurations(page)).length;
  };
  await expect.poll(playAndCountSounds).toBeGreaterThan(2);
});

test('a file whose connection is aborted is skipped, and retried on the next play', async () => {
  let isBroken = true;
  const page = await openAndStep((page) =>
    page.route('**/creatures-*.mp3', (route) =>
      isBroken && route.request().resourceType() === 'xhr' ? route.abort() : route.continue(),
    ),
  );
  expect(await page.evaluate(() => engine.loadGroup('castle'))).not.toContain('orc-call');
  isBroken = false;
  const playAndCountSounds = async () => {
    await page.evaluate(() => engine.playSound('orc-call'));
    return (await getSoundDurations(page)).length;
  };
  await expect.poll(playAndCountSounds).toBeGreaterThan(1);
});

test("the castle's sounds are fetched on first use", async () => {
  const page = await openAndStep();
  const getFetchedUrls = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  expect(await getFetchedUrls()).not.toMatch(/castle|creatures|dungeon|positional/);
  await page.evaluate(() => engine.playSound('orc-call'));
  await expect.poll(getFetchedUrls).toMatch(/creatures/);
});

test('the engine throws no error in a browser without Web Audio', async () => {
  const { page, state } = await openPage(
    (page) => page.addInitScript('delete window.AudioContext'),
    '?locked',
  );
  expect(state).toBe('absent');
  await page.keyboard.press('ArrowUp');
  await page.evaluate(async () => {
    engine.setMuted(true);
    setAmbience({ environment: 'crypt', torches: [{ x: 1, y: 0 }] });
    await engine.loadGroup('castle');
  });
});

test('no variant plays twice in a row, and each playback rate varies around the requested one', async () => {
  const page = await resetAndStep();
  await page.evaluate(() => {
    for (let i = 0; i < 50; i++) engine.playSound('step', 0.5);
  });
  await page.waitForFunction(() => sources.at(-1).playbackRate.value < 1);
  const { repeats, rates } = await page.evaluate(() => ({
    repeats: sources.filter(({ offset }, i) => offset === sources[i - 1]?.offset).length,
    rates: sources.slice(1).map(({ playbackRate }) => playbackRate.value),
  }));
  expect(repeats).toBe(0);
  expect(rates).toEqual(Array(50).fill(expect.closeTo(0.5, 1)));
  expect(new Set(rates).size).toBeGreaterThan(40);
});

test('a sound starts on its attack, as this browser decodes it', async () => {
  const page = await resetAndStep();
  const attackDelayMs = await page.evaluate(() => {
    engine.playSound('click');
    const { buffer, offset } = sources.at(-1);
    const startIndex = Math.round((offset - 0.02) * buffer.sampleRate);
    const samples = buffer
      .getChannelData(0)
      .subarray(startIndex, startIndex + buffer.sampleRate / 10);
    const peak = Math.max(...samples);
    return (
      (1000 * samples.findIndex((value) => Math.abs(value) > peak / 4)) / buffer.sampleRate - 20
    );
  });
  expect(attackDelayMs).toBeGreaterThan(0);
  expect(attackDelayMs).toBeLessThan(3);
});

test('environments crossfade, and their loops are seamless as this browser decodes them', async () => {
  const page = await resetAndStep();
  for (const [i, environment] of ['dungeon', 'crypt', 'cistern', 'forge'].entries()) {
    await page.evaluate((environment) => setAmbience({ environment }), environment);
    if (i > 0) await page.waitForFunction(() => getLoops().length === 2);
    await page.waitForFunction(() => getLoops().length === 1 && getPeak() > 0.005);
    const seamRatio = await page.evaluate(() => {
      const [{ buffer, loopStart, loopEnd }] = getLoops();
      const [start, end] = [loopStart, loopEnd].map((value) =>
        Math.round(value * buffer.sampleRate),
      );
      const samples = buffer.getChannelData(0);
      const slopes = samples
        .subarray(start, start + 9999)
        .map((value, i) => value - samples[start + i + 1]);
      return Math.abs(samples[start] - samples[end]) / (Math.hypot(...slopes) / 100);
    });
    expect(seamRatio, environment).toBeLessThan(1);
  }
  await page.evaluate(() => engine.updateAmbience(undefined));
  await page.waitForFunction(() => getLoops().length === 0 && getPeak() === 0);
});

test('a torch is panned to its side, and is silent out of range', async () => {
  const page = await resetAndStep();
  await page.waitForFunction(() => getPeak() === 0);
  const torches = [{ x: 1, y: 0 }];
  const setListenerPose = (pose) =>
    page.evaluate((changes) => setAmbience(changes), { torches, ...pose });
  await setListenerPose({ yaw: 0 });
  await page.waitForFunction(() => getPeak(1) > 0.005 && getPeak(0) < getPeak(1) / 10);
  await setListenerPose({ eye: { x: 1, y: -1 }, yaw: Math.PI / 2 });
  await page.waitForFunction(() => getPeak(0) > 0.005 && getPeak(1) < getPeak(0) / 10);
  await setListenerPose({ eye: { x: 9, y: 0 } });
  await page.waitForFunction(() => getLoops().length === 0);
});

test('400 nearby sources use at most five loops, with equal-power panning', async () => {
  const page = await resetAndStep();
  const counts = await page.evaluate(async () => {
    const row = Array.from({ length: 200 }, (_, i) => ({ x: i / 4, y: 1 }));
    const counts = [];
    for (let x = 0; x < 30; x++) {
      setAmbience({ eye: { x, y: 0 }, torches: row, treasures: row });
      counts.push(getLoops().length);
      await new Promise((resolve) => setTimeout(resolve, 70));
    }
    return counts;
  });
  expect(Math.max(...counts)).toBe(5);
  const models = await page.evaluate(() =>
    Howler._howls.flatMap((howl) =>
      howl._sounds.flatMap((value) => value._panner?.panningModel ?? []),
    ),
  );
  expect(new Set(models)).toEqual(new Set(['equalpower']));
});

test('effects and ambience have their own volumes', async () => {
  const page = await resetAndStep();
  await page.waitForFunction(() => getPeak() === 0);
  await page.evaluate(() => {
    engine.setVolumes({ effects: 0, ambience: 1 });
    setAmbience({ environment: 'forge' });
  });
  await page.waitForFunction(() => getPeak() > 0.005);
  await page.evaluate(() => {
    engine.setVolumes({ effects: 0, ambience: 0 });
  });
  await page.waitForFunction(() => getPeak() === 0);
  await page.evaluate(() => engine.playSound('fanfare'));
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => getPeak())).toBe(0);
  await page.evaluate(() => {
    engine.setVolumes({ effects: 0.5, ambience: 0 });
    engine.playSound('fanfare');
  });
  await page.waitForFunction(() => getPeak() > 0.01 && getLoops().length === 0);
});

test('a hidden page is silent until it is shown again', async () => {
  const page = await resetAndStep();
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      engine.playSound('thud');
    }, value);
  await setHidden(true);
  await page.waitForFunction(() => Howler.ctx.state === 'suspended');
  expect(await getSoundDurations(page)).toEqual([STEP_DURATION]);
  await setHidden(false);
  await page.waitForFunction(() => Howler.ctx.state === 'running');
});

test('muting silences every sound until it is turned off', async () => {
  const page = await resetAndStep();
  await page.evaluate(() => engine.setMuted(true));
  await page.waitForFunction(() => getPeak() === 0);
  await page.evaluate(() => engine.playSound('fanfare'));
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => getPeak())).toBe(0);
  await page.evaluate(() => {
    engine.setMuted(false);
    engine.playSound('fanfare');
  });
  await page.waitForFunction(() => getPeak() > 0.01);
});

test.each(['pointerup', 'visibilitychange'])('interrupted audio resumes on %s', async (type) => {
  const page = await resetAndStep();
  await page.evaluate(() => Howler.ctx.suspend());
  await page.evaluate((type) => document.dispatchEvent(new Event(type)), type);
  await page.waitForFunction(() => Howler.ctx.state === 'running');
});
