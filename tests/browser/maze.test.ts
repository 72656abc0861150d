import { expect, test } from 'vitest';
import {
  expectPose,
  expectText,
  getPose,
  launchCli,
  openMap,
  openPage,
  pressKeys,
} from './support/page.ts';
import { useSharedPage } from './support/shared-page.ts';

const MAZE = ['******', '*$ $$*', '* ** *', '*   $*', '*    *', '******'];

const startGame = useSharedPage({ hasMotion: true });

test('walk, bump, collect, reset, collect again and quit: the counts are on screen and in the terminal', async () => {
  const cli = await launchCli(MAZE);
  const page = await openPage(cli.url, { hasMotion: true });
  await expectPose(page, '4,1 north');
  await expectText(page, '#collected', '0 / 4');

  await pressKeys(page, 'ArrowUp', 'Numpad8', 'w', 'ArrowUp');
  await expectPose(page, '4,4 north');
  await pressKeys(page, 'ArrowLeft', 'ArrowUp');
  await expectPose(page, '3,4 west');
  await expectText(page, '#collected', '3 / 4');

  await pressKeys(page, 'R');
  await expectPose(page, '4,1 north');
  await expectText(page, '#collected', '0 / 4');
  await pressKeys(page, 'a', 'ArrowUp', 'd', 'ArrowDown', 'Numpad6');
  await expectPose(page, '4,1 east');

  await pressKeys(page, 'q');
  await expectText(page, '#tally', 'Treasures collected since start: 4');
  await expectText(page, '#tally', 'Treasures collected since last reset: 1');
  expect(await cli.exited).toBe(0);
  expect(cli.getOutput()).toContain(
    'Treasures collected since start: 4\nTreasures collected since last reset: 1\n',
  );

  // The server has exited, and the game can still be resumed, finished and played again.
  await pressKeys(page, 'Escape', 'a', 'a', 'a', 'ArrowLeft', 'ArrowUp', 'a', 'a', 'a');
  await expectText(page, '#notices', 'Every treasure is yours!');
  await pressKeys(page, 'q');
  await page.getByRole('button', { name: 'Play again' }).click();
  await expectPose(page, '4,1 north');
  await pressKeys(page, 'q');
  await expectText(page, '#tally', 'since start: 7');
});

test('a held key repeats the step, and stops on release', async () => {
  const page = await startGame(['***', ...Array(400).fill('* *'), '***']);
  const getRow = async () => Number(await page.locator('#compass').getAttribute('data-y'));
  await page.keyboard.down('ArrowUp');
  await expect.poll(getRow).toBeGreaterThan(5);
  await page.keyboard.up('ArrowUp');
  const poseAtRelease = await getPose(page);
  await page.waitForTimeout(800);
  expect(await getPose(page)).toBe(poseAtRelease);
});

test('reaching the goal wins the maze, and a reload and a reset keep the goal', async () => {
  const page = await startGame(['######', '#S E #', '######']);
  await expectText(page, '#goal', 'Find goal');
  expect(await page.locator('#collected').count()).toBe(0);
  await pressKeys(page, 'ArrowUp', 'ArrowUp');
  await expectText(page, '#notices', 'You have reached the goal!');

  await page.reload();
  await expectPose(page, '3,1 east');
  await expectText(page, '#goal', 'Reached');
  await pressKeys(page, 'r');
  await expectText(page, '#goal', 'Find goal');
});

test('a page whose map is invalid or missing shows an error', async () => {
  const page = await openMap(['***', '*?*', '***']);
  await expectText(page, '#failure', 'dungeon.dat, line 2, column 2');
  await page.route('**/dungeon.dat', (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await expectText(page, '#failure', 'dungeon.dat could not be loaded');
});

test('on a static host, Q logs the counts to the console, from the settings, create and help screens', async () => {
  const lines = [];
  const page = await openMap(MAZE, {}, (blankPage) =>
    blankPage.on('console', (message) => lines.push(message.text())),
  );
  await pressKeys(page, 'ArrowUp');
  for (const screen of ['settings', 'create', 'help']) {
    await pressKeys(page, 'Escape');
    await page.click(`#menu [data-command=${screen}]`);
    await page.waitForSelector(`#${screen}`);
    await pressKeys(page, 'q');
    await expectText(page, '#tally', 'since start: 1');
    await expect.poll(() => lines.splice(0)).toContain('Treasures collected since start: 1');
    await pressKeys(page, 'Escape');
    await page.waitForSelector('#tally', { state: 'detached' });
  }
});
