import { expect, test } from 'vitest';
import solutions from '../../dungeons/campaign/solutions.json';
import { dispatchMoves } from './support/adventure.ts';
import { findAxeViolations } from './support/axe.ts';
import { connectDevices, connectGamepad, getCenter } from './support/devices.ts';
import { findLayoutFaults } from './support/layout-faults.ts';
import { applyLayout } from './support/layout-screens.ts';
import { expectText, openMap, openPage, pressKeys, waitForRepeatInterval } from './support/page.ts';
import { downloadFile, reloadPage } from './support/saves.ts';
import { serveMap } from './support/site-server.ts';

const OPTIONS = {
  hasTouch: true,
  isMobile: true,
  settings: { speed: 'instant' },
  permissions: ['clipboard-read', 'clipboard-write'],
} as const;

const { par, win } = solutions['12-possession'];

async function expectUsableScreen(page, selector) {
  await page.waitForSelector(selector);
  for (const size of ['320x568', '568x320']) {
    await applyLayout(page, size, 'larger');
    expect(await page.evaluate(`(${findLayoutFaults})()`), `${selector}, ${size}`).toEqual([]);
  }
  expect(await findAxeViolations(page), selector).toEqual([]);
}

const clickButton = (page, name) => page.getByRole('button', { name }).dispatchEvent('click');

test('a newcomer is invited, continues, reaches the ending and shares the run and the progress', async () => {
  const url = await serveMap();
  const page = await openPage(url, OPTIONS);
  await expectUsableScreen(page, '#offer');
  await pressKeys(page, 'Enter');
  await expectText(page, '#adventure-title', 'Chapter 1: The Writ');
  await pressKeys(page, 'Escape');
  await clickButton(page, /^Chapters$/);
  await clickButton(page, /Possession/);
  await expect.poll(() => page.title()).toContain('Chapter 12');
  const moves = win.split(' ');
  await dispatchMoves(page, moves.slice(0, 10));

  await page.goto(`${url}?game=campaign`);
  await page.waitForSelector('#turn-count');
  await dispatchMoves(page, moves.slice(10));
  await expectText(page, '#summary-turns', String(par));
  await clickButton(page, 'Share this run');
  await expectUsableScreen(page, '#summary #share-status p');
  const link = await page.evaluate('navigator.clipboard.readText()');

  const devices = await connectDevices(page);
  const point = await getCenter(page.locator('#summary [data-command=confirm]'));
  await devices.tap(point);
  await page.waitForSelector('#ending');
  // Whatever lies under the second tap, it must not lead on.
  await page.addStyleTag({ content: '.covering button { position: fixed; inset: 0 }' });
  await page.evaluate('ending.classList.add("covering")');
  await devices.tap(point, 150);
  await page.evaluate('ending.classList.remove("covering")');
  await expectUsableScreen(page, '#ending');
  await clickButton(page, 'Chapters');
  await expectText(page, '.chapter:has-text("Possession")', `Best ${par}`);
  const totals = await page.textContent('#campaign-totals');
  const file = await downloadFile(page, '[aria-label="Export progress"]');

  const friendPage = await openPage(link, OPTIONS);
  await reloadPage(friendPage);
  await expectText(friendPage, '#playback', `won in ${par} turns`);
  await pressKeys(friendPage, 'p');
  await expectUsableScreen(friendPage, '#playback');
  await friendPage.evaluate(`for (let count = 0; count < ${moves.length}; count++)
    document.querySelector('[data-command=next-move]')?.click()`);
  await expectText(friendPage, '#turn-count', String(par));
  await pressKeys(friendPage, 'b');
  await expectText(friendPage, '#target-score', `${par} turns`);
  await pressKeys(friendPage, 'Escape');
  await clickButton(friendPage, 'Saved games');
  await expectText(friendPage, '#saves', 'None yet');
  await clickButton(friendPage, /^Chapters$/);
  await expectText(friendPage, '#campaign-totals', '0 of 36 marks');
  await friendPage.setInputFiles('#chapters input', file);
  await expectText(friendPage, '#notices', 'You have finished 1 of 12 chapters');
  await pressKeys(friendPage, 'Escape');
  await clickButton(friendPage, /^Chapters$/);
  await expectText(friendPage, '#campaign-totals', totals);
});

test('a won maze is shared and offers the next, and a user’s map has no invitation', async () => {
  const page = await openMap(['3 1', '0 1', '0 0', '- - W'], OPTIONS);
  await pressKeys(page, 'Escape');
  await page.waitForSelector('#menu .card');
  await pressKeys(page, 'Escape', 'm');
  expect(await page.locator('#offer').count()).toBe(0);
  await pressKeys(page, 'd', 'Escape');
  await clickButton(page, 'Share this run');
  await page.waitForSelector('#share-status p');
  const link: string = await page.evaluate('navigator.clipboard.readText()');
  await pressKeys(page, 'Escape');
  await expectText(page, '#offer', 'The Pillared Halls');
  await waitForRepeatInterval(page);
  await (await connectGamepad(page))(0);
  await expectText(page, '#notices', 'The Pillared HallsWalk the maze');
  await pressKeys(page, 'Escape');
  await page.waitForSelector('#menu .card');
  expect(await page.locator('#menu .edit-legend').count(), 'a bundled map').toBe(0);

  await page.goto(link.slice(0, -10));
  await expectText(page, '#notices', 'The link is cut off or damaged');
  await page.goto(link);
  await expectText(page, '#collected', '1 / 1');
  await pressKeys(page, 'q');
  await expect.poll(() => page.textContent('#since-start')).toBe('1');
});
