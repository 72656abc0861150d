import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replayMoves } from '../games/adventure/replay-moves.ts';
import { createRoomSource } from '../games/adventure/room-source.ts';
import { createTempFile } from '../support/files.ts';
import { CHAPTER_SOLUTIONS, pressMoves } from './support/adventure.ts';
import { connectGamepad } from './support/devices.ts';
import {
  expectPose,
  expectText,
  getPose,
  launchCli,
  openMap,
  openPage,
  pressKeys,
  waitForRepeatInterval,
} from './support/page.ts';
import { reloadPage } from './support/saves.ts';
import { serveMap } from './support/site-server.ts';

const [{ source, moves }] = CHAPTER_SOLUTIONS;

/** Returns the shortest prefix of `moves` after which waiting is fatal, and the waits. */
function findFatalWaits() {
  const waits = Array(12).fill('wait');
  const length = moves.findIndex(
    (_, index) => replayMoves(source, [...moves.slice(0, index), ...waits]).outcome === 'dead',
  );
  const prefix = moves.slice(0, length);
  const [before, after] = [prefix, [...prefix, ...waits]].map((list) => replayMoves(source, list));
  return { prefix, waits: waits.slice(0, after.turnCount - before.turnCount) };
}

test('chapter 1 is won by keys, after a death, a reload and undos', async () => {
  const { prefix, waits } = findFatalWaits();
  const page = await openPage(await serveMap(undefined, '?game=campaign'), {
    settings: { speed: 'instant' },
  });
  await pressMoves(page, [...prefix, ...waits]);
  await expectText(page, '#hint', 'You have died.');
  await expectText(page, '#hint', 'Rewind to turn');

  await reloadPage(page);
  await expectText(page, '#hint', 'You have died.');
  await pressMoves(page, [...waits.map(() => 'undo'), ...moves.slice(prefix.length)]);
  await expectText(page, '#summary-turns', String(replayMoves(source, moves).turnCount));

  await waitForRepeatInterval(page);
  await pressKeys(page, 'Enter');
  await expect.poll(() => page.title()).toContain('Chapter 2');
  await pressKeys(page, 'Escape');
  await expectText(page, '.card:has-text("Campaign")', 'Chapter 2');
});

test('a held key stops at a threat, an edit keeps the moves, and a hint plays itself', async () => {
  const file = createTempFile(createRoomSource(['@........oE']));
  const page = await openPage((await launchCli(undefined, [file])).url, { hasMotion: true });
  await page.keyboard.down('ArrowUp');
  await expectText(page, '#messages', 'The orc wakes.');
  await page.waitForTimeout(500);
  await page.keyboard.up('ArrowUp');
  await expectPose(page, '4,0 east');

  writeFileSync(file, createRoomSource(['@.$.....E']));
  await expectText(page, '#notices', 'Your moves have been replayed');
  await expectText(page, '#collected', '1/1');
  await page.keyboard.down('z');
  await expectPose(page, '0,0 east');
  await page.keyboard.up('z');

  for (const text of ['Look at the treasure: 2 ahead.', 'Take the treasure']) {
    await pressKeys(page, 'i');
    await expectText(page, '#hint', text);
  }
  await pressKeys(page, 'i');
  await expectPose(page, '2,0 east');
  await reloadPage(page);
  await expectText(page, '#hinted', 'A run with hints sets no best result.');
});

test('an imported file is played by tap and gamepad, and its link and tally are right', async () => {
  const page = await openMap(undefined, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const text = createRoomSource(['@$...PG..E'], {}, { items: ['stone'] });
  await pressKeys(page, 'Escape');
  await page.setInputFiles('.commands input', createTempFile(text, 'room.yaml'));
  await expectPose(page, '0,0 east');
  await pressKeys(page, 'ArrowUp', 'z', 'm');
  const { x, y, width, height } = await page.locator('#overhead #hero').boundingBox();
  await waitForRepeatInterval(page);
  await page.mouse.click(x + 5.5 * width, y + height / 2);
  await expectText(page, '#messages', 'A gate opens: 1 east.');

  const pressButtons = await connectGamepad(page);
  const [B, X, LT, RT] = [1, 2, 6, 7];
  await pressButtons(X, B, LT, LT, RT);
  await expectText(page, '#turn-count', '6');
  await expectText(page, '#narrator', 'Stone: here.');
  await pressKeys(page, 'q');
  await expectText(page, '#since-start', '1');

  await pressKeys(page, 'Escape', 'Escape');
  await page.click('text=Copy link');
  await page.waitForSelector('#share-status p');
  const otherPage = await openPage(await page.evaluate('navigator.clipboard.readText()'));
  await expectText(otherPage, '#collected', '0/1');
});

test('a large file is parsed in a worker when it is opened, edited and resumed', async () => {
  const createSource = (row) => createRoomSource([row, ...Array(40).fill('$'.repeat(row.length))]);
  const row = `@${'.'.repeat(38)}E`;
  const file = createTempFile(createSource(row));
  let workerCount = 0;
  const page = await openPage((await launchCli(undefined, [file])).url, {}, (newPage) =>
    newPage.on('worker', () => workerCount++),
  );
  await pressKeys(page, 'ArrowUp');
  await expectPose(page, '1,40 east');
  expect(workerCount).toBe(1);
  writeFileSync(file, createSource(row.replace('.', '$')));
  await expectText(page, '#collected', '1/1601');
  expect(workerCount).toBe(2);
  await reloadPage(page);
  await expectText(page, '#collected', '1/1601');
  expect(workerCount).toBeGreaterThan(2);
});

test('the overhead view turns on the spot, and steps without turning', async () => {
  const room = createRoomSource(['...', '.*.', 'E..'], {
    '*': [{ kind: 'start', facing: 'north' }],
  });
  const page = await openMap([room]);
  await pressKeys(page, 'm');
  await page.waitForSelector('#overhead');
  const getSquare = async () => (await getPose(page)).split(' ')[0].split(',').map(Number);
  const [x, y] = await getSquare();
  await pressKeys(page, '9');
  await expectPose(page, `${x},${y} east`);
  await pressKeys(page, 'l');
  await expectText(page, '#narrator', 'Facing east, locked.');
  await pressKeys(page, 'ArrowUp');
  await expectPose(page, `${x},${y + 1} east`);
  await page.click('[data-command=lock-facing]');
  await pressKeys(page, 'ArrowLeft');
  await expectPose(page, `${x - 1},${y + 1} west`);
});
