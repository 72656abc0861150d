import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import catalogue from '../../dungeons/catalogue.json';
import { createCrawlBot } from '../bots/crawl-bot.ts';
import recordings from '../core/serialization/samples/v1-recordings.json';
import { createCrawlDriver, loadBundledDungeon } from '../games/crawl/crawl-fixture.ts';
import { createTempFile } from '../support/files.ts';
import { dropFile, pasteText } from './support/file-transfer.ts';
import { waitForMaps } from './support/layout-screens.ts';
import { expectPose, expectText, openMap, openPage, pressKeys } from './support/page.ts';
import { useSharedPage } from './support/shared-page.ts';
import { serveMap } from './support/site-server.ts';

const D0 = readFileSync(new URL('../../dungeons/d0.txt', import.meta.url), 'utf8').split('\n');
const COMPASS_KEYS = { north: 'w', west: 'a', south: 's', east: 'd' };

const startGame = useSharedPage({ permissions: ['clipboard-write'] });

test('the example dungeon is won in the overhead view, by the route that wins it for its seed', async () => {
  const dungeon = loadBundledDungeon('d0.txt');
  const steps = createCrawlBot(dungeon)(createCrawlDriver(dungeon, 7)).filter(
    ({ type }) => type === 'stepped',
  );
  const page = await openPage(await serveMap(D0, '?seed=7'), { hasMedia: true });
  await pressKeys(page, 'm', ...steps.map(({ heading }) => COMPASS_KEYS[heading]));
  await expectText(page, '#collected', '10 / 10');
  await expectText(page, '#notices', 'Every gem is yours!');
  await expectText(page, '#notices', 'This run');
});

test('a door rattles without a key, a secret opens, and a key opens a door in one move', async () => {
  const page = await startGame(['5 1', '1 0', '1 0', 'S - D - W']);
  await pressKeys(page, 'm', 'd');
  await expectText(page, '#notices', 'you have no key');
  await pressKeys(page, 'a');
  await expectText(page, '#keys', '1');
  await pressKeys(page, 'm', 'ArrowDown', 'ArrowDown');
  await expectPose(page, '2,0 west');
  await expectText(page, '#keys', '0');
});

test('the minimap and the overhead view draw a secret passage just as they draw wall', async () => {
  const images = {};
  for (const cell of ['-', 'S', 'W']) {
    const page = await startGame(['3 3', '0 0', '1 1', `W ${cell} W`, `W - ${cell}`, 'W - W']);
    const getDataUrl = async (selector) => {
      await page.waitForSelector(`${selector} canvas`);
      await waitForMaps(page);
      return page.locator(`${selector} canvas`).evaluate((canvas) => canvas.toDataURL());
    };
    const minimap = await getDataUrl('#minimap');
    await pressKeys(page, 'm');
    images[cell] = [minimap, await getDataUrl('#overhead')];
  }
  expect(images.S).toEqual(images.W);
  expect(images.S.filter((image) => images['-'].includes(image))).toEqual([]);
});

test('a link is followed from within a message, but not from the title of a map', async () => {
  const link = `https://example.org/${recordings.keys.link}`;
  const page = await startGame(['***', '*$*', '* *', '***']);
  await pasteText(page, `Play online: ${link}\n*****\n*$$ *\n*****`);
  await expectText(page, '#collected', '0 / 2');
  await pasteText(page, `${'Hello! '.repeat(100)}\n\nTry this one (${link}), it is hard.`);
  await page.waitForSelector('#keys');
});

test('text pasted into a field stays there, and is not parsed as a map', async () => {
  const page = await startGame(D0);
  await pressKeys(page, 'Escape');
  await page.getByRole('button', { name: 'Generate' }).click();
  await page.evaluate(() => navigator.clipboard.writeText('20300302'));
  await page.getByLabel('Seed').press('ControlOrMeta+v');
  expect(await page.getByLabel('Seed').inputValue()).toBe('20300302');
});

test('a key spent on the wrong door is reported at once, and R restores it', async () => {
  const dungeon = ['7 1', '1 1', '3 0', '- D - - - D -'];
  const page = await startGame(dungeon);
  // This seed puts the gem behind the door on the left.
  await pressKeys(page, 'm', 'a', 'd', 'd', 'd');
  await expectText(page, '#stuck', 'No key is left within reach');
  await pressKeys(page, 'r', 'd', 'a', 'a', 'a', 'a');
  await expectText(page, '#collected', '1 / 1');
  expect(await page.locator('#stuck').count()).toBe(0);
});

test('maps load from the menu, a file, a drop and a paste, and an invalid one changes nothing', async () => {
  const page = await openMap(['***', '*$*', '* *', '***']);
  await pressKeys(page, 'ArrowUp');
  await pasteText(page, '****\n*<b*\n****');
  await expectText(page, '#notices', 'Pasted map, line 2, column 2');
  await expectText(page, '#collected', '1 / 1');

  await pasteText(page, '*****\r\n*$$ *\r\n*****');
  await expectText(page, '#collected', '0 / 2');

  await dropFile(page, '######\n#S$$$#\n######', '<img src=x>.txt');
  await expectText(page, '#collected', '0 / 3');
  await pressKeys(page, 'Escape');
  await expectText(page, '#menu .current-game', '<img src=x>.txt');

  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a file' }).click();
  await (await chooser).setFiles(createTempFile(D0.join('\n')));
  await expectText(page, '#collected', '0 / 10');

  await page.getByRole('button', { name: 'Menu' }).click();
  await page.locator('.menu-entries .card', { hasText: catalogue.at(-1).title }).click();
  await expect.poll(() => page.title()).toContain(catalogue.at(-1).title);
  await pressKeys(page, 'q');
  await expectText(page, '#tally', 'since start: 1');
});
