import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createTempDirectory, ROOT } from '../support/files.ts';
import { expectTreasureCounts, launchWithClient, MAZE } from './fake-client.ts';

const IS_WINDOWS = process.platform === 'win32';

describe('npm start', () => {
  // On Windows npm is a batch file, which only the command interpreter can run.
  const program = [...(IS_WINDOWS ? ['cmd', '/c'] : []), 'npm', '--prefix', ROOT, 'start', '--'];

  test.for([
    ['resolves paths from the working directory', 'my map.dat', undefined],
    ['forwards standard input', '-', MAZE],
  ])('%s', async ([, path, stdin]) => {
    const game = await launchWithClient([path], {
      program,
      stdin,
      cwd: createTempDirectory({ 'my map.dat': MAZE }),
    });
    await game.quitAndRelease(2, 1);
    expect([game.map, await game.exited]).toEqual([MAZE, 0]);
  });

  // Windows has neither process groups nor a SIGTERM that a program can handle.
  test.skipIf(IS_WINDOWS)('prints the treasure counts once on SIGINT', async () => {
    const game = await launchWithClient([], { program, detached: true });
    await game.sendReport('tally', 2, 1);
    // A terminal signals the whole process group.
    process.kill(-game.pid, 'SIGINT');
    await game.exited;
    expectTreasureCounts(game.getOutput(), 2, 1);
  });

  test.skipIf(IS_WINDOWS)('stops when npm alone is terminated', async () => {
    const game = await launchWithClient([], { program });
    await game.stop('SIGTERM');
    expectTreasureCounts(game.getOutput(), 0, 0);
  });
});

test('npm start installs and builds when something has changed, and only then', async () => {
  // A minimal project that uses the real scripts. Its CLI is a copy of its one source file.
  const cwd = createTempDirectory({
    'package.json': JSON.stringify({
      type: 'module',
      scripts: { start: 'node tools/start.ts', build: 'node node_modules/builder/index.cjs' },
    }),
  });
  for (const directory of ['src', 'builder']) mkdirSync(join(cwd, directory));
  cpSync(join(ROOT, 'tools'), join(cwd, 'tools'), { recursive: true });
  const writeProjectFile = (path, text) => writeFileSync(join(cwd, path), text);
  const env = { ...process.env, NODE_ENV: 'production' };
  const runNpm = (args) => execSync(`npm --silent ${args} 2>&1`, { cwd, env, encoding: 'utf8' });
  // The same script without npm, which takes longer to start than the script does to run.
  const runStartScript = () =>
    execSync('node tools/start.ts 2>&1', { cwd, env: { ...env, INIT_CWD: cwd }, encoding: 'utf8' });
  const lockBuilderVersion = (version) => {
    writeProjectFile('builder/package.json', JSON.stringify({ name: 'builder', version }));
    runNpm('pack ./builder');
    runNpm(`install --save-dev --package-lock-only --no-audit ./builder-${version}.tgz`);
  };
  writeProjectFile(
    'builder/index.cjs',
    `fs = require('node:fs');
    fs.cpSync('src/main.js', 'dist/cli/main.js');
    fs.cpSync('src/main.js', 'dist/site/index.html');`,
  );
  writeProjectFile('src/main.js', 'console.log("one")');
  lockBuilderVersion('1.0.0');

  expect(runNpm('start')).toBe('Installing packages...\nBuilding...\none\n');
  expect(runStartScript()).toBe('one\n');
  writeProjectFile('src/main.js', 'console.log("two")');
  expect(runStartScript()).toBe('Building...\ntwo\n');
  rmSync(join(cwd, 'dist/site'), { recursive: true });
  expect(runStartScript()).toBe('Building...\ntwo\n');
  lockBuilderVersion('2.0.0');
  expect(runNpm('start')).toBe('Installing packages...\nBuilding...\ntwo\n');

  // The progress message goes to standard error, which may be closed.
  writeProjectFile('src/main.js', 'process.exitCode = 7');
  const child = spawn(process.execPath, ['tools/start.ts'], {
    cwd,
    env: { ...env, INIT_CWD: cwd },
  });
  child.stderr.destroy();
  expect(await once(child, 'exit')).toEqual([7, null]);
});

// Windows has no `script`, and that of macOS takes other arguments.
test.skipIf(process.platform !== 'linux')(
  'progress reaches the terminal while npm hides the output of a build from a git URL',
  () => {
    const cwd = createTempDirectory({
      'build.js': `require(${JSON.stringify(join(ROOT, 'tools/report-progress.ts'))}).reportProgress('Step');`,
    });
    const runInTerminal = (env) =>
      execSync(`script -qec 'node build.js 2>/dev/null' /dev/null`, {
        cwd,
        env: { ...process.env, ...env },
        encoding: 'utf8',
      }).trim();
    expect(runInTerminal({})).toBe('');
    expect(runInTerminal({ _PACOTE_NO_PREPARE_: 'git+file:///clone' })).toBe('torchstep: Step');
  },
);
