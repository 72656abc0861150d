// The profile was filled by playing release 0.1.0. Never regenerate it: players hold such data.

import { expect, test } from 'vitest';
import profile from './samples/v1-profile.json';
import { expectPose, expectText, openPage, pressKeys } from './support/page.ts';
import { listSaves, openSavesMenu } from './support/saves.ts';
import { serveMap } from './support/site-server.ts';

const SERVED_MAP = '*****\n*$ $*\n* *$*\n*   *\n*****\n';

async function openProfile(sessionEntries = {}) {
  const url = await serveMap([SERVED_MAP]);
  const { localStorage, indexedDB } = profile;
  const origins = [{ origin: new URL(url).origin, localStorage, indexedDB }];
  const options = {
    viewport: { width: 960, height: 540 },
    storageState: { cookies: [], origins },
  };
  return openPage(url, options, (page) =>
    page.addInitScript((entries) => Object.assign(sessionStorage, entries), sessionEntries),
  );
}

test('an open tab is restored with its last move, counts, view, best result and keys', async () => {
  const page = await openProfile(profile.sessionStorage);
  // This move is in the write-ahead log alone.
  await expectPose(page, '3,3 north');
  await page.waitForSelector('#overhead');
  await pressKeys(page, 'm', 'ArrowLeft', 'i', 'q');
  await expectPose(page, '2,3 west');
  await expectText(
    page,
    '.treasure-counts',
    'since start: 7Treasures collected since last reset: 2',
  );
  await expectText(page, '#tally [data-measure=steps]', 'Steps4');
});

test('an open tab is restored to a game that has had no move', async () => {
  const { run: _, ...tabState } = JSON.parse(profile.sessionStorage['torchstep/tab']);
  const save = JSON.parse(profile.sessionStorage['torchstep/tab/setup']);
  const page = await openProfile({
    'torchstep/tab': JSON.stringify(tabState),
    'torchstep/tab/setup': JSON.stringify({ ...save, setup: { ...save.setup, title: 'Pasted' } }),
  });
  await expect.poll(() => page.title()).toContain('Pasted');
});

test('every save, the draft and the settings open', async () => {
  const page = await openProfile();
  await expectText(page, '#continue', '2 treasures, 2 steps');
  await openSavesMenu(page);
  await expect.poll(() => listSaves(page)).toHaveLength(4);
  await page.click('#saves .card:has-text("d0.txt")');
  await expectPose(page, '3,8 north');
  await expectText(page, '#collected', '2 / 10');

  await pressKeys(page, 'Escape');
  await page.click('#menu [data-command=settings]');
  expect(await page.locator('#settings [aria-pressed=true]').allTextContents()).toEqual(
    expect.arrayContaining(['fast', 'large']),
  );
  expect(await page.getByLabel('Brightness').inputValue()).toBe('1.4');
  await page.click('#settings [data-command=close]');

  await pressKeys(page, 'k');
  await page.click('[data-command=drafts]');
  await page.click('#drafts .card:has-text("Cellar")');
  await expect.poll(() => page.inputValue('#draft-text')).toBe('5 1\n1 2\n0 0\n- - D ? -\n');

  await page.goto(page.url().replace(/\/$/, '/?seed=1'));
  await page.waitForSelector('#compass');
  await openSavesMenu(page);
  await page.click('#saves .card:has-text("Castle")');
  await expectText(page, '#sheet', 'Female human · turn 2');
  await expectText(page, '#log', 'The gate groans open');
});
