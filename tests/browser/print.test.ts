import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { expectPose, expectText, openMap, pressKeys } from './support/page.ts';

const ADVENTURE = JSON.stringify({
  torchstep: 'adventure',
  title: 'Vault',
  floors: [
    {
      map: ['#######', '#...S.#', '#######'],
      entities: [
        { kind: 'start', at: [1, 1], facing: 'east' },
        { kind: 'room', at: [2, 1], label: '1', gm: '<b>An ambush</b>' },
        { kind: 'exit', at: [5, 1] },
      ],
    },
  ],
});

test('the menu exports and prints both copies, while the game takes no keys', async () => {
  const page = await openMap([ADVENTURE]);
  const clickButton = (name) => page.getByRole('button', { name, exact: true }).click();
  await pressKeys(page, 'Escape');
  await page.click('[data-command=print]');
  await page.getByLabel('Pixels to a square').fill('30');
  await expectText(page, '#print [role=status]', '7×3 squares of 30 px');

  const [download] = await Promise.all([page.waitForEvent('download'), clickButton('PNG')]);
  expect(download.suggestedFilename()).toBe('Vault players 7x3 30px.png');
  const metadata = await sharp(readFileSync(await download.path())).metadata();
  expect(metadata).toMatchObject({ width: 210, height: 90 });
  expect(await page.textContent('#printout')).not.toContain('ambush');

  await clickButton('game master');
  await page.emulateMedia({ media: 'print' });
  await expect.poll(() => page.innerText('body')).toContain('<b>An ambush</b>');
  expect(await page.innerText('body')).not.toContain('Pixels');
  await page.emulateMedia({ media: 'screen' });

  await pressKeys(page, 'ArrowUp', 'Escape');
  await page.waitForSelector('#print', { state: 'detached' });
  await pressKeys(page, 'ArrowUp');
  await expectPose(page, '2,1 east');
});
