import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTempFile } from '../support/files.ts';
import { dropFile } from './support/file-transfer.ts';
import {
  AMBIGUOUS_MAZE,
  getLegendOption,
  getRoleButton,
  PREVIEW,
  waitForPreview,
} from './support/legend.ts';
import { expectPose, expectText, launchCli, openMap, openPage, pressKeys } from './support/page.ts';
import { listSaves, openSavesMenu, reloadPage } from './support/saves.ts';

const OPTIONS = { viewport: { width: 1000, height: 700 } };
const MAZE = ['XXXXXXX', 'XS....X', 'X.XXX.X', 'X..o.EX', 'XXXXXXX'];
const STRAY_MAZE = '*****\n*$? *\n*** *\n*****';

async function openWatchedMap(rows: string[], args: string[] = []) {
  const file = createTempFile(rows.join('\n'));
  const page = await openPage((await launchCli(undefined, [file, ...args])).url, OPTIONS);
  return { page, file };
}

/** Dispatches the click, since the page ignores a real one that closely follows another nearby. */
async function openLegend(page, scope: string) {
  await page.dispatchEvent(`${scope} .edit-legend`, 'click');
  await waitForPreview(page);
}

async function submitLegend(page) {
  await page.dispatchEvent('#legend .submit[aria-disabled=false]', 'click');
  await page.waitForSelector('#legend', { state: 'detached' });
}

test('an ambiguous maze asks until it is answered, and the answer survives a reload and a live reload', async () => {
  const { page, file } = await openWatchedMap(AMBIGUOUS_MAZE);
  await page.waitForSelector('.legend-options .card:focus');
  await reloadPage(page);
  await page.waitForSelector('.legend-options .card:focus');
  await pressKeys(page, 'Tab');
  const answer = await page.textContent('.card:focus');
  await pressKeys(page, 'Enter');
  await expectText(page, '#notices', answer);

  await reloadPage(page);
  writeFileSync(file, AMBIGUOUS_MAZE.toReversed().join('\n'));
  await expectText(page, '#notices', 'The file has changed');
  await expectText(page, '#notices', answer);
  expect(await page.locator('#legend').count()).toBe(0);
});

test('a changed role and a placed start survive a live reload, until the start is a wall', async () => {
  const { page, file } = await openWatchedMap(MAZE);
  await openLegend(page, '#notices');
  await getRoleButton(page, 'o', 'wall').click();
  const { width, height } = await page.locator(PREVIEW).boundingBox();
  // The square above the middle one.
  await page.click(PREVIEW, { position: { x: width / 2, y: height / 2 - 48 } });
  await pressKeys(page, 'ArrowRight');
  await expect
    .poll(() => getLegendOption(page))
    .toBe("--legend 'wall=X,o floor=. start=S goal=E start=(4,3)'");
  await submitLegend(page);
  await expectPose(page, '4,3 west');

  writeFileSync(file, MAZE.with(2, 'X.X.X.X').join('\n'));
  await expectText(page, '#notices', 'The file has changed');
  await expectText(page, '#notices', 'X and o as wall');
  await expectPose(page, '4,3 west');

  await pressKeys(page, 'ArrowUp');
  writeFileSync(file, MAZE.with(1, 'XS..X.X').join('\n'));
  await expectText(page, '.error', 'start (4, 3) is in a wall');
  await openLegend(page, '.error');
  await submitLegend(page);
  await expectText(page, '#notices', 'The file has changed');
  await expectText(page, '#notices', 'X and o as wall');
});

test('an invalid choice and Cancel lose nothing, and Play keeps the earlier run', async () => {
  const { page } = await openWatchedMap(MAZE, ['--legend', 'start=(3,3)']);
  await expectPose(page, '3,3 east');
  await pressKeys(page, 'ArrowUp', 'Escape');
  await openLegend(page, '#menu');
  await getRoleButton(page, '.', 'wall').click();
  await expectText(page, '.legend-status', 'is in a wall');
  expect(await getLegendOption(page)).toContain('start=(3,3)');
  await pressKeys(page, 'Escape');
  await page.waitForSelector('#legend', { state: 'detached' });
  await expectPose(page, '4,3 east');

  await pressKeys(page, 'Escape');
  await openLegend(page, '#menu');
  await page.getByLabel('Start, from the left', { exact: true }).fill('2');
  await expectText(page, '.legend-status', 'The game so far stays under Saved games');
  await submitLegend(page);
  await expectPose(page, '2,3 east');
  await openSavesMenu(page);
  await expect.poll(() => listSaves(page)).toHaveLength(1);
});

test('a stray character is overridden at startup, in a dropped file and in the editor', async () => {
  const page = await openMap([STRAY_MAZE], OPTIONS);
  await expectText(page, '#failure', 'line 2, column 3');
  await pressKeys(page, 'Enter');
  await waitForPreview(page);
  await submitLegend(page);
  await expectText(page, '#collected', '0 / 2');
  await reloadPage(page);

  // A long blank line makes the file large enough to be parsed in the worker.
  await dropFile(page, `${STRAY_MAZE.replace('? ', '?$')}\n${' '.repeat(1_300_000)}`);
  await openLegend(page, '.error');
  await submitLegend(page);
  await expectText(page, '#collected', '0 / 3');

  await pressKeys(page, 'k');
  await page.waitForSelector('#grid canvas');
  await dropFile(page, STRAY_MAZE);
  await openLegend(page, '#editor .error');
  await submitLegend(page);
  await expectText(page, '#editor .info', 'Read * as wall');
});

test('a pasted picture opens, and its colours are the tokens', async () => {
  const page = await openMap(undefined, OPTIONS);
  await page.evaluate(async (rows) => {
    const canvas = new OffscreenCanvas(4 * rows[0].length, 4 * rows.length);
    const context = canvas.getContext('2d');
    for (const [y, row] of rows.entries()) {
      for (const [x, token] of [...row].entries()) {
        context.fillStyle = token === 'X' ? 'black' : 'white';
        context.fillRect(4 * x, 4 * y, 4, 4);
      }
    }
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([await canvas.convertToBlob()], 'image.png'));
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, MAZE);
  await openLegend(page, '#notices');
  expect(await getLegendOption(page)).toBe("--legend 'wall=black floor=white'");
});
