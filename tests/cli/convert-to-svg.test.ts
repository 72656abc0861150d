import { expect, test } from 'vitest';
import { joinLines } from '../formats/parse-helpers.ts';
import { callCli } from '../support/call-cli.ts';
import { runCli } from '../support/cli.ts';

const runConvert = (stdin, ...flags) =>
  callCli(['convert', '-', '--to', 'svg', ...flags], { stdin });

const STAIRS = { kind: 'stairs', at: [1, 0] };
const ADVENTURE = JSON.stringify({
  torchstep: 'adventure',
  gm: 'The duke did it.',
  floors: [
    { map: ['....'], entities: [{ kind: 'start', at: [0, 0] }, STAIRS] },
    { map: ['...', '...'], entities: [STAIRS, { kind: 'exit', at: [2, 0] }] },
  ],
});

test('the game master’s copy has the text, and --player has only the map', async () => {
  expect((await runConvert(ADVENTURE)).stdout).toContain('The duke did it.');
  const { stdout, stderr } = await runConvert(
    ADVENTURE,
    '--player',
    '--floor',
    '2',
    '--square',
    '50',
  );
  expect(stdout).toMatch(/^<svg [^>]*width="150" height="100"/);
  expect(stdout).not.toContain('duke');
  expect(stderr).toBe('Note: The picture has 3×2 squares of 50 px: 150×100 px, with no offset.\n');
});

test('a thin-wall file has one square for each cell', async () => {
  const maze = joinLines('+--+--+--+', '|     |  |', '+  +--+  +', '|        |', '+--+--+--+');
  const { stderr } = await runCli(['convert', '-', '--to', 'svg', '--map-only'], { stdin: maze });
  expect(stderr).toContain('3×2 squares of 70 px');
});

test.for([
  [['--floor', '3'], '--floor takes a whole number from 1 to 2'],
  [['--square', '12.5'], '--square takes a whole number from 1 to 1000'],
  [['--walls', 'thin'], 'needs a maze whose cells and walls alternate'],
  [['--player', '--to', 'json'], '--player needs --to svg'],
])('%j writes only an error', async ([flags, expected]) => {
  expect(await runConvert(ADVENTURE, ...flags)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(expected),
  });
});
