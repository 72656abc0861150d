import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { callCli } from '../support/call-cli.ts';
import { runCli } from '../support/cli.ts';
import { createTempDirectory, ROOT } from '../support/files.ts';
import { launchWithClient, MAZE } from './fake-client.ts';

/** Runs the CLI, asserts that it fails with one printable line, and returns that line. */
async function runExpectingError(args: string[], options = {}, run = callCli) {
  const { status, stdout, stderr } = await run(['--no-open', '--port=0', ...args], options);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^torchstep: \P{Cc}+\n$/u);
  return stderr;
}

test.for([
  [['--fly'], 'there is no option --fly'],
  [['--constructor'], 'there is no option --constructor'],
  [['-x'], 'there is no option -x'],
  [['--port'], '--port needs a value'],
  [['--port', '65536'], 'from 0 to 65535, not "65536"'],
  [['--port='], 'from 0 to 65535, not ""'],
  [['--seed', '-1'], 'from 0 to 4294967295, not "-1"'],
  [['--environment', 'moon'], 'fortress, ossuary, flooded-cave or forge, not "moon"'],
  [['--seed', '1.5'], 'not "1.5"'],
  [['--seed', '4294967296'], 'not "4294967296"'],
  [['--no-open=yes'], '--no-open takes no value'],
  [['a.dat', 'b.dat'], '"b.dat" is one argument too many'],
  [[''], 'the file name is empty'],
  [['--', '--help'], '--help: cannot be read'],
])('%j is rejected', async ([args, message]) => {
  expect(await runExpectingError(args)).toContain(message);
});

test('a mistyped subcommand gets a suggestion', async () => {
  expect(await callCli(['chek', 'maze.txt'])).toMatchObject({
    status: 1,
    stderr: 'torchstep: "chek" is neither a file nor a subcommand. Did you mean "check"?\n',
  });
});

test('a missing file does not fall back to ./dungeon.dat', async () => {
  const cwd = createTempDirectory({ 'dungeon.dat': MAZE });
  expect(await runExpectingError(['lost.dat'], { cwd })).toContain(
    'lost.dat: cannot be read: no such file',
  );
});

test.for([
  ['empty', '', /dungeon.dat.*empty/],
  ['prose', 'Dear diary\n', /dungeon.dat, line 1, column 1: .*Expected/],
  ['mistyped', '*****\n* ? *\n*   *\n*****\n', /dungeon.dat, line 2, column 3: .*expected/i],
])('a ./dungeon.dat that is %s is an error', async ([, text, message]) => {
  expect(
    await runExpectingError([], { cwd: createTempDirectory({ 'dungeon.dat': text }) }),
  ).toMatch(message);
});

test('a ./dungeon.dat that is a directory is an error', async () => {
  const cwd = createTempDirectory();
  mkdirSync(join(cwd, 'dungeon.dat'));
  expect(await runExpectingError([], { cwd })).toContain(
    'dungeon.dat: cannot be read: it is a folder',
  );
});

test('a map whose gems do not fit is an error', async () => {
  const stdin = '4 3 1 50\n1 1\nW W W W\nW - - W\nW W W W\n';
  expect(await runExpectingError(['-'], { stdin })).toMatch(/standard input.*50 gems/);
});

test('--environment is an error for an adventure', async () => {
  const args = [join(ROOT, 'dungeons/campaign/01-the-writ.yaml'), '--environment', 'crypt'];
  expect(await runExpectingError(args)).toContain('this file names its own');
});

test('unbounded standard input is rejected', async () => {
  const chunk = Buffer.alloc(2 ** 16, '*');
  const stdin = new Readable({ read: () => void stdin.push(chunk) });
  expect(await runExpectingError(['-'], { stdin }, runCli)).toMatch(/standard input.*64 MB/);
});

test('a port in use is an error, and the first server keeps running', async () => {
  const first = await launchWithClient();
  const { port } = new URL(first.url);
  expect(await runExpectingError(['--port', port], {}, runCli)).toContain(`port ${port} is in use`);
  expect(await first.sendReport('tally', 1, 1)).toBe(204);
});

describe.skipIf(process.platform === 'win32')('POSIX symlinks, devices and file names', () => {
  test.for([
    ['gone.dat', 'it is a link to a file that does not exist'],
    ['dungeon.dat', 'too many symbolic links'],
  ])('a ./dungeon.dat that links to %s is an error', async ([target, message]) => {
    const cwd = createTempDirectory();
    symlinkSync(target, join(cwd, 'dungeon.dat'));
    expect(await runExpectingError([], { cwd })).toContain(message);
  });

  test('an unbounded device is rejected', async () => {
    expect(await runExpectingError(['/dev/zero'])).toContain('64 MB');
  });

  test('control characters in a file name are escaped', async () => {
    const name = 'a\u001b[2J\n\u009b\u202e.dat';
    const escapedName = String.raw`a\u001b[2J\u000a\u009b\u202e.dat`;
    expect(await runExpectingError([name])).toContain(escapedName);
    const game = await launchWithClient([name], { cwd: createTempDirectory({ [name]: MAZE }) });
    expect(game.getOutput()).toContain(`Playing ${escapedName} at`);
    expect(game.launch.name).toBe(name);
  });
});
