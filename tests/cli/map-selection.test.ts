import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { MAX_SEED } from '../../src/core/engine/random.ts';
import { CLI_PATH, runCli, startServer } from '../support/cli.ts';
import { createTempDirectory, createTempFile, ROOT } from '../support/files.ts';
import { SITE_DIRECTORY } from '../support/static-server.ts';
import { launchWithClient, MAZE, OTHER_MAZE } from './fake-client.ts';

const BUNDLED_MAP = readFileSync(join(ROOT, 'dungeons/dungeon.dat'), 'utf8');

test('the bundled map is served if there is no ./dungeon.dat', async () => {
  const game = await launchWithClient();
  expect(game.map).toBe(BUNDLED_MAP);
  expect(game.getOutput()).toMatch(/Playing the shipped dungeon.dat at http:\/\/127.0.0.1:\d+\/\n/);
});

test('the static site contains the bundled map', () => {
  expect(readFileSync(join(SITE_DIRECTORY, 'dungeon.dat'), 'utf8')).toBe(BUNDLED_MAP);
});

test('./dungeon.dat takes precedence over the bundled map, regardless of INIT_CWD', async () => {
  const cwd = createTempDirectory({ 'dungeon.dat': MAZE });
  const game = await launchWithClient([], {
    cwd,
    env: { INIT_CWD: createTempDirectory({ 'dungeon.dat': OTHER_MAZE }) },
  });
  expect(game.map).toBe(MAZE);
  expect(game.getOutput()).toContain('Playing dungeon.dat at');
});

test('a file argument takes precedence, and the launch header has its name and the seed', async () => {
  const file = createTempFile(OTHER_MAZE, 'höhle 100%.txt');
  const cwd = createTempDirectory({ 'dungeon.dat': MAZE });
  const game = await launchWithClient([file, '--seed', `${MAX_SEED}`], { cwd });
  expect(game.map).toBe(OTHER_MAZE);
  expect(game.launch).toEqual({
    id: expect.any(String),
    name: 'höhle 100%.txt',
    seed: MAX_SEED,
    revision: 0,
    sinceStart: 0,
  });
  expect(game.headers.get('cache-control')).toBe('no-store');
});

test('- is standard input', async () => {
  const game = await launchWithClient(['-'], { stdin: MAZE });
  expect(game.map).toBe(MAZE);
  expect(game.getOutput()).toContain('Playing standard input at');
});

test('the parser notes are printed', async () => {
  const game = await launchWithClient(['-'], { stdin: '*****\n*$  *\n*  **\n*****\n' });
  expect(game.getOutput()).toMatch(/^Note: .*start/im);
});

test('--help and --version print and exit without serving', async () => {
  expect(await runCli(['--version'])).toEqual({
    status: 0,
    stdout: `${version}\n`,
    stderr: '',
  });
  const help = await runCli(['missing.dat', '--help']);
  expect(help).toMatchObject({ status: 0, stdout: expect.stringContaining('torchstep [FILE]') });
});

test.runIf(process.platform === 'linux')(
  'the CLI opens a browser, and keeps serving if that fails',
  async () => {
    const browser = createTempFile(
      '#!/bin/sh\necho "$1" > "$0.tmp"; mv "$0.tmp" "$0.log"; exit 1\n',
      'browser',
    );
    chmodSync(browser, 0o755);
    // With no desktop in its environment, xdg-open runs BROWSER.
    const emptyEnvironment = ['env', '-i', `PATH=${process.env.PATH}`, `BROWSER=${browser}`];
    const game = await startServer(['--port', '0'], {
      program: [...emptyEnvironment, process.execPath, CLI_PATH],
    });
    onTestFinished(async () => void (await game.stop()));
    await expect.poll(() => existsSync(`${browser}.log`)).toBe(true);
    expect(readFileSync(`${browser}.log`, 'utf8')).toBe(`${game.url}\n`);
    expect((await fetch(game.url)).status).toBe(200);
  },
);
