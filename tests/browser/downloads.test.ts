import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { type Interceptor, SITE_DIRECTORY, serveDirectory } from '../support/static-server.ts';
import { expectText, openPage, pressKeys } from './support/page.ts';
import { copyBuild, listFirstDownload } from './support/site-copies.ts';

const OPTIONS = { viewport: { width: 480, height: 360 } };
const MAIN_SCRIPT = /^assets\/index-.*\.js$/;
const FIRST_DOWNLOAD = [
  '',
  'dungeon.dat',
  ...listFirstDownload().filter((path) => !path.endsWith('.json')),
];

async function startServer(interceptor: Interceptor, site = SITE_DIRECTORY) {
  const server = await serveDirectory(site);
  onTestFinished(server.stop);
  server.intercept(interceptor);
  return server;
}

const clickButton = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).click();

test('if the server stops after the first frame, the page lists the missing assets until it is back', async () => {
  const server = await startServer(
    (path, response) => !FIRST_DOWNLOAD.includes(path) && response.destroy(),
    copyBuild().site,
  );
  const page = await openPage(server.url, {
    ...OPTIONS,
    hasOfflineSupport: true,
    hasMedia: true,
    serviceWorkers: 'block',
  });
  await pressKeys(page, 'Escape');
  for (const label of ['models', 'textures', 'icons', 'menus'])
    await expectText(page, '#load-failure', label);
  await expectText(page, '.loading-placeholder', 'Not loaded yet');
  expect(await page.getAttribute('#status .icon', 'data-glyph')).toBe('$');

  server.intercept((_, response) => response.destroy());
  await clickButton(page, 'Retry');
  await expectText(page, '#load-failure', 'The server does not answer');
  server.intercept();
  await page.waitForSelector('#menu .card');
  await page.waitForSelector('#load-failure', { state: 'detached', timeout: 120_000 });
  expect(await page.getAttribute('#status .icon', 'data-glyph')).not.toBe('$');
  // WebKit never recovers from a failed module preload.
  expect(await page.locator('link[rel=modulepreload]').count()).toBe(0);
});

test('a castle that loads slowly or fails to load is reported in the menu, and starts on Retry', async () => {
  const server = await startServer(
    (path, response) => path.startsWith('assets/lazy-entry-') && response.writeHead(503).end(),
  );
  const page = await openPage(server.url, OPTIONS);
  let failureCount = 0;
  page.on('response', (response) => {
    if (response.status() === 503 && response.request().resourceType() === 'script') failureCount++;
  });
  await pressKeys(page, 'Escape');
  const response = Promise.withResolvers<void>();
  await page.route(/lazy-entry-/, (route) => response.promise.then(() => route.continue()));
  await page.getByRole('button', { name: /The Wizard’s Castle/ }).click();
  const getLoadingText = () => page.evaluate('getComputedStyle(menu, "::after").content');
  await expect.poll(getLoadingText).toBe('"Loading…"');
  response.resolve();
  await expectText(page, '#menu #load-failure', 'the castle');
  expect(await getLoadingText()).toBe('none');
  // The automatic retries are then over.
  await expect.poll(() => failureCount).toBe(4);
  await clickButton(page, 'Retry');
  await page.getByRole('button', { name: 'Reload' }).waitFor();
  server.intercept();
  await clickButton(page, 'Retry');
  await expect.poll(() => page.title()).toContain('Castle');
});

test.each([0, 100])(
  'a slow main script shows its progress and is downloaded once, with a latency of %i ms',
  async (latencyMs) => {
    const remainder = Promise.withResolvers<void>();
    let requestCount = 0;
    const server = await startServer((path, response) => {
      if (path === '') {
        const html = readFileSync(join(SITE_DIRECTORY, 'index.html'));
        return setTimeout(
          () => response.writeHead(200, { 'content-type': 'text/html' }).end(html),
          latencyMs,
        );
      }
      if (!/^assets\/(index|style)-/.test(path)) return false;
      const bytes = readFileSync(join(SITE_DIRECTORY, path));
      const type = MAIN_SCRIPT.test(path) ? 'text/javascript' : 'text/css';
      response.writeHead(200, { 'content-type': type, 'cache-control': 'max-age=60' });
      if (type === 'text/css') return response.end(bytes);
      requestCount++;
      const quarter = Math.floor(bytes.length / 4);
      response.write(bytes.subarray(0, quarter));
      return remainder.promise.then(() => response.end(bytes.subarray(quarter)));
    });
    const created = Promise.withResolvers<Page>();
    const pagePromise = openPage(server.url, OPTIONS, created.resolve);
    const bar = (await created.promise).locator('#loading progress');
    await bar.waitFor();
    await expect.poll(async () => Number(await bar.getAttribute('value'))).toBeCloseTo(0.25, 1);
    remainder.resolve();
    const page = await pagePromise;
    expect(await page.locator('#loading').count()).toBe(0);
    expect(requestCount).toBe(1);
  },
);

test.each([
  ['main script', MAIN_SCRIPT, 'The game could not be downloaded'],
  ['style sheet', /^assets\/style-/, 'The game could not be downloaded'],
])('a %s that fails to load is reported, and starts on Retry', async (_, pattern, message) => {
  const server = await startServer(
    (path, response) => pattern.test(path) && response.writeHead(503).end(),
  );
  const page = await openPage(server.url, OPTIONS);
  await expectText(page, '#failure', message);
  server.intercept();
  await pressKeys(page, 'Enter');
  await page.waitForSelector('#compass');
});
