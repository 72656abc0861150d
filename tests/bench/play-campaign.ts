import type { Page } from 'playwright-core';
import { KEY_BINDINGS } from '../../assets/theme/keys.ts';
import solutions from '../../dungeons/campaign/solutions.json' with { type: 'json' };
import { dispatchKeys } from './memory-usage.ts';

const BINDINGS = [...KEY_BINDINGS.walk, ...KEY_BINDINGS.game, ...KEY_BINDINGS.adventure];
const getKey = (move: string) => BINDINGS.find(({ command }) => command === move).keys[0];

/** Plays every chapter's recorded win, from the list of chapters to the ending. */
export async function playCampaign(page: Page) {
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Chapters$/ }).dispatchEvent('click');
  await page.locator('.chapter').first().dispatchEvent('click');
  for (const [index, { win }] of Object.values(solutions).entries()) {
    await page.waitForFunction(
      (number) => new RegExp(`Chapter ${number}\\b`).test(document.title),
      index + 1,
    );
    await dispatchKeys(page, win.split(' ').map(getKey), 1);
    await page.locator('#summary [data-command=confirm]').dispatchEvent('click');
  }
  // Not `waitForSelector`, whose handle would keep the element alive.
  await page.locator('#ending').waitFor();
}
