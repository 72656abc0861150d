import type { Page } from 'playwright-core';

export const dropFile = (page: Page, text: string, name = 'dropped.txt') =>
  page.evaluate(
    ([content, fileName]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], fileName));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [text, name],
  );

export const pasteText = (page: Page, text: string) =>
  page.evaluate((content) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', content);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

let dropCount = 0;

/** Drops a map or a save of `text`, and waits until it is in play. */
export async function startDroppedGame(page: Page, text: string) {
  // The page sets its title when its frame loop starts, and again for each game.
  const waitForTitle = () =>
    page.waitForFunction(() => document.title.endsWith('· Torchstep'), null, { polling: 20 });
  await waitForTitle();
  await page.evaluate(`document.title = 'Torchstep'`);
  // An earlier run of the same name would be offered to continue.
  await dropFile(page, text, `map-${++dropCount}.dat`);
  await waitForTitle();
}
