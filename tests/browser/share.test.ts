import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generateMazeRows } from '../bench/mazes.ts';
import keysSave from '../core/serialization/samples/v1-keys.json';
import recordings from '../core/serialization/samples/v1-recordings.json';
import { runCli } from '../support/cli.ts';
import { ROOT } from '../support/files.ts';
import {
  expectPose,
  expectText,
  getPose,
  launchCli,
  openMap,
  openPage,
  pressKeys,
} from './support/page.ts';
import {
  downloadFile,
  importFile,
  openSavesMenu,
  reloadPage,
  waitForSaveManager,
} from './support/saves.ts';
import { serveMap } from './support/site-server.ts';

const SMALL_VIEWPORT = { viewport: { width: 480, height: 360 } };
const CELL = ['***', '*$*', '* *', '***'];

async function requestLink(page) {
  await openSavesMenu(page);
  await page.click('text=Copy link');
}
const downloadSetup = async (page) => {
  const { setup, map } = JSON.parse((await downloadFile(page, 'text=Download the file')).buffer);
  return { setup, map };
};

test('a copied link gives another browser the same dungeon and item positions', async () => {
  const url = await serveMap([readFileSync(join(ROOT, 'dungeons/d0.txt'), 'utf8')]);
  const page = await openPage(url, {
    ...SMALL_VIEWPORT,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await requestLink(page);
  await expectText(page, '#share-status', 'Link copied');
  await expectText(page, '#share-status', 'this machine only');
  const link = await page.evaluate('navigator.clipboard.readText()');

  const otherPage = await openPage(link, SMALL_VIEWPORT, (page) =>
    page.addInitScript('navigator.clipboard.writeText = () => Promise.reject(new Error())'),
  );
  await requestLink(otherPage);
  expect(await otherPage.inputValue('#share-status input')).toBe(link);
  expect(await downloadSetup(otherPage)).toEqual(await downloadSetup(page));
});

test('Back and Forward return to each game where it was left', async () => {
  const url = await serveMap(CELL);
  const page = await openPage(url, SMALL_VIEWPORT);
  await waitForSaveManager(page);
  await pressKeys(page, 'w');
  await page.goto(url + recordings.keys.link);
  await page.waitForSelector('#keys');
  const start = await getPose(page);
  await pressKeys(page, 'ArrowLeft');
  await expect.poll(() => getPose(page)).not.toBe(start);
  const turned = await getPose(page);

  await page.goBack();
  await expectText(page, '#collected', '1 / 1');
  await page.goForward();
  await expectPose(page, turned);
  expect(new URL(page.url()).hash).toBe(recordings.keys.link);
  // Opening the same link again adds an entry, and restarts nothing.
  await page.goto(page.url());
  await page.waitForTimeout(500);
  expect(await getPose(page)).toBe(turned);
  await page.goBack();
  await page.goBack();
  await expectText(page, '#collected', '1 / 1');
  await reloadPage(page);
  await expectText(page, '#collected', '1 / 1');
});

test('an open tab follows a new link, keeps its pose on a reload, and reports a truncated link', async () => {
  const url = await serveMap(CELL);
  const page = await openPage(url + recordings.keys.link.slice(0, -20), SMALL_VIEWPORT);
  await expectText(page, '.error', 'cut off');
  await expectText(page, '#collected', '0 / 1');

  await page.goto(url + recordings.maze.link);
  await expectText(page, '#collected', '0 / 12');
  await pressKeys(page, 'ArrowLeft');
  await reloadPage(page);
  await expect.poll(() => page.getAttribute('#compass', 'data-facing')).toBe('west');

  await page.goto(url + recordings.castle.link);
  await page.waitForSelector('#panel[data-topic=hero]');
  await openSavesMenu(page);
  await page.waitForSelector('#saves .card');
  expect(await page.locator('#continue').count(), 'the run of another game').toBe(0);
  await page.goto(url + recordings.maze.link);
  await page.waitForSelector('#continue');
  await pressKeys(page, 'Escape');
  await page.click('.menu-entries .card');
  await expect.poll(() => page.url()).toBe(url);
});

test('a dungeon too large for a link is offered as a file', async () => {
  const page = await openMap(generateMazeRows(501), SMALL_VIEWPORT);
  await requestLink(page);
  await expectText(page, '#share-status', 'too large for a link');
  const file = await downloadFile(page, 'text=Download the file');

  const otherPage = await openMap(CELL, SMALL_VIEWPORT);
  await waitForSaveManager(otherPage);
  await importFile(otherPage, file);
  await expectPose(otherPage, '499,1 north');
});

test('the CLI plays a save file, and `check` identifies it as a save', async () => {
  const save = JSON.stringify(keysSave);
  const page = await openPage((await launchCli([save])).url, SMALL_VIEWPORT);
  const { x, y, facing } = keysSave.progress.pose;
  await expectPose(page, `${x},${y} ${facing}`);
  const { status, stderr } = await runCli(['check', '-'], { stdin: save });
  expect([status, stderr]).toEqual([1, expect.stringContaining('a save or a link, not a map')]);
});
