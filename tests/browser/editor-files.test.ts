import { expect, test } from 'vitest';
import castleSave from '../core/serialization/samples/v1-castle.json';
import keysSave from '../core/serialization/samples/v1-keys.json';
import recordings from '../core/serialization/samples/v1-recordings.json';
import { dropFile } from './support/file-transfer.ts';
import { expectText, openMap, pressKeys } from './support/page.ts';

const ROOM = ['*****', '*$  *', '*****'];

async function openEditor() {
  const options = { viewport: { width: 960, height: 540 } };
  const page = await openMap(ROOM, options, (page) =>
    page.addInitScript('navigator.storage.persist = async () => (window.isPersistent = true)'),
  );
  await pressKeys(page, 'k');
  await page.waitForSelector('#grid canvas');
  return page;
}

const expectTitle = (page, title) => expect.poll(() => page.inputValue('#draft-title')).toBe(title);

test('a reload returns to the same draft, from the editor and from playing it', async () => {
  const page = await openEditor();
  expect(await page.evaluate('window.isPersistent')).toBeUndefined();
  await page.fill('#draft-title', 'Crypt v1.5');
  await expectText(page, '#save-state', 'Saved');
  expect(await page.evaluate('window.isPersistent')).toBe(true);
  await page.reload();
  await expectTitle(page, 'Crypt v1.5');

  await page.focus('#grid');
  await pressKeys(page, 'g');
  await page.waitForSelector('#return-to-editor');
  await page.reload();
  await page.waitForSelector('#compass');
  await pressKeys(page, 'k');
  await page.fill('#draft-title', 'Crypt v1.6');
  await expectText(page, '#save-state', 'Saved');
  await page.click('[data-command=drafts]');
  await expect
    .poll(() => page.locator('#drafts .card b').allTextContents())
    .toEqual(['Crypt v1.6']);

  await pressKeys(page, 'Escape', 'x');
  const download = page.waitForEvent('download');
  await page.click('.export-option >> text=Download');
  expect((await download).suggestedFilename()).toBe('Crypt v1.6.dat');
});

test('the editor opens the map of a save or a link, and plays a castle', async () => {
  const page = await openEditor();
  await dropFile(page, JSON.stringify(keysSave, null, 2));
  await expectTitle(page, keysSave.setup.title);
  await expectText(page, '#save-state', 'Saved');
  await page.reload();
  await expectTitle(page, keysSave.setup.title);

  await dropFile(page, `Try https://example.org/${recordings.maze.link}`);
  await expect.poll(() => page.inputValue('#draft-text')).toContain('$');
  await dropFile(page, JSON.stringify(castleSave));
  await page.waitForSelector('#panel[data-topic=fight]');
  expect(await page.isVisible('#editor')).toBe(false);
});
