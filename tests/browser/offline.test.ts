import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isUsedByTier } from '../../src/app/service-worker/tier-files.ts';
import { getLaunchOptions } from '../support/browser.ts';
import { scaleTimeouts, startCli } from '../support/cli.ts';
import { createTempDirectory } from '../support/files.ts';
import { SITE_DIRECTORY, serveDirectory } from '../support/static-server.ts';
import { expectText, openPage, openSettings, pressKeys } from './support/page.ts';
import { setQuality } from './support/settings.ts';
import { copyBuild, readFileList, simulateRelease } from './support/site-copies.ts';

/** Play starts at the lower right, so `startX` identifies the maze. */
const createCorridor = (startX: number) =>
  ['*'.repeat(startX + 2), `*$${' '.repeat(startX - 1)}*`, '*'.repeat(startX + 2), ''].join('\n');

const OFFLINE_OPTIONS = {
  viewport: { width: 480, height: 360 },
  hasOfflineSupport: true,
};
/** For `copyBuild`: enough to start any game. */
const SCRIPT_PATTERN = /\.js$/;
/** For `copyBuild`: a script that the page has not loaded yet. */
const CHAPTER_PATTERN = /^assets\/12-/;

/** Precaching is the last loading step, which is slow on a busy machine. */
const CACHE_POLL_OPTIONS = { timeout: 120_000, interval: 250 };

/** By default the CLI outlasts the test after a quit, so only the page's release can stop it. */
async function startCliForTest(args: string[] = [], options: Parameters<typeof startCli>[1] = {}) {
  const cli = await startCli(args, { env: scaleTimeouts(100), ...options });
  onTestFinished(async () => void (await cli.stop()));
  return cli;
}

async function serveSite(site: string) {
  const server = await serveDirectory(site);
  onTestFinished(server.stop);
  return server;
}

async function visitPage(page: Page, url: string) {
  await page.goto(url);
  return getPageState(page);
}

async function getPageState(page: Page) {
  return {
    startX: Number(await page.getAttribute('#compass', 'data-x')),
    isNext: (await page.getAttribute('script[src]', 'src'))?.includes('next-'),
  };
}

/** Waits until the cached HTML is that of the build in `page`. */
async function waitUntilCached(page: Page) {
  const script = await page.getAttribute('script[src]', 'src');
  const getCachedHtml = () => page.evaluate(async () => (await caches.match('./'))?.text());
  await expect
    .poll(async () => (await getCachedHtml()) ?? '', CACHE_POLL_OPTIONS)
    .toContain(script);
  await page.evaluate(() => navigator.serviceWorker.ready);
}

async function quitGame(page: Page, cli: { exited: Promise<number | null> }) {
  await page.keyboard.press('q');
  expect(await cli.exited).toBe(0);
}

/** The files of `tier` among `paths` that `page` cannot fetch. */
function listMissingAssets(page: Page, paths: string[], tier = 'low') {
  return page.evaluate(
    async (names) => {
      const canFetch = (name) =>
        fetch(name).then(
          ({ ok }) => ok,
          () => false,
        );
      const found = await Promise.all(names.map(canFetch));
      return names.filter((_, i) => !found[i]);
    },
    paths.filter((path) => isUsedByTier(path, tier)),
  );
}

const listStoredAssets = (site: string) =>
  readFileList(site).filter((path) => path.startsWith('assets/'));

const listCachedPaths = (page: Page) =>
  page.evaluate(async () => {
    const site = new URL('./', location.href).href;
    return (await (await caches.open(site)).keys()).map(({ url }) => url.slice(site.length));
  });

async function enterCastle(page: Page) {
  await pressKeys(page, 'Escape');
  await page.getByRole('button', { name: /The Wizard’s Castle/ }).click();
  await expect.poll(() => page.title()).toContain('Castle');
}

/** Records each toast, since polling on a busy machine could miss one. */
function recordToasts(page: Page) {
  return page.addInitScript(() => {
    window.toasts = [];
    new MutationObserver((records) => {
      for (const { target, addedNodes } of records)
        if (target.id === 'toast' && addedNodes.length > 0) toasts.push(addedNodes[0].textContent);
    }).observe(document, { subtree: true, childList: true });
  });
}

const getToasts = (page: Page): Promise<string[]> => page.evaluate('toasts');

async function dropHttpCache(page: Page) {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

test('after one visit to a sub-path, through a network failure, the whole site plays offline at the tiers that it has drawn', async () => {
  const server = await serveSite(SITE_DIRECTORY);
  const assetPaths = readdirSync(join(SITE_DIRECTORY, 'assets')).map((name) => `assets/${name}`);
  const requestedPaths: string[] = [];
  const failedUrls: string[] = [];
  let dropEndMs: number | undefined;
  server.intercept((path, response) => {
    requestedPaths.push(path);
    // Only the service worker requests this file.
    if (path.includes('/dragon-')) dropEndMs ??= Date.now() + 2000;
    return dropEndMs && Date.now() < dropEndMs && response.destroy();
  });
  const listPathsAbove = (tier) => requestedPaths.filter((path) => !isUsedByTier(path, tier));
  const page = await openPage(server.url, { ...OFFLINE_OPTIONS, hasMedia: true }, (blankPage) => {
    blankPage.on(
      'response',
      (response) => response.status() >= 400 && failedUrls.push(response.url()),
    );
    return recordToasts(blankPage);
  });
  const online = await getPageState(page);
  await expect.poll(() => getToasts(page), CACHE_POLL_OPTIONS).toEqual(['Ready to play offline']);
  expect(dropEndMs).toBeDefined();
  await page.waitForSelector('#load-failure', { state: 'detached' });
  expect(failedUrls).toEqual([]);
  expect(listPathsAbove('low')).toEqual([]);

  await setQuality(page, 'medium');
  const mediumPaths = assetPaths.filter((path) => isUsedByTier(path, 'medium'));
  expect(mediumPaths.filter((path) => !isUsedByTier(path, 'low'))).not.toEqual([]);
  const listCachedAssets = async () =>
    (await listCachedPaths(page)).filter((path) => path.startsWith('assets/')).sort();
  await expect.poll(listCachedAssets, { interval: 500 }).toEqual(mediumPaths.sort());
  expect(listPathsAbove('medium')).toEqual([]);

  server.stop();
  await dropHttpCache(page);
  await setQuality(page, 'high');
  expect(await visitPage(page, `${server.url}index.html?seed=1`)).toEqual(online);
  // Every file is in the cache, and the worker serves one of each type and tier from there.
  const pathsByType = Map.groupBy(mediumPaths, (path) => extname(path) + isUsedByTier(path, 'low'));
  const samplePaths = [...pathsByType.values()].map(([path]) => path);
  expect(await listMissingAssets(page, samplePaths, 'medium')).toEqual([]);
  await expectText(page, '#load-failure', 'high quality');
  await enterCastle(page);
  await openSettings(page);
  await expectText(page, '#quality-status', 'medium');
});

test('offline play is announced once, an edited map shows at once, and "no such map" is an error', async () => {
  const site = copyBuild().site;
  const server = await serveSite(site);
  const page = await openPage(server.url, OFFLINE_OPTIONS, recordToasts);
  await expect.poll(() => getToasts(page), CACHE_POLL_OPTIONS).toEqual(['Ready to play offline']);
  await page.evaluate(
    `caches.open('${server.url}').then((cache) => cache.put('unused', new Response()))`,
  );

  writeFileSync(join(site, 'dungeon.dat'), createCorridor(3));
  expect((await visitPage(page, server.url)).startX).toBe(3);
  // The deletion of an unused file shows that this visit has finished precaching.
  await expect
    .poll(() => page.evaluate(`caches.match('unused').then(Boolean)`), CACHE_POLL_OPTIONS)
    .toBe(false);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await getToasts(page)).toEqual([]);

  rmSync(join(site, 'dungeon.dat'));
  await page.reload();
  await expect.poll(() => page.textContent('#failure')).toContain('the server answered 404');
});

test('launches of different maps and releases share a port', async () => {
  const { site, program } = copyBuild(CHAPTER_PATTERN);
  const cwd = createTempDirectory({ 'dungeon.dat': createCorridor(3) });
  const first = await startCliForTest([], { cwd, program });
  const { url } = first;
  const page = await openPage(url, OFFLINE_OPTIONS);
  await quitGame(page, first);
  await waitUntilCached(page);
  await dropHttpCache(page);
  expect(await visitPage(page, url)).toEqual({ startX: 3, isNext: false });
  expect(await listMissingAssets(page, listStoredAssets(site))).toEqual([]);

  simulateRelease(site);
  writeFileSync(join(cwd, 'dungeon.dat'), createCorridor(4));
  const second = await startCliForTest(['--port', new URL(url).port], { cwd, program });
  expect(await visitPage(page, url)).toEqual({ startX: 4, isNext: true });
  await quitGame(page, second);
  await waitUntilCached(page);
  await dropHttpCache(page);
  expect(await visitPage(page, url)).toEqual({ startX: 4, isNext: true });
  expect(await listMissingAssets(page, listStoredAssets(site))).toEqual([]);

  // With no CLI running, the counts go to the console, as on a static server.
  const printed = page.waitForEvent('console', (line) => line.text().includes('since start'));
  await page.keyboard.press('q');
  await printed;
});

test('an open page keeps its release’s files, which are deleted after it closes', async () => {
  const site = copyBuild(CHAPTER_PATTERN).site;
  const oldPaths = listStoredAssets(site);
  const server = await serveSite(site);
  const oldPage = await openPage(server.url, OFFLINE_OPTIONS);
  await waitUntilCached(oldPage);
  const oldScript = await oldPage.getAttribute('script[src]', 'src');

  simulateRelease(site);
  const page = await oldPage.context().newPage();
  expect((await visitPage(page, server.url)).isNext).toBe(true);
  await waitUntilCached(page);
  await dropHttpCache(oldPage);
  expect(await listMissingAssets(oldPage, oldPaths)).toEqual([]);
  expect(await oldPage.getAttribute('script[src]', 'src')).toBe(oldScript);

  const isOldScriptCached = () =>
    page.evaluate(async (file) => Boolean(await caches.match(file)), oldScript);
  expect(await isOldScriptCached()).toBe(true);
  await oldPage.close();
  await page.reload();
  await expect.poll(isOldScriptCached).toBe(false);
});

test('with no service worker or Cache Storage, the page still works after Q', async () => {
  const { site, program } = copyBuild(SCRIPT_PATTERN);
  const cli = await startCliForTest([], { program });
  const page = await openPage(cli.url, OFFLINE_OPTIONS, (page) =>
    page.addInitScript(() => {
      delete Navigator.prototype.serviceWorker;
      Object.defineProperty(window, 'caches', { value: undefined });
    }),
  );
  await quitGame(page, cli);
  expect(await listMissingAssets(page, listStoredAssets(site))).toEqual([]);
  await pressKeys(page, 'Escape');
  await enterCastle(page);
});

test('Q prints the counts and stops the CLI even if the site never finishes loading', async () => {
  const cli = await startCliForTest([], { env: scaleTimeouts(0.5) });
  const neverAnswer = vi.fn();
  const page = await openPage(cli.url, { ...OFFLINE_OPTIONS, serviceWorkers: 'block' }, (page) =>
    page.route('**/assets/files-*', neverAnswer),
  );
  await page.keyboard.press('q');
  await expect.poll(cli.getOutput).toContain('since last reset');
  expect((await fetch(cli.url)).ok).toBe(true);
  expect(await cli.exited).toBe(0);
  expect(neverAnswer).toHaveBeenCalled();
});

test('a stalled connection plays the cached copy with a notice, but a slow map is waited for', async () => {
  const site = copyBuild().site;
  writeFileSync(join(site, 'dungeon.dat'), createCorridor(3));
  const server = await serveSite(site);
  const page = await openPage(server.url, OFFLINE_OPTIONS, recordToasts);
  await waitUntilCached(page);

  // The page stalls after its headers, and the map before them.
  const mapResponse = Promise.withResolvers<ServerResponse>();
  server.intercept((path, response) => {
    if (path === '') response.writeHead(200, { 'content-type': 'text/html' }).write('<!doctype');
    if (path === 'dungeon.dat') mapResponse.resolve(response);
    return true;
  });
  expect((await visitPage(page, server.url)).startX).toBe(3);
  expect(await getToasts(page)).toEqual([expect.stringContaining('playing the stored copy')]);
  (await mapResponse.promise).end(createCorridor(4));
  await expect.poll(async () => (await getToasts(page)).at(-1)).toContain('reload to play its map');

  // Seven seconds in all, which is longer than the timeout for a stall.
  const mapText = createCorridor(5);
  const sendSlowly = async (response: ServerResponse) => {
    for (const character of mapText) {
      response.write(character);
      await setTimeout(7000 / mapText.length);
    }
    response.end();
  };
  server.intercept((path, response) => path === 'dungeon.dat' && sendSlowly(response));
  expect((await visitPage(page, server.url)).startX).toBe(5);
  expect((await getToasts(page)).join()).not.toContain('stored');
});

test('the service worker replaces that of release 0.1.0, and keeps its cached map', async () => {
  const site = copyBuild().site;
  writeFileSync(join(site, 'blank.html'), '<p id="failure">Blank</p>');
  const server = await serveSite(site);
  const releasedWorker = readFileSync(join(import.meta.dirname, 'samples/worker-0.1.0.txt'));
  server.intercept(
    (path, response) =>
      path === 'worker.js' &&
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(releasedWorker),
  );
  const page = await openPage(`${server.url}blank.html`, OFFLINE_OPTIONS);
  await page.evaluate(
    async ([site, map]) => {
      const cache = await caches.open(site);
      const about = encodeURIComponent('{"name":"old.dat","seed":7}');
      await cache.put('last-map', new Response(map, { headers: { about } }));
      await cache.put('./', new Response('The old page'));
      await cache.put('assets/index-old.js', new Response());
      await navigator.serviceWorker.register('worker.js');
      await navigator.serviceWorker.ready;
    },
    [server.url, createCorridor(3)],
  );

  server.intercept((path, response) => path === 'dungeon.dat' && response.destroy());
  expect((await visitPage(page, server.url)).startX).toBe(3);
  await waitUntilCached(page);
  await expect
    .poll(
      () => page.evaluate(`caches.match('assets/index-old.js').then(Boolean)`),
      CACHE_POLL_OPTIONS,
    )
    .toBe(false);

  // The new worker starts once no page uses the old one. Only the new one survives a stall.
  server.intercept();
  await page.goto(server.url.slice(0, -1));
  await expect
    .poll(() =>
      page.evaluate(
        async (scope) => Boolean((await navigator.serviceWorker.getRegistration(scope)).waiting),
        server.url,
      ),
    )
    .toBe(false);
  server.intercept(() => true);
  expect((await visitPage(page, server.url)).startX).toBe(3);
  await expect.poll(() => page.title()).toContain('old.dat');
});

test('the site can be installed from a sub-path', async () => {
  const server = await serveSite(SITE_DIRECTORY);
  // Chromium installs nothing in the private windows that the other tests use.
  const profile = await chromium.launchPersistentContext(createTempDirectory(), {
    ...getLaunchOptions(),
    viewport: OFFLINE_OPTIONS.viewport,
  });
  onTestFinished(() => profile.close());
  // The manifest does not depend on the game.
  server.intercept((path, response) => path.endsWith('.js') && response.writeHead(404).end());
  const page = await profile.newPage();
  const cdpSession = await profile.newCDPSession(page);
  const getInstallErrors = async () =>
    (await cdpSession.send('Page.getInstallabilityErrors')).installabilityErrors;
  await page.goto(`${server.url}manifest.json`);
  expect(await getInstallErrors()).not.toEqual([]);
  await page.goto(server.url);
  expect(await getInstallErrors()).toEqual([]);
  expect((await cdpSession.send('Page.getAppManifest')).manifest.startUrl).toBe(server.url);
});
