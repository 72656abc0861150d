import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dedentMap } from '../games/crawl/crawl-fixture.ts';
import { THIN_WALL_MAZE } from '../games/crawl/protocol/protocol-fixture.ts';
import { startServer } from '../support/cli.ts';
import { createTempDirectory } from '../support/files.ts';
import { findAxeViolations } from './support/axe.ts';
import { pasteText } from './support/file-transfer.ts';
import { expectPose, expectText, launchCli, openPage, pressKeys } from './support/page.ts';
import { serveMap } from './support/site-server.ts';

const MAZE = dedentMap(THIN_WALL_MAZE);
const SOLVER = String.raw`console.log('setColor 0 0 G\nmoveForward 2\nturnRight\nmoveForward\nturnRight\nmoveForward');`;

test('a program is watched, rerun on a save, sought, reloaded and shared', async () => {
  const cwd = createTempDirectory({ 'maze.map': MAZE, 'solver.js': 'throw new Error("<b>x</b>")' });
  const cli = await startServer(
    ['run', 'maze.map', '--port', '0', '--no-open', '--', process.execPath, 'solver.js'],
    { cwd },
  );
  onTestFinished(async () => void (await cli.stop()));
  const page = await openPage(cli.url, { permissions: ['clipboard-read', 'clipboard-write'] });
  await expectText(page, '#watch-result', 'The program crashed');
  await expectText(page, '#watch-log', 'Error: <b>x</b>');

  writeFileSync(join(cwd, 'solver.js'), SOLVER);
  await expectText(page, '#playback', 'Solved');
  await pressKeys(page, 'End');
  await expectText(page, '#watch-result', 'The shortest route is 4 steps');
  expect(await findAxeViolations(page)).toEqual([]);
  await page.getByRole('slider', { name: 'Timeline' }).fill('2');
  await pressKeys(page, 'ArrowLeft');
  await expectPose(page, '1,3 north');
  await page.reload();
  await expectPose(page, '1,3 north');
  await expectText(page, '[data-command=pause]', 'Play');

  await pressKeys(page, 's');
  await expectText(page, '#watch-share', 'Link copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto((await serveMap()) + new URL(link).hash);
  await expectText(page, '#playback', 'solver.js · Solved');
  await pressKeys(page, 'End');
  await expectPose(page, '3,3 south');
});

test('pasted moves play in cells on a phone, survive a reload and save nothing', async () => {
  const cli = await launchCli([MAZE]);
  const page = await openPage(cli.url, {
    viewport: { width: 390, height: 780 },
    hasTouch: true,
    isMobile: true,
  });
  await pasteText(page, 'north, nrth, east');
  await expectText(page, '#notices', 'Pasted moves, line 1, column 8: Unknown move "nrth"');
  await pasteText(page, 'NNES');
  await page.getByRole('button', { name: '16×' }).tap();
  await expectText(page, '#watch-result', 'The list wins at move 4 of 4');
  await page.getByRole('button', { name: 'Back' }).tap();
  await page.reload();
  await expectPose(page, '3,5 south');
  await page.goto(cli.url);
  await expectPose(page, '1,1 north');
  expect(await page.locator('#continue, #playback').count()).toBe(0);
  await cli.stop();
  expect(cli.getOutput()).toContain('since start: 0');
});
