import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { playCastle } from '../bots/castle-play.ts';
import { createSolverBot } from '../bots/castle-solver.ts';
import { ROOT } from '../support/files.ts';
import { createCastleSave, playActions } from './support/castle-saves.ts';
import { findLayoutFaults } from './support/layout-faults.ts';
import { applyLayout, STUCK_KEYS } from './support/layout-screens.ts';
import { expectPose, expectText, openMap, pressKeys } from './support/page.ts';
import { useSharedPage } from './support/shared-page.ts';

const PHONE = {
  viewport: { width: 375, height: 553 },
  hasTouch: true,
  isMobile: true,
};

const startGame = useSharedPage({ ...PHONE, seed: 8, settings: { buttons: 'always' } });

const HALL = ['****', '*$ *', '****'];

const switchView = (page: Page) => page.tap('[aria-label="Switch view"]');

/** Opens the castle of seed 425 in the map view, one blow before the bot's first kill. */
async function openFight() {
  const { actions } = playCastle({ seed: 425 }, createSolverBot());
  const page = await startGame(
    createCastleSave(425, actions.slice(0, actions.indexOf('attack') + 1)),
  );
  await switchView(page);
  await page.waitForSelector('.rooms');
  return page;
}

const getLogOffset = (page: Page) => page.locator('#log').evaluate((log) => log.scrollTop);

test('in portrait, the map view shows a whole kill in a log that was scrolled back, and large rooms', async () => {
  const page = await openFight();
  await page.locator('#log').evaluate((log) => log.scrollBy(0, -200));
  expect(await getLogOffset(page)).toBeLessThan(-100);
  await page.tap('[data-command="answer:attack"]');
  await expectText(page, '#log .latest', 'You hit the wolf.The wolf falls dead.You pick up 748');
  expect(await getLogOffset(page)).toBe(0);

  for (const [size, textSize, minRoomPx] of [
    ['375x553', 'normal', 32],
    ['320x568', 'larger', 24],
  ] as const) {
    await applyLayout(page, size, textSize);
    expect(await page.evaluate(findLayoutFaults)).toEqual([]);
    const room = await page.locator('.rooms button').first().boundingBox();
    expect(room.width).toBeGreaterThanOrEqual(minRoomPx);
  }
});

test('in portrait, the log grows to show the longest round of a game, in both views', async () => {
  const { actions } = playCastle({ seed: 3 }, createSolverBot());
  const rounds = Map.groupBy(playActions(3, actions).log, ({ round }) => round);
  const [round, lines] = [...rounds].sort(([, a], [, b]) => b.length - a.length)[0];
  expect(lines.length).toBeGreaterThan(5);
  const page = await startGame(createCastleSave(3, actions.slice(0, round)));
  for (const view of ['#minimap', '.castle-map']) {
    await page.waitForSelector(view);
    await applyLayout(page, '375x553', 'normal');
    expect(await page.locator('#log .latest p').count()).toBe(lines.length);
    expect(await page.evaluate(findLayoutFaults)).toEqual([]);
    await switchView(page);
  }
});

test('a tap expands the log or the sheet until the next action', async () => {
  const page = await openFight();
  await switchView(page);
  const getVisibility = async () => [
    await page.locator('#log .earlier').last().isVisible(),
    (await page.locator('#sheet .name').first().boundingBox()).width > 1,
  ];
  await expect.poll(getVisibility).toEqual([false, false]);
  await page.tap('#log');
  await page.tap('#sheet');
  await expect.poll(getVisibility).toEqual([true, true]);
  await page.tap('[data-command="answer:attack"]');
  await expect.poll(getVisibility).toEqual([false, false]);
});

test('a tap on a castle room walks there, or says why it cannot', async () => {
  const page = await startGame(createCastleSave(329, ['ready-made']));
  await switchView(page);
  // Playwright would wait for an `aria-disabled` button to be enabled.
  const tapRoom = (row: number) =>
    page.tap(`[data-row="${row}"][data-column="4"]`, { force: true });
  await tapRoom(5);
  await expectText(page, '#notices', 'You know no safe way there');
  await page.tap('[data-depth="2"]');
  await tapRoom(2);
  await expectText(page, '#notices', 'You are on level 1');
  await page.tap('[data-depth="0"]');
  await tapRoom(2);
  await expectPose(page, '3,6 south');
  expect(await page.textContent('#notices')).toBe('');
});

test('a tap on a locked door walks up to it, and a second tap unlocks it', async () => {
  // The key can only lie between the start and the door.
  const page = await startGame(['5 1', '1 0', '0 0', '- - D - W']);
  await switchView(page);
  await applyLayout(page, '375x553', 'normal');
  const board = await page.locator('.board').boundingBox();
  const { width } = await page.locator('#hero').boundingBox();
  const tapSquare = (x: number) =>
    page.touchscreen.tap(board.x + board.width / 2 + (x - 2) * width, board.y + board.height / 2);
  await tapSquare(3);
  await expectText(page, '#notices', 'A locked door is in the way');
  await tapSquare(1);
  await expectText(page, '#keys', '1');
  await tapSquare(2);
  await expectText(page, '#notices', 'Tap it again');
  await expectPose(page, '1,0 east');
  // Longer than a double tap.
  await page.waitForTimeout(600);
  await tapSquare(2);
  await expectPose(page, '2,0 east');
  await expectText(page, '#keys', '0');
});

test('the stuck notice stays dismissed until the player is stuck again', async () => {
  const page = await startGame([readFileSync(join(ROOT, 'dungeons/d0.txt'), 'utf8')]);
  await pressKeys(page, 'm', ...STUCK_KEYS);
  await page.tap('#stuck [aria-label=Dismiss]');
  await pressKeys(page, 's');
  await expectPose(page, '7,3 south');
  expect(await page.locator('#stuck').count()).toBe(0);
  await pressKeys(page, 'r', ...STUCK_KEYS);
  await page.waitForSelector('#stuck');
});

test.each([
  ['first on a touch screen', () => startGame(HALL), 0],
  ['last with a mouse', () => openMap(HALL), -1],
])('the help explains touch, %s', async (_name, openGame, index) => {
  const page = await openGame();
  await pressKeys(page, 'h');
  await page.waitForSelector('#help');
  expect((await page.locator('#help table').allTextContents()).at(index)).toMatch(
    /^Touch.*Swipe.*buttons.*Tap a square.*pinch/,
  );
});
