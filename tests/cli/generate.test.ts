import { expect, test } from 'vitest';
import { writeAdventure } from '../../src/formats/adventure/write-adventure.ts';
import { generateAdventure } from '../../src/generators/adventure/generate-adventure.ts';
import { getDailyAdventureOptions, getDailyOptions } from '../../src/generators/daily.ts';
import { generateMap } from '../../src/generators/generate-map.ts';
import { parseValidMap } from '../formats/parse-helpers.ts';
import { callCli } from '../support/call-cli.ts';
import { runCli, spawnCli } from '../support/cli.ts';

const runGenerate = (argumentLine) =>
  callCli(['generate', ...argumentLine.split(' ').filter(Boolean)]);

test.each([
  ['maze', /^\*{12}\n(\*[* $]{10}\*\n){7}\*{12}\n$/],
  ['keys', /^12 9\n\d+ \d+\n\d+ \d+\n(W( [-WSDO]){10} W\n){9}$/],
])('--kind %s writes exactly that format', async (kind, format) => {
  const { status, stdout, stderr } = await runGenerate(`--kind ${kind} --size 12x9 --seed 7`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(format);
  expect(parseValidMap(stdout).world).toEqual(generateMap({ kind, width: 12, height: 9, seed: 7 }));
});

test('with no options it generates a maze, and prints the seed that reproduces it', async () => {
  const { stdout, stderr } = await runGenerate('');
  expect(parseValidMap(stdout).world).toMatchObject({
    kind: 'maze',
    levels: [{ grid: { width: 31, height: 31 } }],
  });
  expect((await runGenerate(stderr.match(/--seed \d+/)[0])).stdout).toBe(stdout);
});

test('--daily writes the dungeon of the UTC date', async () => {
  const getUtcDate = () => new Date().toISOString().slice(0, 10);
  const dateBefore = getUtcDate();
  const { stdout, stderr } = await runCli(['generate', '--daily'], {
    env: { TZ: 'Pacific/Kiritimati' },
  });
  const [date] = stderr.match(/\d{4}-\d\d-\d\d/);
  expect([dateBefore, getUtcDate()]).toContain(date);
  expect(parseValidMap(stdout).world).toEqual(generateMap(getDailyOptions(date)));
});

test('--kind adventure writes a file that the solver wins', async () => {
  const { stdout } = await runGenerate('--kind adventure --difficulty easy --seed 3');
  expect(stdout).toBe(writeAdventure(generateAdventure({ seed: 3, difficulty: 'easy' })));
  const solved = await runCli(['solve', '-', '--max-states', '5000'], { stdin: stdout });
  expect(solved.stdout).toMatch(/^# solved/);
});

test('--daily --kind adventure writes the adventure of the date that it prints', async () => {
  const { stdout, stderr } = await runGenerate('--daily --kind adventure');
  const options = getDailyAdventureOptions(stderr.match(/\d{4}-\d\d-\d\d/)[0]);
  expect(stdout).toBe(writeAdventure(generateAdventure(options)));
});

test.each([
  ['--difficulty easy', /needs --kind adventure/],
  ['--kind adventure --difficulty 3', /easy, normal or hard, not "3"/],
  ['--kind adventure --size 9x9', /takes no --size/],
  ['--kind adventure --daily --difficulty easy', /takes no --difficulty/],
  ['--kind cave', /maze or keys, not "cave"/],
  ['--size 4x9', /5x5 to 4096x4096/],
  ['--size 9x4097', /5x5 to 4096x4096/],
  ['--size big', /not "big"/],
  ['--seed -1', /whole number/],
  ['--daily --seed 1', /takes no --seed/],
  ['out.txt', /one argument too many/],
])('%s prints a one-line error and exits with status 1', async (argumentLine, expected) => {
  const { status, stdout, stderr } = await runGenerate(argumentLine);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(expected)]);
});

test('a pipe that closes early is not an error', async () => {
  const args = ['generate', '--size', '999x999', '--seed', '1'];
  const { child, exited, printed } = spawnCli(args);
  child.stdout.once('data', () => child.stdout.destroy());
  expect({ status: await exited, stderr: printed.stderr }).toEqual({ status: 0, stderr: '' });
  expect(printed.stdout).toMatch(/^\*{3}/);
  expect(printed.stdout.length).toBeLessThan(999 * 999);
});
