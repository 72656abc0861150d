import { expect, test } from 'vitest';
import {
  dragFingers,
  expectPose,
  expectText,
  getPose,
  openMap,
  openPage,
  pressKeys,
  waitForRepeatInterval,
} from './support/page.ts';
import { reloadPage, waitForSaveManager } from './support/saves.ts';
import { setSettings } from './support/settings.ts';
import { useSharedPage } from './support/shared-page.ts';
import { routeDeferredScripts } from './support/site-copies.ts';
import { serveMap } from './support/site-server.ts';

const HALL = ['******', '*$   *', '*    *', '*    *', '******'];
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const startOnPhone = useSharedPage(PHONE);
const startGame = useSharedPage();

test('a phone plays by swipes and by the buttons on screen', async () => {
  const page = await startOnPhone(HALL);
  await dragFingers(page, [180, 320, 180, 220]);
  await dragFingers(page, [180, 320, 80, 320]);
  await expectPose(page, '4,2 west');
  await page.getByRole('button', { name: 'Step forward' }).tap();
  await page.getByRole('button', { name: 'Sidestep right' }).tap();
  await expectPose(page, '3,3 west');
});

test('a pinch and a drag keep the same square under the fingers, and walk nowhere', async () => {
  const rows = ['15 15', '0 0', '6 8', ...Array(15).fill('- '.repeat(15))];
  const page = await startOnPhone(rows);
  await page.getByRole('button', { name: 'Switch view' }).tap();
  const start = await getPose(page);
  const getHeroBox = async () => {
    const { x, y, width } = await page.locator('#hero').boundingBox();
    return { x: x + width / 2, y: y + width / 2, width };
  };
  const { x, y, width } = await getHeroBox();
  const matchHeroBox = (right, down) => ({
    x: expect.closeTo(x + right, -0.5),
    y: expect.closeTo(y + down, -0.5),
    width: expect.closeTo(2 * width, -0.5),
  });
  await dragFingers(page, [x - 40, y, x - 60, y + 20], [x + 40, y, x + 100, y + 20]);
  await expect.poll(getHeroBox).toEqual(matchHeroBox(20, 20));
  await dragFingers(page, [x, y, x - 50, y - 40]);
  await expect.poll(getHeroBox).toEqual(matchHeroBox(-30, -20));
  expect(await getPose(page)).toBe(start);
  await dragFingers(page, [160, 40, 60, 40], [200, 40, 300, 40]);
  expect(await page.evaluate('visualViewport.scale')).toBe(1);

  // The tab remembers its zoom, which a pinch leaves between two steps.
  await waitForSaveManager(page);
  await reloadPage(page);
  await expect.poll(() => page.locator('#overhead').count()).toBe(1);
});

test('a mouse alone gets the buttons by clicking the view', async () => {
  const page = await startGame(HALL);
  await page.mouse.click(400, 200);
  await page.getByRole('button', { name: 'Step forward' }).click();
  await expectPose(page, '4,2 north');
});

test('a click in the overhead view walks there, and never spends a key', async () => {
  const page = await startGame(['5 3', '1 0', '0 1', '- - - W W', '- W - D -', 'W W W W W']);
  await pressKeys(page, 'm');
  const board = await page.locator('#overhead canvas').boundingBox();
  const squareSize = (await page.locator('#hero').boundingBox()).width;
  const clickSquare = (x) =>
    page.mouse.click(board.x + board.width / 2 + (x - 2) * squareSize, board.y + board.height / 2);
  await clickSquare(2);
  await expectPose(page, '2,1 south');
  await expectText(page, '#keys', '1');
  await clickSquare(4);
  await page.waitForTimeout(600);
  expect(await getPose(page)).toBe('2,1 south');
});

test('the on-screen buttons respond to Enter and Space', async () => {
  const page = await startGame(HALL);
  await setSettings(page, { buttons: 'always' });
  await page.press('#movement-pad .up', 'Enter');
  await page.press('#movement-pad .turn-left', 'Space');
  await expectPose(page, '4,2 west');
});

test('a key is rebound with its conflict explained, and settings survive a reload', async () => {
  const page = await startGame(HALL);
  await pressKeys(page, 'Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Q and E turn' }).click();
  await page.getByRole('button', { name: 'larger' }).click();
  await page.locator('fieldset[data-command=back]').getByRole('button', { name: 'Add' }).click();
  await pressKeys(page, 'm');
  await expectText(page, '.conflict', 'M already means “Overhead view”');
  await page.getByRole('button', { name: 'Use it here instead' }).click();

  await page.reload();
  await expectText(page, '#key-hints', 'QE Turn');
  await pressKeys(page, 'e', 'm', 'q', 'x');
  await expectPose(page, '3,1 north');
  await page.waitForSelector('#tally');
  expect(await page.evaluate('getComputedStyle(document.body).fontSize')).toBe('23px');
});

test('on AZERTY the hints show the letters on the keys', async () => {
  const page = await openMap(HALL, {}, (page) =>
    page.addInitScript(`
      navigator.keyboard.getLayoutMap = async () => new Map([['KeyQ', 'a'], ['KeyW', 'z'], ['KeyA', 'q']]);
      localStorage['torchstep:settings:1:keys'] = '{"turn-left":["KeyQ"],"step-left":["KeyA","j"],"forward":["KeyW"]}';
    `),
  );
  // The KeyA position types Q, which quits, so the sidestep is shown by its other key.
  await expectText(page, '#key-hints', 'Z↓ StepA→ TurnJD Sidestep');
});

test('a gamepad moves, navigates the menu and answers castle prompts', async () => {
  const { promise: editorGate, resolve: openEditorGate } = Promise.withResolvers<void>();
  const page = await openPage(await serveMap(HALL, '?seed=9'), {}, async (page) => {
    // Before the page opens, since a route can miss a request that is sent just after it is set.
    await page.route('**/open-editor-*.js', (route) => editorGate.then(() => route.continue()));
    await page.addInitScript(`
      window.pad = { connected: true, mapping: 'standard', axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })), polls: 0 };
      navigator.getGamepads = () => (pad.polls++, [null, pad]);
    `);
  });
  // The page adds its `gamepadconnected` listener after the first frame, so the event is repeated.
  await page.waitForFunction(`dispatchEvent(new Event('mockgamepadconnected')), pad.polls > 0`);
  const [A, B, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 9, 12, 13, 14, 15];
  const pressButtons = (...buttons) =>
    page.evaluate(`(async () => {
      for (const button of [${buttons}]) for (const pressed of [true, false]) {
        pad.buttons[button].pressed = pressed;
        for (const polls = pad.polls; pad.polls === polls; ) await new Promise(requestAnimationFrame);
      }
    })()`);
  // Lazy components load at any time, so this follows the focus instead of counting presses.
  const pressUntilFocused = async (button, selector) => {
    const focusedTarget = page.locator(selector).and(page.locator(':focus'));
    for (let pressCount = 0; (await focusedTarget.count()) === 0; pressCount++) {
      expect(pressCount, `presses to reach ${selector}`).toBeLessThan(8);
      await pressButtons(button);
    }
  };

  await pressButtons(UP, LEFT);
  await expectPose(page, '4,2 west');
  await pressButtons(START);
  await page.waitForSelector('.card');
  await pressUntilFocused(RIGHT, '.game-list button');
  await pressUntilFocused(DOWN, '.card:has-text("Campaign")');
  await pressUntilFocused(RIGHT, '.card:has-text("Mazes")');
  await pressUntilFocused(DOWN, '.card:has-text("The Wizard’s Castle")');
  await pressButtons(A);
  await page.waitForSelector('#panel[data-topic=hero]');
  await waitForRepeatInterval(page);
  await pressButtons(A, A, UP);
  await page.waitForSelector('#panel[data-topic=fight]');

  // The editor hides the fight, so the gamepad controls the editor instead.
  const before = await page.textContent('#log');
  await pressKeys(page, 'k');
  // Its loading placeholder takes the gamepad too.
  await page.waitForSelector('.loading-placeholder');
  await pressButtons(DOWN);
  expect(await page.textContent(':focus')).toBe('Cancel');
  openEditorGate();
  await page.waitForSelector('#editor:not([hidden])');
  await pressButtons(DOWN, 2, 3);
  expect(await page.evaluate('document.activeElement.matches("#editor :is(button, input)")')).toBe(
    true,
  );
  await page.focus('#editor [data-command=export]');
  await pressButtons(A);
  await page.waitForSelector('#export');
  await pressButtons(B);
  await page.waitForSelector('#export', { state: 'detached' });
  expect(await page.isVisible('#editor')).toBe(true);
  await pressButtons(START);
  await page.waitForSelector('#panel[data-topic=fight]');
  expect(await page.locator('#menu, #overhead').count()).toBe(0);
  expect(await page.textContent('#log')).toBe(before);

  await pressButtons(DOWN, A);
  await expect.poll(() => page.textContent('#log')).toMatch(/You (hit|miss) the dragon/);
});

test('a screen whose chunk fails to load can be cancelled, and opens once a retry succeeds', async () => {
  const page = await openMap(HALL, {}, (page) =>
    routeDeferredScripts(page, (route) => route.abort()),
  );
  const { promise: editorGate, resolve: openEditorGate } = Promise.withResolvers<void>();
  await page.route(/\/open-editor-.*\.js$/, (route) => editorGate.then(() => route.continue()));
  for (const key of ['m', 'k', 'Escape']) {
    await pressKeys(page, key);
    await page.getByRole('button', { name: 'Cancel' }).click();
  }
  openEditorGate();
  await pressKeys(page, 'ArrowUp', 'Escape');
  await expectPose(page, '4,2 north');
  await page.unrouteAll({ behavior: 'wait' });
  await page.waitForSelector('#menu');
  expect(await page.locator('.loading-placeholder:visible, #editor').count()).toBe(0);
});
