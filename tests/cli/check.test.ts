import { expect, test } from 'vitest';
import { joinLines, SAMPLE_MAPS } from '../formats/parse-helpers.ts';
import { callCli } from '../support/call-cli.ts';
import { runCli } from '../support/cli.ts';
import { createTempDirectory, createTempFile } from '../support/files.ts';

const runCheck = (stdin, ...flags) => callCli(['check', '-', ...flags], { stdin });

const MAZE_WITH_WARNINGS = joinLines('*** **', '*$* $*', '******');

test('--json reports the fields of a key dungeon', async () => {
  const { status, stdout } = await runCheck(SAMPLE_MAPS.keys, '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    file: '-',
    format: 'keys',
    width: 5,
    height: 4,
    start: { x: 1, y: 2, facing: 'south' },
    open: 6,
    treasures: 0,
    keys: 1,
    gems: 2,
    doors: 1,
    secrets: 1,
    goals: 0,
    goalSquares: [],
    legend: null,
    notes: [],
  });
});

test('--json lists repairs and warnings in notes, with status 0', async () => {
  const { status, stdout } = await runCheck(MAZE_WITH_WARNINGS, '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    open: 4,
    treasures: 2,
    notes: [expect.stringContaining('1 gap'), '1 treasure cannot be reached: (1, 1).'],
  });
});

test('the text report contains the same counts, notes and warnings', async () => {
  expect((await runCheck(SAMPLE_MAPS.keys)).stdout).toContain(
    '1 key, 2 gems, 1 locked door, 1 secret',
  );
  expect((await runCheck(MAZE_WITH_WARNINGS)).stdout).toMatch(
    /6×3, with 4 open.*\(4, 1\).*north.*2 treasures\nNote: .*gap.*\nWarning: .*\(1, 1\)\.\n$/s,
  );
});

test('control characters in a file name are escaped', async () => {
  const { stdout } = await callCli(['check', createTempFile(SAMPLE_MAPS.maze, 'a\u001b[2J.dat')]);
  expect(stdout).toContain('a\\u001b[2J.dat is ready');
});

test.each([
  ['a bad map', joinLines('***', '*x*', '***'), /line 2, column 2: .*'x'/],
  ['more gems than room', SAMPLE_MAPS.keys.replace('1 2', '1 99'), /gems/],
])('%s prints a one-line error and exits with status 1', async (_, text, expected) => {
  const { status, stdout, stderr } = await runCheck(text, '--json');
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(expected)]);
});

test('a missing file argument is an error', async () => {
  const { status, stderr } = await callCli(['check']);
  expect(status).toBe(1);
  expect(stderr).toContain('needs a file');
});

test('the report of a maze has its goals and its legend', async () => {
  const maze = joinLines('XXXXXX', 'XS.$EX', 'XXXXXX');
  expect(JSON.parse((await runCheck(maze, '--json')).stdout)).toMatchObject({
    goals: 2,
    goalSquares: [{ x: 4, y: 1 }],
    legend: { wall: ['X'], floor: ['.'], start: ['S'], goal: ['E'], treasure: ['$'] },
  });
  expect((await runCheck(maze)).stdout).toContain('  Goal    (4, 1)\n');
});

test('goalSquares lists at most 100 of the goals of a JSON map', async () => {
  const stdin = `S${'G'.repeat(120)}$`;
  const { stdout } = await callCli(['convert', '-', '--to', 'json'], { stdin });
  expect(JSON.parse((await runCheck(stdout, '--json')).stdout)).toMatchObject({
    goals: 121,
    goalSquares: Array.from({ length: 100 }, (_, index) => ({ x: index + 1, y: 0 })),
    legend: null,
  });
});

test('many files are reported in order, and a bad one only sets the status', async () => {
  const cwd = createTempDirectory({ a: SAMPLE_MAPS.maze, b: '', c: SAMPLE_MAPS.keys });
  const json = await callCli(['check', 'c', 'b', 'missing', 'a', '--json'], { cwd });
  expect(json.status).toBe(1);
  expect(
    json.stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    expect.objectContaining({ file: 'c', format: 'keys' }),
    { file: 'b', error: expect.stringContaining('empty') },
    { file: 'missing', error: expect.stringContaining('no such file') },
    expect.objectContaining({ file: 'a', format: 'maze' }),
  ]);
  expect(await runCli(['check', 'a', 'b', 'c'], { cwd })).toEqual({
    status: 1,
    stdout: expect.stringMatching(/^a is ready.*\nc is ready/s),
    stderr: expect.stringMatching(/^torchstep: b, line 1.*\n$/),
  });
  expect((await callCli(['check', 'a', 'c'], { cwd })).status).toBe(0);
});
