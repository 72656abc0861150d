import { writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { test } from 'vitest';
import { createTempFile } from '../support/files.ts';
import { expectPose, expectText, launchCli, openPage, pressKeys } from './support/page.ts';
import { reloadPage } from './support/saves.ts';

const expectEnvironment = (page: Page, scope: string, name: string) =>
  expectText(page, `${scope} .segments [aria-pressed=true]`, name);

test('the environment of the flag, the menu and the editor lasts through reloads and links', async () => {
  const file = createTempFile('*****\n*$  *\n*** *\n*****');
  const { url } = await launchCli(undefined, [file, '--environment', 'flooded-cave']);
  const page = await openPage(url, {
    viewport: { width: 960, height: 540 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await pressKeys(page, 'ArrowUp', 'Escape');
  await expectEnvironment(page, '#menu', 'Flooded cave');
  await page.getByRole('button', { name: 'Ossuary' }).click();
  await reloadPage(page);
  await expectPose(page, '3,2 north');
  writeFileSync(file, '*****\n*$$ *\n*** *\n*****');
  await expectText(page, '#collected', '0 / 2');
  await pressKeys(page, 'Escape');
  await expectEnvironment(page, '#menu', 'Ossuary');
  await page.click('text=Copy link');
  await expectText(page, '#share-status', 'Link copied');

  await page.goto(await page.evaluate('navigator.clipboard.readText()'));
  await expectPose(page, '3,1 north');
  await pressKeys(page, 'k');
  await expectEnvironment(page, '#editor', 'Ossuary');
  await page.getByRole('button', { name: 'Forge' }).click();
  await expectText(page, '#save-state', 'Saved');
  await page.reload();
  await expectEnvironment(page, '#editor', 'Forge');
  await page.click('#editor [data-command=play]');
  await page.waitForSelector('#return-to-editor');
  await pressKeys(page, 'Escape');
  await expectEnvironment(page, '#menu', 'Forge');
});
