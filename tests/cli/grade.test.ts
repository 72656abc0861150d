import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dedentMap } from '../games/crawl/crawl-fixture.ts';
import { THIN_WALL_MAZE } from '../games/crawl/protocol/protocol-fixture.ts';
import { createChildSource, HANG_SOURCE, isProcessRunning } from '../program/program-fixture.ts';
import { runCli, spawnCli } from '../support/cli.ts';
import { createTempDirectory } from '../support/files.ts';

const MAZE = { 'maze 1.txt': dedentMap(THIN_WALL_MAZE) };
const COMMAND_FLAG = ['--command', `"${process.execPath}" {}`];

test('a headless run of the starter prints its result, and exits with 0 only if solved', async () => {
  const cwd = createTempDirectory(MAZE);
  writeFileSync(join(cwd, 'solver.mjs'), (await runCli(['starter', 'javascript'])).stdout);
  const runStarter = (...flags) =>
    runCli(
      ['run', 'maze 1.txt', '--headless', ...flags, '--', process.execPath, 'solver.mjs', '--help'],
      { cwd },
    );
  const [solved, limited] = await Promise.all([
    runStarter('--json'),
    runStarter('--max-steps', '3'),
  ]);
  expect(solved).toMatchObject({ status: 0, stderr: expect.stringContaining('The maze is 3x3.') });
  expect(JSON.parse(solved.stdout)).toMatchObject({
    status: 'solved',
    steps: 12,
    turns: 8,
    collisions: 0,
    shortest: 4,
  });
  expect(limited.status).toBe(1);
  expect(limited.stdout).toContain('step-limit: 3 steps (shortest 4), 1 turn, 0 collisions');
});

test('grade writes every pair in order, despite a bad maze and a bad solver', async () => {
  const cwd = createTempDirectory({
    ...MAZE,
    'maze 0.txt': '',
    'maze 2.txt': '#####\n#S.G#\n#####\n',
    '=1+1 $(a).cjs': `console.log('turnRight\\nmoveForward 2')`,
    'b.cjs': 'process.exit(3)',
  });
  const [csv, json] = await Promise.all([
    runCli(['grade', '--maps', '*.txt', '--solvers', '*.cjs', ...COMMAND_FLAG], { cwd }),
    runCli(
      [
        'grade',
        '--maps',
        'maze 2.txt',
        'maze 1.txt',
        '--solvers',
        'b.cjs',
        '--output',
        'out.json',
        ...COMMAND_FLAG,
      ],
      { cwd },
    ),
  ]);
  expect(csv.stdout.split('\n')).toEqual([
    'solver,map,status,steps,turns,collisions,shortest,par,score,message',
    "'=1+1 $(a).cjs,maze 1.txt,exited,0,1,1,4,4,,The program exited with status 0.",
    "'=1+1 $(a).cjs,maze 2.txt,solved,2,1,0,2,2,2.3,Reached the goal.",
    'b.cjs,maze 1.txt,crashed,0,0,0,4,4,,The program exited with status 3.',
    'b.cjs,maze 2.txt,crashed,0,0,0,2,2,,The program exited with status 3.',
    '',
  ]);
  expect(csv.stderr).toMatch(
    /^torchstep: maze 0\.txt.*\[4\/4\].*Solved 1 of 4 runs.*omits 1 invalid map/s,
  );
  expect([csv.status, json.status, json.stdout]).toEqual([1, 0, '']);
  expect(JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8'))).toMatchObject([
    { solver: 'b.cjs', map: 'maze 1.txt', status: 'crashed', score: null },
    { solver: 'b.cjs', map: 'maze 2.txt', status: 'crashed', score: null },
  ]);
});

test('Ctrl+C kills a running program and its child, and grade keeps the finished rows', async () => {
  const source = `${createChildSource({ stdio: 'ignore' })}
    require('node:fs').writeFileSync('pids', JSON.stringify([process.pid, child.pid])); ${HANG_SOURCE}`;
  const cwd = createTempDirectory({ ...MAZE, 'a.cjs': '', 'b.cjs': source, 'c.cjs': '', pids: '' });
  const flags = ['--jobs', '1', '--timeout', '50', ...COMMAND_FLAG];
  const { printed, stop } = spawnCli(['grade', '--maps', '*.txt', '--solvers', '*.cjs', ...flags], {
    cwd,
  });
  const readPids = () => readFileSync(join(cwd, 'pids'), 'utf8');
  await expect.poll(readPids).not.toBe('');
  expect(await stop('SIGINT')).toBe(130);
  expect(printed.stdout).toMatch(/^solver,.*\na\.cjs,.*\n$/);
  expect(printed.stderr).toContain('interrupted: the output omits 2 runs');
  await expect.poll(() => JSON.parse(readPids()).filter(isProcessRunning)).toEqual([]);
});
