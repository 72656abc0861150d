import { expect, test } from 'vitest';
import { DONJON } from '../formats/import/import-samples.ts';
import { joinLines, SAMPLE_MAPS } from '../formats/parse-helpers.ts';
import { callCli } from '../support/call-cli.ts';
import { runCli } from '../support/cli.ts';

const runConvert = (stdin, ...flags) => callCli(['convert', '-', ...flags], { stdin });

const DIGIT_MAZE = joinLines('1 1 1 1 1', '1 2 0 3 1', '1 1 1 1 1');

test('the map goes to standard output, and the notes to standard error', async () => {
  expect(await runConvert(DIGIT_MAZE, '--to', 'maze', '--legend', 'start=3 goal=2')).toEqual({
    status: 0,
    stdout: joinLines('*****', '*G.S*', '*****'),
    stderr: 'Note: Read 1 as wall, 0 as floor, 3 as the start, 2 as the goal.\n',
  });
});

test('--to keys replaces a goal with a gem, and says so', async () => {
  const { stdout, stderr } = await runConvert(DIGIT_MAZE, '--to', 'keys');
  expect(stdout).toBe(joinLines('5 3', '0 1', '1 1', 'W W W W W', 'W - - - W', 'W W W W W'));
  expect(stderr).toMatch(/Warning: .*1 goal.*\nWarning: .*1 gem would be added\.\n$/);
});

test('a key dungeon round-trips through json', async () => {
  const json = await runConvert(SAMPLE_MAPS.keys, '--to', 'json');
  expect(await runConvert(json.stdout, '--to', 'keys')).toEqual({
    status: 0,
    stdout: SAMPLE_MAPS.keys,
    stderr: '',
  });
});

test.each([
  [['--to', 'maze'], 'needs a file'],
  [['-'], 'needs --to'],
  [['-', '--to', 'png'], 'not "png"'],
  [['-', '--to', 'json'], 'The file is empty'],
])('convert %j writes only an error', async (args, expected) => {
  expect(await callCli(['convert', ...args])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(expected),
  });
});

test('--to adventure keeps the key of a donjon file, and check reports both readings', async () => {
  const stdin = JSON.stringify({ ...DONJON, settings: { name: 'Salt\u001b[2J', bleed: 1 } });
  const { stdout, stderr } = await runCli(['convert', '-', '--to', 'adventure'], { stdin });
  expect(stdout).toContain('title: Salt [2J\n');
  expect(stdout).toContain('species: wolf, name: Bilge Rat');
  expect(stderr).toMatch(/Kept .*Added +2 keys.*Dropped nothing/s);
  expect(JSON.parse((await callCli(['check', '-', '--json'], { stdin })).stdout)).toMatchObject({
    format: 'donjon',
    gems: 1,
    adventure: { title: 'Salt [2J', dropped: [] },
  });
});
