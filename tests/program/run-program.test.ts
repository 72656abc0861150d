import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runProgram } from '../../src/cli/program/run-program.ts';
import { createProtocolMaze } from '../../src/games/crawl/rules/protocol/protocol-maze.ts';
import { generateMap } from '../../src/generators/generate-map.ts';
import { loadBundledDungeon } from '../games/crawl/crawl-fixture.ts';
import {
  parseProtocolMaze,
  SHORTEST_COMMANDS,
  THIN_WALL_MAZE,
} from '../games/crawl/protocol/protocol-fixture.ts';
import { ROOT } from '../support/files.ts';
import {
  createChildSource,
  createNodeCommand,
  HANG_SOURCE,
  isProcessRunning,
} from './program-fixture.ts';

const maze = parseProtocolMaze(THIN_WALL_MAZE);
const SOLVE_SOURCE = `print(${JSON.stringify(`${SHORTEST_COMMANDS.join('\r\n')}\r\n`)});`;

async function runSource(source, options = {}) {
  const log = [];
  const onLog = (line) => log.push(line);
  return {
    ...(await runProgram(maze, createNodeCommand(source), {
      onLog,
      timeoutMs: 25_000,
      ...options,
    })),
    log,
  };
}

const createFloodSource = (text) =>
  `const text = ${JSON.stringify(text)}.repeat(5000); const flood = () => process.stdout.write(text, flood); flood();`;

test.each([
  ['solves and then hangs', `${SOLVE_SOURCE} ${HANG_SOURCE}`, 'solved', /^Reached the goal\.$/],
  ['prints nonsense and then solves', `print('hello\\n\\n'); ${SOLVE_SOURCE}`, 'solved', /goal\.$/],
  [
    'prints nonsense',
    `print('hello\\nworld')`,
    'exited',
    /2 invalid commands, starting with "hello"/,
  ],
  ['throws', `throw new RangeError('no route')`, 'crashed', /status 1\. .*RangeError: no route$/],
  ['takes a half step', `print('moveForwardHalf\\n'); ${HANG_SOURCE}`, 'unsupported', /half steps/],
  ['spins', createFloodSource('turnLeft\n'), 'step-limit', /40000 turns/],
  ['floods with nonsense', createFloodSource('y\n'), 'crashed', /flooded/],
  ['prints an endless line', createFloodSource('y'), 'crashed', /line of over 65536 characters/],
  ['never reads', createFloodSource('wallFront\n'), 'crashed', /replies unread/],
])('a program that %s', async (_, source, status, message) => {
  expect(await runSource(source)).toMatchObject({
    status,
    message: expect.stringMatching(message),
  });
});

test('a program that hangs times out with a hint about flushing', async () => {
  const { status, message } = await runSource(HANG_SOURCE, { timeoutMs: 100 });
  expect(status).toBe('timeout');
  expect(message).toMatch(/limit of 0\.1 s\. It printed nothing\. Check that it flushes/);
});

test('a program that cannot be started has crashed', async () => {
  const { status, message } = await runProgram(maze, [join(ROOT, 'no such program')]);
  expect(status).toBe('crashed');
  // On Windows, cmd.exe reports it.
  expect(message).toMatch(/cannot be started: no such file|exited with status/);
});

test.skipIf(process.platform === 'win32').each([
  [join(ROOT, 'package.json'), 'put its interpreter first'],
  ['python3 solver.py', 'Do not put quotes around a whole command'],
])('the command %s gets a hint', async (file, hint) => {
  expect((await runProgram(maze, [file])).message).toContain(hint);
});

test('a flood of standard error is truncated, and does not fail the run', async () => {
  const { status, log } = await runSource(
    `process.stderr.write(('x'.repeat(99) + '\\n').repeat(50_000), () => { ${SOLVE_SOURCE} })`,
  );
  expect(status).toBe('solved');
  expect(log.slice(10_000)).toEqual(['x'.repeat(99), expect.stringMatching(/truncated/)]);
});

test('a run stops at the goal unless it should continue', async () => {
  const source = `${SOLVE_SOURCE} print('ackReset\\nmoveForward\\n')`;
  const events = [];
  const options = { shouldContinueAfterGoal: true, onEvent: ({ type }) => events.push(type) };
  expect(await runSource(source)).toMatchObject({ status: 'solved', stepCount: 4, score: 6.6 });
  expect(await runSource(source, options)).toMatchObject({ status: 'solved', stepCount: 5 });
  expect(events.join(' ')).toBe('move turn move turn move reset move');
});

test('the environment gives the start and the goal in cells', async () => {
  const { log } = await runSource(
    'console.error(process.env.TORCHSTEP_START, process.env.TORCHSTEP_GOALS)',
  );
  expect(log).toEqual(['0,0 1,1']);
});

// Only Linux can find a process that has left the process group.
const CHILD_OPTIONS = [
  { stdio: 'inherit' },
  ...(process.platform === 'linux' ? [{ stdio: 'ignore', detached: true }] : []),
];

test.each(CHILD_OPTIONS)('a child with %j is killed when the program exits', async (options) => {
  const { status, log } = await runSource(createChildSource(options));
  expect([status, log]).toEqual(['exited', [expect.stringMatching(/^child \d+$/)]]);
  await expect
    .poll(() => isProcessRunning(Number(log[0].slice(6))), { timeout: 10_000 })
    .toBe(false);
});

const python = ['python3', 'python'].find((name) =>
  /^Python 3/.test(spawnSync(name, ['--version']).stdout),
);

test('the starters solve a maze of each kind, by the same route', async () => {
  const commands = [[process.execPath, join(ROOT, 'starters/solver.mjs')]];
  if (python) commands.push([python, join(ROOT, 'starters/solver.py')]);
  const treasureMaze = createProtocolMaze({ world: loadBundledDungeon('quiet-cloister.dat') }, 0);
  // It takes more than one search, because a door precedes its key.
  const world = generateMap({ kind: 'keys', width: 31, height: 31, seed: 1 });
  const keyDungeon = createProtocolMaze({ world }, 0);
  for (const [protocolMaze, stepCount] of [
    [maze, 12],
    [treasureMaze, 188],
    [keyDungeon, 512],
  ]) {
    for (const command of commands)
      expect(await runProgram(protocolMaze, command)).toMatchObject({
        status: 'solved',
        stepCount,
        collisionCount: 0,
      });
  }
});

test('a program that wastes a key is told so', async () => {
  const world = loadBundledDungeon('smugglers-cellar.txt');
  const command = [process.execPath, join(ROOT, 'starters/solver.mjs')];
  expect(await runProgram(createProtocolMaze({ world }, 0), command)).toMatchObject({
    status: 'exited',
    message: expect.stringContaining('It spent its keys'),
  });
});
