import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DONJON, ONE_PAGE } from '../formats/import/import-samples.ts';
import { createTempFile } from '../support/files.ts';
import { dropFile } from './support/file-transfer.ts';
import { expectText, launchCli, openMap, openPage, pressKeys } from './support/page.ts';
import { reloadPage } from './support/saves.ts';

const OPTIONS = { viewport: { width: 1000, height: 700 } };

test('a served dungeon offers its choices across a reload, and its adventure follows the file', async () => {
  const file = createTempFile(JSON.stringify(DONJON));
  const page = await openPage((await launchCli(undefined, [file])).url, OPTIONS);
  await expectText(page, '#import .report', '2 keys');
  await reloadPage(page);
  await page.waitForSelector('[data-choice=table]:focus');
  await pressKeys(page, 'Enter');
  await page.waitForSelector('#gm-screen');
  const tableUrl = page.url();
  await page.getByRole('button', { name: 'Leave' }).click();
  await page.click('[data-choice=continue]:focus');
  await page.waitForURL(tableUrl);
  await page.getByRole('button', { name: 'Leave' }).click();
  await page.click('[data-choice=adventure]');
  await expectText(page, '#inscription', 'Smugglers dug it.');

  writeFileSync(file, JSON.stringify({ ...DONJON, details: { history: '<b>Moles</b> dug it.' } }));
  await expectText(page, '#inscription', '<b>Moles</b> dug it.');
  expect(await page.locator('#import').count()).toBe(0);
});

test('a dropped dungeon plays as a key dungeon when its dialog is closed', async () => {
  const page = await openMap(['****', '*$ *', '****'], OPTIONS);
  await dropFile(page, JSON.stringify(ONE_PAGE), 'chapel.json');
  await expectText(page, '#import h1', 'Heron Chapel');
  await pressKeys(page, 'Escape');
  await expectText(page, '#notices', 'Added 1 gem');
  await reloadPage(page);
  await expect.poll(() => page.title()).toContain('chapel.json');
  expect(await page.locator('#import').count()).toBe(0);
});
