import { expect, test } from 'vitest';
import { expectText, openMap, openPage, pressKeys, waitForRepeatInterval } from './support/page.ts';
import { waitForSaveManager } from './support/saves.ts';
import { serveMap } from './support/site-server.ts';

const MAZE = ['*****', '*$  *', '*** *', '*****'];

test('without WebGL the page shows a notice, and plays in the overhead view', async () => {
  const page = await openPage(await serveMap(MAZE, '#play=1.cut'), {}, (page) =>
    page.addInitScript(`
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === '2d' ? getContext.call(this, kind, options) : null;
      };
    `),
  );
  await expectText(page, '#notices', 'could not start WebGL');
  await expectText(page, '#notices', 'The link is cut off');
  await pressKeys(page, 'w', 'm', 'a', 'a');
  await expectText(page, '#collected', '1 / 1');
  await page.waitForSelector('#overhead canvas');
  expect(await page.locator('#minimap, [title="Switch view"]').count()).toBe(0);
  expect(await page.textContent('#key-hints')).not.toContain('First person');
});

test('the menu starts a bundled, a generated and a daily game, and leads back to the launched map', async () => {
  const page = await openMap(MAZE);
  await pressKeys(page, 'Escape');
  await page.click('#menu .card:has-text("Gatehouse")');
  await page.waitForSelector('#keys');
  await pressKeys(page, 'Escape');
  await page.click('#menu .card:has-text("The map that this page opened with")');
  await expectText(page, '#collected', '0 / 1');

  await pressKeys(page, 'Escape');
  await page.click('[data-command=create]');
  await page.getByLabel('Width').fill('900');
  await page.getByLabel('Seed').fill('12');
  await pressKeys(page, 'Enter');
  await page.waitForSelector('#keys');
  await pressKeys(page, 'Escape');
  await expectText(page, '#menu .current-game', 'a 900×31 dungeon, seed 12');

  await page.evaluate(`window.Date = class extends Date {
    constructor(time = '2030-05-06T23:59:00Z') { super(time); }
  }`);
  await page.getByRole('button', { name: 'Today’s dungeon' }).click();
  await expect.poll(() => page.title()).toContain('Dungeon of 2030-05-06');

  await pressKeys(page, 'Escape');
  await page.click('[data-command=create]');
  await waitForRepeatInterval(page);
  await page.click('#create button:text("adventure")');
  await page.fill('#create input', '7');
  await pressKeys(page, 'Enter');
  await expectText(page, '#turn-count', '0');
  await pressKeys(page, 'Escape');
  await expectText(page, '.current-game', 'Adventure 7, easy');
});

test('choosing another game or a draft terminates the generation of a dungeon', async () => {
  const page = await openMap(MAZE, {}, async (blankPage) => {
    await blankPage.route('**/assets/worker-*.js', () => {});
    await blankPage.addInitScript('Worker.prototype.terminate = () => (isTerminated = true)');
  });
  async function expectTermination(selectGame, expectedSelector) {
    await page.evaluate('window.isTerminated = false');
    await pressKeys(page, 'Escape');
    await page.getByRole('button', { name: 'Today’s dungeon' }).click();
    await page.waitForSelector('.notice.progress');
    await pressKeys(page, 'Escape');
    await selectGame();
    await page.waitForSelector(expectedSelector);
    await page.waitForFunction('isTerminated');
    expect(await page.locator('.notice.progress').count(), expectedSelector).toBe(0);
  }
  await expectTermination(async () => {
    await page.click('#menu [data-command=edit]');
    await page.waitForSelector('#grid canvas');
    await pressKeys(page, 'g');
  }, '#return-to-editor');
  await expectTermination(() => page.click('#menu .card:has-text("Gatehouse")'), '#keys');
});

test('each deferred asset that fails to load is retried, and other environments load only once the menu opens', async () => {
  const requestCounts = new Map<string, number>();
  const requestedUrls: string[] = [];
  const page = await openMap(MAZE, { hasMedia: true }, async (page) => {
    page.on('request', (request) => requestedUrls.push(request.url()));
    await page.route(/assets\/(icons|wall-dungeon|atlas|sconce|treasure)-/, (route) => {
      const url = route.request().url();
      requestCounts.set(url, (requestCounts.get(url) ?? 0) + 1);
      return requestCounts.get(url) === 1 ? route.abort() : route.continue();
    });
  });
  await waitForSaveManager(page);
  await page.waitForSelector('#status .icon[data-glyph]');
  await expect.poll(() => [...requestCounts.values()]).toEqual([2, 2, 2, 2, 2]);

  // The module that stores the site is the last to load.
  await expect.poll(() => requestedUrls.join()).toContain('assets/precache-site-');
  expect(requestedUrls.join()).not.toContain('wall-forge');
  await pressKeys(page, 'Escape');
  await expect.poll(() => requestedUrls.join()).toContain('wall-forge');
});
