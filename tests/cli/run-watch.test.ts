import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { dedentMap } from '../games/crawl/crawl-fixture.ts';
import { THIN_WALL_MAZE } from '../games/crawl/protocol/protocol-fixture.ts';
import { HANG_SOURCE, isProcessRunning } from '../program/program-fixture.ts';
import { callCli } from '../support/call-cli.ts';
import { startServer } from '../support/cli.ts';
import { createTempDirectory } from '../support/files.ts';

const MAZE = dedentMap(THIN_WALL_MAZE);
const POLL_OPTIONS = { timeout: 20_000 };

async function startWatching(files, args) {
  const cwd = createTempDirectory({ 'maze.map': MAZE, ...files });
  const cli = await startServer(['run', 'maze.map', '--port', '0', '--no-open', ...args], { cwd });
  onTestFinished(async () => void (await cli.stop()));
  const messages = [];
  new WebSocket(`${cli.url}run`, { origin: new URL(cli.url).origin }).on('message', (data) =>
    messages.push(JSON.parse(`${data}`)),
  );
  return {
    cli,
    getMessages: (type) => messages.filter((message) => message.type === type),
    saveFile: (name, text) => writeFileSync(join(cwd, name), text),
  };
}

test('saving a module kills the program and runs it again, and stopping the command kills that', async () => {
  const { cli, getMessages, saveFile } = await startWatching(
    {
      'main.cjs': `require('./lib.cjs'); console.error(process.pid); ${HANG_SOURCE}`,
      'lib.cjs': '',
    },
    ['--timeout', '60', '--', process.execPath, 'main.cjs'],
  );
  const getPids = () => getMessages('events').map(({ events }) => Number(events[0].slice(1)));
  await expect.poll(getPids, POLL_OPTIONS).toHaveLength(1);
  saveFile('lib.cjs', '// Edited.');
  await expect.poll(getPids, POLL_OPTIONS).toHaveLength(2);
  expect(getPids().map(isProcessRunning)).toEqual([false, true]);
  expect(cli.getOutput()).toContain('lib.cjs changed: running again.');
  await cli.stop();
  expect(getPids().map(isProcessRunning)).toEqual([false, false]);
  expect(cli.getOutput()).not.toMatch(/treasure/i);
});

test('a file of moves plays again when it or the maze is saved, and reports a later mistake', async () => {
  const { cli, getMessages, saveFile } = await startWatching({ 'moves.txt': 'NNES' }, [
    '--moves',
    'moves.txt',
  ]);
  const expectResult = (text) =>
    expect.poll(() => getMessages('result').at(-1)?.result.message, POLL_OPTIONS).toContain(text);
  await expectResult('wins at move 4');
  const openedMaze = MAZE.replace('|   |   |   |', '|       |   |');
  saveFile('maze.map', openedMaze.replace('|           |', '|   |       |'));
  await expectResult('collision was move 3');
  saveFile('moves.txt', 'north\nsouht');
  await expectResult('moves.txt, line 2, column 1: Unknown move "souht"');

  const foreignSocket = new WebSocket(`${cli.url}run`, { origin: 'http://other.invalid' });
  await expect(
    new Promise((resolve) => foreignSocket.on('error', resolve)),
  ).resolves.toBeInstanceOf(Error);
});

test('replay takes the same lists, in cells on a thin-wall maze', async () => {
  const cwd = createTempDirectory({ 'maze.map': MAZE });
  const { stdout } = await callCli(['replay', 'maze.map', '-'], { cwd, stdin: 'uurd' });
  expect(stdout).toBe('won after 4 turns, at [3, 3]\n');
});
