import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createRandom, getRandomInt } from '../../src/core/engine/random.ts';
import { generateMazeRows } from '../bench/mazes.ts';
import castleSave from '../core/serialization/samples/v1-castle.json';
import { serveDirectory } from '../support/static-server.ts';
import { findAxeViolations } from './support/axe.ts';
import { dropFile, startDroppedGame } from './support/file-transfer.ts';
import {
  expectPose,
  expectText,
  getPose,
  launchCli,
  openMap,
  openPage,
  pressKeys,
  waitForRepeatInterval,
} from './support/page.ts';
import {
  downloadFile,
  importFile,
  listSaves,
  openSavesMenu,
  openTab,
  reloadPage,
  waitForSaveManager,
} from './support/saves.ts';
import { copyBuild, routeDeferredScripts } from './support/site-copies.ts';
import { serveMap } from './support/site-server.ts';

const SMALL_VIEWPORT = { viewport: { width: 480, height: 360 } };
const RING = ['*****', '*$ $*', '* *$*', '*   *', '*****'];

async function launchGame() {
  const cli = await launchCli(RING);
  const page = await openPage(cli.url, SMALL_VIEWPORT);
  await waitForSaveManager(page);
  return { command: cli, page };
}

const toFilePayload = (text) => ({
  name: 'a.json',
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

test('a reload restores the run and the view, and the terminal’s counts still match the screen’s', async () => {
  const { command: cli, page } = await launchGame();
  await pressKeys(page, 'w', 'r');
  await reloadPage(page);
  await pressKeys(page, 'w', 'ArrowLeft', 'm');
  await reloadPage(page);
  await expectPose(page, '3,2 west');
  await page.waitForSelector('#overhead');
  await pressKeys(page, 'w', 'a', 'a', 'q');
  await expectText(page, '#since-start', '4');
  await expectText(page, '#since-reset', '3');
  await expectText(page, '#tally [data-measure=steps]', 'Steps44');
  await cli.exited;
  expect(cli.getOutput()).toMatch(/since start: 4\n.*last reset: 3\n/);
});

test('after Continue in a new tab, the screen and the terminal show the same counts', async () => {
  const { command: cli, page } = await launchGame();
  await pressKeys(page, 'w');
  const tab = await openTab(page);
  await page.close();
  await expectPose(tab, '3,1 north');
  await expectText(tab, '#continue', '1 treasure, 1 step');
  await pressKeys(tab, 'c');
  await expectPose(tab, '3,2 north');
  await pressKeys(tab, 'w', 'q');
  await expectText(
    tab,
    '.treasure-counts',
    'since start: 2Treasures collected since last reset: 2',
  );
  await cli.exited;
  expect(cli.getOutput()).toMatch(/since start: 2\n.*last reset: 2\n/);
});

test('a reload under a later launch starts a new run, and the continued run adds nothing to either count', async () => {
  const { command: first, page } = await launchGame();
  await pressKeys(page, 'w', 'w');
  await first.stop();
  const cli = await launchCli(RING, ['--port', new URL(first.url).port]);
  await reloadPage(page);
  await expectPose(page, '3,1 north');
  await expectText(page, '#continue', '2 treasures');
  await pressKeys(page, 'c');
  await expectPose(page, '3,3 north');
  await pressKeys(page, 'q');
  await expectText(
    page,
    '.treasure-counts',
    'since start: 0Treasures collected since last reset: 0',
  );
  await cli.exited;
  expect(cli.getOutput()).toMatch(/since start: 0\n.*last reset: 0\n/);
});

test('on a static host, a reload keeps the run until a square of the map changes', async () => {
  const page = await openMap(RING, SMALL_VIEWPORT);
  await pressKeys(page, 'w');
  await serveMap(['A title', '', ...RING]);
  await reloadPage(page);
  await expectText(page, '#collected', '1 / 3');
  await serveMap(RING.with(1, '*$$$*'));
  await reloadPage(page);
  await expectText(page, '#collected', '0 / 4');
  await expectText(page, '#continue', '1 treasure');
});

test('moves are saved though nothing loads after the first download', async () => {
  const url = await serveMap(RING);
  const page = await openPage(url, SMALL_VIEWPORT, (page) =>
    routeDeferredScripts(page, (route) => route.fulfill({ status: 503 })),
  );
  await pressKeys(page, 'w', 'w');
  await page.close();
  await expectText(await openTab(page, url), '#continue', '2 treasures, 2 steps');
});

test('a reload before the first move keeps an opened map that web storage could not hold', async () => {
  const page = await openMap(RING, SMALL_VIEWPORT);
  await page.evaluate(`sessionStorage.padding = 'x'.repeat(5_200_000)`);
  await dropFile(page, generateMazeRows(1201).join('\n'));
  await expectPose(page, '1199,1 north');
  await page.waitForFunction(`localStorage.length === 0`);
  await openSavesMenu(page);
  await expectText(page, '#saves', 'None yet');
  await reloadPage(page);
  await expectPose(page, '1199,1 north');
});

test('a castle is restored in mid-fight with its log and its random state', async () => {
  const page = await openMap(RING, { ...SMALL_VIEWPORT, settings: { speed: 'instant' } });
  await startDroppedGame(page, JSON.stringify(castleSave));
  const getHudText = (tab) => tab.locator('#castle').textContent();
  const attackEnemy = async (tab) => {
    const before = await tab.locator('#log p').count();
    await tab.click('[data-command="answer:attack"]');
    await expect.poll(() => tab.locator('#log p').count()).toBeGreaterThan(before + 1);
  };
  await page.waitForSelector('#panel[data-topic=fight]');
  await attackEnemy(page);
  await attackEnemy(page);
  await page.waitForSelector('[data-command="answer:attack"]');
  const expectedText = await getHudText(page);

  await startDroppedGame(page, JSON.stringify(castleSave));
  await expect.poll(() => page.locator('#log p').count()).toBe(4);
  await waitForRepeatInterval(page);
  await attackEnemy(page);
  await reloadPage(page);
  await attackEnemy(page);
  await expect.poll(() => getHudText(page)).toBe(expectedText);
});

test('closing the page at random moments loses no move that was made', async () => {
  const hall = ['***', '*$*', ...Array(400).fill('* *'), '***'];
  const url = await serveMap(hall);
  let page = await openPage(url, { ...SMALL_VIEWPORT, hasNewContext: true });
  await waitForSaveManager(page);
  const random = createRandom(6);
  let y = 1;
  for (let round = 0; round < 6; round++) {
    const steps = 1 + getRandomInt(random, 30);
    // The page is kept busy until it is closed, as by a slow frame, so no transaction can finish.
    const isBusy = round % 2 === 0;
    await Promise.all([
      page.waitForEvent('console', (message) => message.text() === 'moved'),
      page.evaluate(`setTimeout(async () => {
        for (let step = 0; step < ${steps}; step++) {
          if (step % 4 === 3) await new Promise((wake) => setTimeout(wake));
          for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { key: 'w', code: 'KeyW' }));
        }
        console.log('moved');
        for (const until = Date.now() + ${isBusy ? 300 : 0}; Date.now() < until; );
      })`),
    ]);
    await new Promise((resolve) => setTimeout(resolve, getRandomInt(random, 20)));
    await page.close();
    y += steps;
    page = await openTab(page, url);
    await page.click('#continue');
    await expectPose(page, `1,${y} north`);
  }
  await openSavesMenu(page);
  await expect.poll(() => listSaves(page)).toHaveLength(1);
});

test('a duplicated tab forks the run, and both tabs add to the terminal’s counts', async () => {
  const { command: cli, page } = await launchGame();
  await pressKeys(page, 'w');
  const [duplicateTab] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate('void open(location)'),
  ]);
  await waitForSaveManager(duplicateTab);
  await pressKeys(duplicateTab, 'w');
  await expectPose(duplicateTab, '3,3 north');
  await reloadPage(page);
  await expectPose(page, '3,2 north');
  await pressKeys(page, 's');
  await reloadPage(duplicateTab);
  await reloadPage(page);
  expect([await getPose(page), await getPose(duplicateTab)]).toEqual(['3,1 north', '3,3 north']);
  await pressKeys(page, 'q');
  await expectText(page, '#since-start', '2');
  await cli.exited;
  expect(cli.getOutput()).toContain('since start: 2');
});

const BLOCK_STORAGE = `for (const name of ['indexedDB', 'localStorage', 'sessionStorage', 'BroadcastChannel']) {
  Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } });
}`;

test.each(['full', 'blocked'])(
  'with storage %s, play continues and can be exported',
  async (state) => {
    const { site } = copyBuild();
    writeFileSync(join(site, 'dungeon.dat'), RING.join('\n'));
    const { url, stop } = await serveDirectory(site);
    onTestFinished(stop);
    const page = await openPage(
      url,
      { ...SMALL_VIEWPORT, hasOfflineSupport: true },
      async (page) => {
        if (state === 'blocked') return page.addInitScript(BLOCK_STORAGE);
        const cdpSession = await page.context().newCDPSession(page);
        const { origin } = new URL(url);
        return cdpSession.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
      },
    );
    await pressKeys(page, 'w');
    await expectText(page, '#storage-warning', `storage is ${state}`);
    await pressKeys(page, 'w');
    const file = await downloadFile(page, '#storage-warning >> text=Export');
    await startDroppedGame(page, ['***', '*$*', '* *', '***'].join('\n'));
    await startDroppedGame(page, file.buffer.toString());
    await expectPose(page, '3,3 north');
  },
);

test('the menu lists runs, exports them, rejects invalid files, and deletes only after confirmation', async () => {
  const page = await openMap(RING, SMALL_VIEWPORT);
  await waitForSaveManager(page);
  await pressKeys(page, 'w', 'r', 'r', 'w', 'w', 'r');
  await openSavesMenu(page);
  await expect.poll(() => listSaves(page)).toHaveLength(2);
  expect(await findAxeViolations(page)).toEqual([]);
  const file = await downloadFile(page, '#saves li >> text=Export');
  expect(file.name).toBe('dungeon.dat.torchstep.json');

  // The second click would land on Keep, and is ignored as a repeat.
  await page.dblclick('#saves li >> text=Delete');
  expect(await listSaves(page)).toHaveLength(2);
  await page.click('text=Delete for good');
  await expect.poll(() => listSaves(page)).toEqual([expect.stringContaining('1 treasure, 1 step')]);
  await page.click('#saves .card');
  await expectPose(page, '3,2 north');

  const text = file.buffer.toString();
  await importFile(page, toFilePayload(text.slice(0, -30)));
  await expectText(page, '.error', 'The save is damaged: it is cut off');
  await importFile(page, toFilePayload(text.replace('"version":1', '"version":2')));
  await expectText(page, '.error', 'a newer version');
  await expectPose(page, '3,2 north');
});
