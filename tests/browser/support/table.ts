import type { Page } from 'playwright-core';

/** Starts a table on the active game from the menu. `page` becomes the game master's window. */
export async function startTableFromMenu(page: Page) {
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Table', exact: true }).click();
  await page.getByRole('button', { name: /^Run “/ }).click();
  await page.waitForSelector('#gm-screen');
}

export async function openPlayersWindow(gmPage: Page) {
  const [playersPage] = await Promise.all([
    gmPage.context().waitForEvent('page'),
    gmPage.getByRole('button', { name: 'Open the players’ window' }).click(),
  ]);
  await playersPage.waitForSelector('#compass');
  return playersPage;
}
