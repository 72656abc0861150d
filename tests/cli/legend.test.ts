import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { joinLines } from '../formats/parse-helpers.ts';
import { callCli } from '../support/call-cli.ts';
import { createTempFile } from '../support/files.ts';
import { launchWithClient } from './fake-client.ts';

const AMBIGUOUS_MAZE = joinLines('#####', 'E   #', '#   S', '#####');
const STRAY_MAZE = joinLines('*****', '*$ ?*', '*   *', '*****');

const runCheck = (stdin, ...flags) => callCli(['check', '-', '--json', ...flags], { stdin });
const getReport = async (...args) => JSON.parse((await runCheck(...args)).stdout);
const findLegends = (text) => Array.from(text.matchAll(/--legend '([^']*)'/g), (match) => match[1]);

test('each choice for an ambiguous maze is a legend that settles it', async () => {
  const { notes, legend } = await getReport(AMBIGUOUS_MAZE);
  const [otherLegend, currentLegend] = findLegends(notes.join());
  const other = await getReport(AMBIGUOUS_MAZE, '--legend', otherLegend);
  const current = await getReport(AMBIGUOUS_MAZE, '--legend', currentLegend);
  expect(current.legend).toEqual(legend);
  expect(other.legend).toEqual({ ...legend, start: legend.goal, goal: legend.start });
  expect(findLegends([...current.notes, ...other.notes].join())).toEqual([]);
});

test('playing an ambiguous maze prints the choices', async () => {
  const game = await launchWithClient([createTempFile(AMBIGUOUS_MAZE)]);
  expect(findLegends(game.getOutput())).toHaveLength(2);
});

test('a file of several mazes names the legend for the next, and keeps the given roles', async () => {
  const text = joinLines('####', '#SE#', '####', '', '#####', '#S E#', '#####');
  const [legend] = findLegends((await getReport(text, '--legend', 'wall=#')).notes.join());
  expect(legend).toBe('wall=# maze=2');
  expect(await getReport(text, '--legend', legend)).toMatchObject({ width: 5 });
});

test('an error names the legend that overrides it', async () => {
  const [legend] = findLegends((await runCheck(STRAY_MAZE)).stderr);
  expect(await getReport(STRAY_MAZE, '--legend', legend)).toMatchObject({ open: 6 });
  const { stderr } = await runCheck(AMBIGUOUS_MAZE, '--legend', 'maze=2');
  expect(stderr).toContain('Try it without --legend.');
});

test.each([[[]], [['check', '-']], [['convert', '-', '--to', 'maze']]])(
  'an invalid legend after %j is a usage error with no control character',
  async (args) => {
    expect(await callCli([...args, '--legend', 'lava=\u001b[2J'])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^torchstep: --legend: .*lava=\\u001b\[2J.*--help\)\n$/),
    });
  },
);

test('the legend is sent to the client, and applies to each reload', async () => {
  const file = createTempFile(STRAY_MAZE);
  const game = await launchWithClient([file, '--legend', 'floor=?']);
  expect(game.launch.legend).toBe('floor=?');
  const { updates } = game.watchMap();
  const editedMaze = STRAY_MAZE.replace('$ ?', '?$$');
  writeFileSync(file, editedMaze);
  await expect.poll(() => updates).toEqual([{ map: editedMaze }]);
});
