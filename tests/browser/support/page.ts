import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { REPEAT_INTERVAL_MS } from '../../../src/input/repeat-filter.ts';
import { startCli } from '../../support/cli.ts';
import { createTempFile } from '../../support/files.ts';
import { acquireContext, createContext } from './context-pool.ts';
import {
  DEFER_GAMEPAD_LISTENER,
  DISABLE_AUDIO,
  DISABLE_MEDIA,
  DISABLE_PAINTING,
  LIMIT_FRAME_RATE,
  REJECT_MEDIA,
  REMOVE_FILE_LIST,
} from './init-scripts.ts';
import { createSettingsScript, type StoredSettings } from './settings.ts';
import { serveMap } from './site-server.ts';
import { installWebglStub } from './webgl-stub.ts';
import { getWorkerValue } from './worker-values.ts';

export interface PageOptions extends BrowserContextOptions {
  /** For tests of pixels, shaders or the WebGL context. Other pages are not painted. */
  hasRealWebgl?: boolean;
  /** For tests of offline play, or that outlive their server. Other pages do not store the site. */
  hasOfflineSupport?: boolean;
  /** Loads models, textures and sounds. `hasRealWebgl` implies all but the sounds. */
  hasMedia?: boolean;
  /** For tests that need an empty HTTP cache, change the context, or end the renderer process. */
  hasNewContext?: boolean;
  /** Plays every animation. Other pages prefer reduced motion. */
  hasMotion?: boolean;
  settings?: StoredSettings;
}

function createInitScript({ hasRealWebgl, hasOfflineSupport, hasMedia }: PageOptions) {
  const isMediaLoaded = hasMedia ?? hasRealWebgl;
  return [
    LIMIT_FRAME_RATE,
    DEFER_GAMEPAD_LISTENER,
    !hasRealWebgl && `(${installWebglStub})();${DISABLE_PAINTING}`,
    !hasOfflineSupport && REMOVE_FILE_LIST,
    !isMediaLoaded && (hasOfflineSupport ? REJECT_MEDIA : DISABLE_MEDIA),
    !hasMedia && DISABLE_AUDIO,
  ]
    .filter(Boolean)
    .join(';');
}

/** Creates a blank page with empty storage. `close` fails if the page has had an uncaught error. */
export async function createPage(options: PageOptions) {
  const { viewport, hasMotion, permissions, hasTouch, isMobile, deviceScaleFactor } = options;
  const { hasNewContext, hasOfflineSupport, storageState, serviceWorkers } = options;
  const device = { hasTouch: !!hasTouch, isMobile: !!isMobile, deviceScaleFactor };
  const { context, release } = await (hasNewContext || hasOfflineSupport || storageState
    ? createContext({ ...device, storageState, serviceWorkers })
    : acquireContext(device));
  const initScript = await context.addInitScript(createInitScript(options));
  const page = await context.newPage();
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  if (viewport) await page.setViewportSize(viewport);
  if (hasMotion) await page.emulateMedia({ reducedMotion: 'no-preference' });
  if (permissions) await context.grantPermissions(permissions);
  if (options.settings) await page.addInitScript(createSettingsScript(options.settings));
  async function close() {
    await initScript.dispose();
    await release();
    expect(errors).toEqual([]);
  }
  return { page, errors, close };
}

/** Loads `url`, and waits for the game or its failure. */
export async function loadPage(page: Page, url: string, beforeLoad?: (page: Page) => unknown) {
  await beforeLoad?.(page);
  await page.goto(url);
  await page.waitForSelector('#compass, #failure:not([hidden])');
  return page;
}

/** Opens `url` for the duration of the test, as in a browser that has never visited it. */
export async function openPage(
  url: string,
  options: PageOptions = {},
  beforeLoad?: (page: Page) => unknown,
) {
  const { page, close } = await createPage(options);
  onTestFinished(close);
  return loadPage(page, url, beforeLoad);
}

/** Opens the site with the map of `rows`, or with its default map. */
export const openMap = async (
  rows?: string[],
  options?: PageOptions,
  beforeLoad?: (page: Page) => unknown,
) => openPage(await serveMap(rows), options, beforeLoad);

/** Starts the built CLI for the duration of the test, on a map file of `rows` if given. */
export async function launchCli(rows?: string[], args: string[] = []) {
  const allArgs = rows ? [createTempFile(rows.join('\n')), ...args] : args;
  // The browser's caches are keyed by URL, so the worker's last port is tried first.
  const last = getWorkerValue('CLI', () => ({ port: '0' }));
  const cli = await (args.includes('--port')
    ? startCli(allArgs)
    : startCli([...allArgs, '--port', last.port]).catch(() => startCli(allArgs)));
  last.port = new URL(cli.url).port;
  onTestFinished(async () => void (await cli.stop()));
  return cli;
}

/** Runs one of the checks that share a page, and adds `name` to the message of its failure. */
export async function runStep(name: string, check: () => Promise<unknown>) {
  try {
    await check();
  } catch (error) {
    error.message = `${name}: ${error.message}`;
    throw error;
  }
}

/** Keys that switch screens. The page ignores an immediate repeat of one, so `pressKeys` waits first. */
const SCREEN_KEYS = ['Escape', 'Enter', 'k', 'n', '0'];
const lastKeys = new WeakMap<Page, string>();

export async function pressKeys(page: Page, ...keys: string[]) {
  for (const key of keys) {
    if (SCREEN_KEYS.includes(key) && lastKeys.get(page) === key) await waitForRepeatInterval(page);
    lastKeys.set(page, key);
    await page.keyboard.press(key);
  }
}

export async function openSettings(page: Page) {
  await pressKeys(page, 'Escape');
  await page.click('#menu [data-command=settings]');
}

/** Waits until another press of the same key or position is no longer a repeat. */
export const waitForRepeatInterval = (page: Page) => page.waitForTimeout(REPEAT_INTERVAL_MS + 10);

/** Drags touch points simultaneously. Each of `fingers` is [x, y, toX, toY]. */
export async function dragFingers(page: Page, ...fingers: number[][]) {
  const cdpSession = await page.context().newCDPSession(page);
  for (const fraction of [0, 0.5, 1]) {
    await cdpSession.send('Input.dispatchTouchEvent', {
      type: fraction === 0 ? 'touchStart' : 'touchMove',
      touchPoints: fingers.map(([x, y, toX, toY], id) => ({
        id,
        x: x + (toX - x) * fraction,
        y: y + (toY - y) * fraction,
      })),
    });
  }
  await cdpSession.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export function getPose(page: Page) {
  return page
    .locator('#compass')
    .evaluate(({ dataset }) => `${dataset.x},${dataset.y} ${dataset.facing}`);
}

export const expectPose = (page: Page, expectedPose: string) =>
  expect.poll(() => getPose(page)).toBe(expectedPose);

export const expectText = (page: Page, selector: string, text: string) =>
  expect.poll(() => page.locator(selector).textContent()).toContain(text);
