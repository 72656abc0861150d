import { expect, test } from 'vitest';
import { connectDevices, connectGamepad } from './support/devices.ts';
import { expectPose, expectText, pressKeys, waitForRepeatInterval } from './support/page.ts';
import { useSharedPage } from './support/shared-page.ts';

const HALL = ['******', '*$   *', '*    *', '*    *', '******'];

const startGame = useSharedPage();
const openHall = () => startGame(HALL);

test('on AZERTY, Q asks once what it means, and the choice survives a reload', async () => {
  const page = await openHall();
  const { pressKey } = await connectDevices(page);
  await pressKey('q', 'KeyA');
  await expectText(page, '#layout', 'is on X');
  await page.getByRole('button', { name: 'Sidestep left' }).click();
  await page.reload();
  await expectPose(page, '4,1 north');
  await pressKey('q', 'KeyA');
  await expectPose(page, '3,1 north');

  await page.evaluate(`localStorage.removeItem('torchstep:settings:1:keys')`);
  await page.reload();
  await page.waitForSelector('#compass');
  await pressKey('q', 'KeyA');
  await page.getByRole('button', { name: 'End the game' }).click();
  await page.getByRole('button', { name: 'Resume' }).click();
  await pressKey('q', 'KeyA');
  await page.waitForSelector('#tally');
});

test('a right-click or Cmd releases a held key, and an axis that rests off center causes no turn', async () => {
  const page = await openHall();
  await connectGamepad(page, -1);
  await expectPose(page, '4,1 north');
  // Sent in one task, so that the key cannot repeat first. Neither is followed by a keyup.
  for (const [interruption, key, expectedPose] of [
    [`new MouseEvent('contextmenu')`, 'a', '3,1 north'],
    [`new KeyboardEvent('keydown', { key: 'Meta', metaKey: true })`, 'w', '3,2 north'],
  ]) {
    await page.evaluate(`(async () => {
      dispatchEvent(new KeyboardEvent('keydown', { key: '${key}' }));
      dispatchEvent(${interruption});
      const endMs = performance.now() + 600;
      for (let frames = 0; frames < 10 || performance.now() < endMs; frames++)
        await new Promise(requestAnimationFrame);
    })()`);
    await expectPose(page, expectedPose);
  }
});

test('one row at a time listens for a key, and a conflicting Q never quits', async () => {
  const page = await openHall();
  await pressKeys(page, 'Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  // As in Safari, which does not focus a clicked button.
  await page.waitForSelector('#settings');
  await page.evaluate(
    `document.querySelector('#settings').addEventListener('mousedown', (event) => event.preventDefault())`,
  );
  for (const command of ['forward', 'back'])
    await page.click(`fieldset[data-command=${command}] button:text("Add")`);
  expect(await page.getByText('Press a key').count()).toBe(1);

  await pressKeys(page, 'q');
  await waitForRepeatInterval(page);
  await pressKeys(page, 'q');
  expect(await page.locator('#tally').count()).toBe(0);
  await expectText(page, '[data-command=back] .conflict', 'Q already means');
  await pressKeys(page, 'Escape');
  expect(await page.locator('.conflict').count()).toBe(0);
  expect(await page.isVisible('#settings')).toBe(true);
});
