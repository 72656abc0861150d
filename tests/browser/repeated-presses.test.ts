import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { createCastleSave } from './support/castle-saves.ts';
import { connectDevices, connectGamepad, getCenter } from './support/devices.ts';
import { expectPose, expectText, pressKeys, waitForRepeatInterval } from './support/page.ts';
import { setSettings } from './support/settings.ts';
import { useSharedPage } from './support/shared-page.ts';

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
const DOUBLE_TAP_MS = 180;

// With `buttons: 'auto'`, a key press would hide the pad and move the panels.
const startOnPhone = useSharedPage({
  ...PHONE,
  settings: { buttons: 'always' },
});
const startOnDesktop = useSharedPage();

async function openCastle(startGame = startOnPhone) {
  const page = await startGame(createCastleSave(329));
  await page.waitForSelector('#panel[data-topic=hero]');
  return page;
}

const getChoice = (page: Page, action: string) => page.locator(`[data-command="answer:${action}"]`);

/** Taps one choice, and then the same position once `nextSelector` has replaced it there. */
async function doubleTap(page: Page, selector: string, nextSelector: string) {
  const { tap } = await connectDevices(page);
  await waitForRepeatInterval(page);
  const point = await getCenter(page.locator(selector));
  await tap(point);
  await page.waitForSelector(nextSelector);
  const isCovered = await page.evaluate(
    ({ x, y }) => document.elementFromPoint(x, y).closest('button') !== null,
    point,
  );
  expect(isCovered, `a button replaces ${selector}`).toBe(true);
  await tap(point, DOUBLE_TAP_MS);
}

test('a double tap during hero creation answers one prompt, and digits stay fast', async () => {
  const page = await openCastle();
  await pressKeys(page, 'm', 'e', 'f');
  await doubleTap(page, '[data-command="answer:2"]', '#question:has-text("intelligence")');
  await pressKeys(page, '1', '5');
  await doubleTap(page, '[data-command="answer:leather"]', '#question:has-text("weapon")');
  await pressKeys(page, 's', 'n');
  await expectText(page, '#panel', 'Take 20');

  const { tap } = await connectDevices(page);
  const digit = await getCenter(getChoice(page, '1'));
  await tap(digit);
  await tap(digit, DOUBLE_TAP_MS);
  await expectText(page, '#panel', 'Take 11');
  await page.tap('[data-command=erase]');
  await pressKeys(page, '2', 'Backspace', '7');
  await expectText(page, '#panel', 'Take 17');

  await page.tap('[data-command=previous]');
  await expectText(page, '#question', 'lamp');
  await pressKeys(page, 'b');
  await expectText(page, '#log', 'You hand back a sword');
});

test('a double tap on Trade sells nothing', async () => {
  const page = await openCastle();
  await pressKeys(page, 'Enter', 'm', 's', 'a', 'd', 'd', 'd', 'd', 'm');
  await doubleTap(page, '[data-command="answer:trade"]', '#panel[data-topic=sell]');
  await pressKeys(page, 'n');
  await page.waitForSelector('#actions');
  expect(await page.textContent('#log')).not.toContain('You sell');
});

test('attacking a vendor asks first, and each quick tap in the fight is an attack', async () => {
  const page = await openCastle();
  await pressKeys(page, 'Enter', 'ArrowUp', 'a', 'a', 'a');
  await page.waitForSelector('#panel[data-topic=vendor]');
  await waitForRepeatInterval(page);
  await pressKeys(page, 'a');
  await expectText(page, '#question', 'Attack the vendor?');
  await waitForRepeatInterval(page);
  await pressKeys(page, 'a', 'n');
  await expectText(page, '#question', 'The vendor smiles');
  await pressKeys(page, 'a', 'y');

  const { tap } = await connectDevices(page);
  const point = await getCenter(page.locator('[data-topic=fight] [data-command="answer:attack"]'));
  await tap(point);
  await tap(point, DOUBLE_TAP_MS);
  await expect
    .poll(async () => (await page.textContent('#log')).match(/You (hit|miss)/g)?.length)
    .toBe(2);
});

test('an extra tap on a panel does not reach the pad that replaces it', async () => {
  const page = await openCastle();
  await pressKeys(page, 'Enter');
  const point = await getCenter(page.locator('#movement-pad .right'));
  await pressKeys(page, 'ArrowDown');
  await page.waitForSelector('#panel[data-topic=leave]');
  const { tap } = await connectDevices(page);
  await getChoice(page, 'no').click({ trial: true });
  await tap(point);
  await page.waitForSelector('#movement-pad .right');
  for (let count = 0; count < 4; count++) await tap(point, DOUBLE_TAP_MS);
  await tap(await getCenter(page.locator('#movement-pad .turn-left')), DOUBLE_TAP_MS);
  await expectPose(page, '3,7 east');
});

test('the click that ends a press on the pad does not answer the prompt that it opened', async () => {
  const page = await openCastle();
  await page.tap('[data-command="answer:ready-made"]');
  await page.waitForSelector('#movement-pad .down');
  await waitForRepeatInterval(page);
  await page.dispatchEvent('#movement-pad .down', 'pointerdown');
  await page.dispatchEvent('[data-command="answer:yes"]', 'click', { detail: 1 });
  expect(await page.getAttribute('#panel', 'data-topic')).toBe('leave');
  await page.tap('[data-command="answer:yes"]');
  await expectText(page, '#panel', 'Defeat');
});

test('the first touch after a key acts on the touched button, though it changes the layout', async () => {
  const page = await openCastle();
  await setSettings(page, { buttons: 'auto' });
  await pressKeys(page, 'm', 'e', 'f');
  await getChoice(page, '2').tap();
  await expectText(page, '#question', '6 points left');
  await page.waitForSelector('html.pointer-controls', { state: 'attached' });
});

test('a double tap on Try again does not land on Continue, nor one on Settings on a slider', async () => {
  const dungeon = ['7 1', '1 1', '3 0', '- D - - - D -'];
  const page = await startOnPhone(dungeon);
  // Continue is put over the whole view, so that the test does not depend on the layout.
  await page.addStyleTag({
    content:
      '#hud #continue { position: fixed; inset: -100vh -100vw; max-width: none; z-index: 9 }',
  });
  // Continuing is asynchronous, so the click itself is recorded.
  await page.evaluate(`window.clicks = [];
    document.addEventListener('click', ({ target }) => clicks.push(target.closest('button')?.textContent))`);
  // A stuck run is not offered, so an earlier one is left to continue.
  await pressKeys(page, 'm', 'a', 'r');
  await page.waitForSelector('#continue');
  await pressKeys(page, 'a', 'd', 'd', 'd');
  await doubleTap(page, '#stuck button:has-text("Try again")', '#continue');
  await page.getByRole('button', { name: 'Menu' }).dispatchEvent('click');
  await page.waitForSelector('#menu');
  expect(await page.evaluate('clicks')).toEqual([expect.stringContaining('Try again'), '']);

  // A slider, which follows a touch without a click, is put under the second tap on Settings.
  await page.addStyleTag({
    content:
      '#settings [aria-label=Brightness] { position: fixed; inset: 0; width: 100vw; height: 100vh; z-index: 9 }',
  });
  const { tap } = await connectDevices(page);
  await waitForRepeatInterval(page);
  const point = await getCenter(page.locator('[data-command=settings]'));
  await tap(point);
  await page.waitForSelector('#settings');
  await tap(point, DOUBLE_TAP_MS);
  expect(await page.getByLabel('Brightness').inputValue()).toBe('1');
});

test('a repeated key or gamepad button answers one prompt, and B goes back', async () => {
  const page = await openCastle(startOnDesktop);
  const { pressKey } = await connectDevices(page);
  await pressKeys(page, 'm', 'e', 'f');
  await pressKey('2', 'Digit2');
  await pressKey('2', 'Digit2', DOUBLE_TAP_MS);
  await expectText(page, '#question', '6 points left');

  const pressButtons = await connectGamepad(page);
  const [A, B] = [0, 1];
  // The first press only focuses 0.
  await pressButtons(A, A, A, A);
  await expectText(page, '#question', '6 points left. How many go to dexterity');
  await pressButtons(B);
  await expectText(page, '#question', '6 points left. How many go to intelligence');
});

test('a double click or Escape that closes an editor’s dialog does not reach the editor', async () => {
  const rows = ['*****', '*$  *', '*****'];
  const page = await startOnDesktop(rows);
  const { click, pressKey } = await connectDevices(page);
  await pressKeys(page, 'k');
  await page.click('#editor [data-command=drafts]');
  const point = await getCenter(page.getByRole('button', { name: 'Blank map' }));
  await click(point);
  await page.waitForSelector('#drafts', { state: 'detached' });
  await click(point, DOUBLE_TAP_MS);

  await page.click('#editor [data-command=export]');
  await page.waitForSelector('#export');
  await page.keyboard.down('Escape');
  await page.waitForSelector('#export', { state: 'detached' });
  await page.keyboard.up('Escape');
  await pressKey('Escape', 'Escape', DOUBLE_TAP_MS);
  expect(await page.isVisible('#editor')).toBe(true);
  expect(await page.isDisabled('#editor [data-command=undo]')).toBe(true);
});
