import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { pressKeys } from './page.ts';

export const waitForSaveManager = (page: Page) =>
  page.waitForSelector('#saves-banner', { state: 'attached' });

export async function reloadPage(page: Page) {
  await page.reload();
  await waitForSaveManager(page);
}

/** Opens `url` in a new tab that shares the storage of `page`. */
export async function openTab(page: Page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await waitForSaveManager(tab);
  return tab;
}

export async function openSavesMenu(page: Page) {
  await pressKeys(page, 'Escape');
  await page.getByRole('button', { name: 'Saved games' }).click();
  await page.waitForSelector('#saves');
}

export const listSaves = (page: Page) => page.locator('#saves li .card').allTextContents();

/** Clicks `buttonSelector`, and returns the download in the form that `setInputFiles` takes. */
export async function downloadFile(page: Page, buttonSelector: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(buttonSelector)]);
  const buffer = readFileSync(await download.path());
  return { name: download.suggestedFilename(), mimeType: 'application/json', buffer };
}

export async function importFile(page: Page, file) {
  await openSavesMenu(page);
  await page.setInputFiles('#saves input', file);
}
