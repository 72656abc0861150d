import { once } from 'node:events';
import { renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createTempDirectory, createTempFile } from '../support/files.ts';
import {
  connectClient,
  expectTreasureCounts,
  launchWithClient,
  MAZE,
  OTHER_MAZE,
} from './fake-client.ts';

const INVALID_MAZE = '*****\n*$ ?*\n*****\n';

test.for(
  Object.entries({
    'in place': async (file) => writeFileSync(file, OTHER_MAZE),
    'by renaming a temporary file': async (file) => {
      writeFileSync(`${file}.tmp`, OTHER_MAZE);
      renameSync(`${file}.tmp`, file);
    },
    'by emptying it first': async (file) => {
      writeFileSync(file, '');
      await sleep(200);
      writeFileSync(file, OTHER_MAZE);
    },
    'by moving it away first': async (file) => {
      renameSync(file, `${file}~`);
      await sleep(200);
      writeFileSync(file, OTHER_MAZE);
    },
  }),
)('saving %s sends the new map and no error, and so does the next save', async ([, save]) => {
  const file = createTempFile(MAZE);
  const game = await launchWithClient([file]);
  const { updates } = game.watchMap();
  await save(file);
  await expect.poll(() => updates).toEqual([{ map: OTHER_MAZE }]);
  writeFileSync(file, MAZE);
  await expect.poll(() => updates).toEqual([{ map: OTHER_MAZE }, { map: MAZE }]);
  expect(game.getOutput()).not.toContain('torchstep:');
});

test('an invalid file is reported to the client and the terminal, and the last valid map is kept', async () => {
  const cwd = createTempDirectory({ 'dungeon.dat': MAZE });
  const game = await launchWithClient([], { cwd });
  const { updates } = game.watchMap();
  const error = { problem: expect.stringContaining('dungeon.dat, line 2, column 4') };
  writeFileSync(join(cwd, 'dungeon.dat'), INVALID_MAZE);
  await expect.poll(() => updates).toEqual([error]);
  await expect.poll(game.getOutput).toContain(`torchstep: ${updates[0].problem}`);

  const secondClient = await connectClient(game.url);
  expect(secondClient.map).toBe(MAZE);
  const secondWatcher = secondClient.watchMap();
  await expect.poll(() => secondWatcher.updates).toEqual([error]);

  rmSync(join(cwd, 'dungeon.dat'));
  const missingError = { problem: expect.stringContaining('no such file') };
  await expect.poll(() => updates).toEqual([error, missingError]);
  writeFileSync(join(cwd, 'dungeon.dat'), MAZE);
  await expect.poll(() => updates).toEqual([error, missingError, { map: MAZE }]);
});

test('a client that connects or starts watching just after a write receives it', async () => {
  const file = createTempFile(MAZE);
  const game = await launchWithClient([file]);
  writeFileSync(file, OTHER_MAZE);
  expect((await connectClient(game.url)).map).toBe(OTHER_MAZE);
  const { updates } = game.watchMap();
  await expect.poll(() => updates).toEqual([{ map: OTHER_MAZE }]);
});

test('a write with identical content keeps the revision', async () => {
  const file = createTempFile(MAZE);
  const game = await launchWithClient([file]);
  writeFileSync(file, MAZE);
  expect((await connectClient(game.url)).launch).toEqual(game.launch);
});

test.skipIf(process.platform === 'win32')('the watcher follows a symlink', async () => {
  const [file, link] = [createTempFile(MAZE), join(createTempDirectory(), 'link.dat')];
  symlinkSync(file, link);
  const { updates } = (await launchWithClient([link])).watchMap();
  writeFileSync(file, OTHER_MAZE);
  await expect.poll(() => updates).toEqual([{ map: OTHER_MAZE }]);
});

test('a quit exits even with open WebSockets', async () => {
  const game = await launchWithClient([createTempFile(MAZE)]);
  await once(game.watchMap().socket, 'open');
  await game.quitAndRelease(1, 1);
  expect(await game.exited).toBe(0);
  expectTreasureCounts(game.getOutput(), 1, 1);
});

test('only a same-origin client of this launch may open the WebSocket', async () => {
  const earlier = await launchWithClient();
  await earlier.stop();
  const game = await launchWithClient(['--port', new URL(earlier.url).port]);
  await expect(once(earlier.watchMap().socket, 'open')).rejects.toThrow('hang up');
  await expect(once(game.watchMap('http://other.example').socket, 'open')).rejects.toThrow(
    'hang up',
  );
});
