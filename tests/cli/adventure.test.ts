import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addEntities, COUNTERWEIGHT } from '../formats/adventure/adventure-samples.ts';
import { SAMPLE_MAPS } from '../formats/parse-helpers.ts';
import { callCli } from '../support/call-cli.ts';
import { runCli, startCli } from '../support/cli.ts';
import { createTempFile, ROOT } from '../support/files.ts';

const path = createTempFile(COUNTERWEIGHT, 'game.yaml');
const UNSOLVABLE = COUNTERWEIGHT.replace(', targets: [inner-gate]', '');

async function runForJson(args, stdin) {
  const { status, stdout, stderr } = await callCli([...args, '--json'], { stdin });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

test.each([
  ['an adventure', COUNTERWEIGHT, { floor: 0, x: 7, y: 1, health: expect.any(Number) }],
  ['a maze', SAMPLE_MAPS.maze, { turns: 5, x: 1, y: 2, health: null }],
  ['a key dungeon', readFileSync(join(ROOT, 'dungeons/gatehouse.txt')), {}],
])('the output of solve wins %s in replay', async (_, content, expected) => {
  const file = createTempFile(content);
  const { stdout } = await callCli(['solve', file, '--seed', '9']);
  expect(stdout).toMatch(/^# solved in \d+ turns/);
  expect(await runForJson(['replay', file, '-', '--seed', '9'], stdout)).toMatchObject({
    status: 'won',
    ...expected,
  });
});

test.each([
  ['solved', COUNTERWEIGHT, [], expect.arrayContaining([expect.any(String)])],
  ['unsolvable', UNSOLVABLE, [], []],
  ['undecided', COUNTERWEIGHT, ['--max-states', '1'], []],
])('solve exits with 0 when the answer is %s', async (status, text, flags, moves) => {
  expect(await runForJson(['solve', '-', ...flags], text)).toEqual({
    status,
    moves,
    states: expect.any(Number),
  });
});

test('replay reports a death, ignores moves after it, and accepts undo', async () => {
  const file = createTempFile(addEntities('kind: spikes, at: [2, 1]'));
  const moves = `FORWARD\r\n${'Wait '.repeat(20)}`;
  const dead = await runForJson(['replay', file, '-'], moves);
  expect(dead).toEqual({
    status: 'dead',
    turns: expect.any(Number),
    floor: 0,
    x: 2,
    y: 1,
    health: 0,
  });
  const { stdout } = await runCli(['replay', file, createTempFile(`${moves} undo`)]);
  expect(stdout).toBe(
    `playing after ${dead.turns - 1} turns, at [2, 1] on Gatehouse, with 1 health\n`,
  );
});

test('check reports the floors, the contents and the verdict', async () => {
  expect(await runForJson(['check', '-'], COUNTERWEIGHT)).toEqual({
    file: '-',
    format: 'adventure',
    title: 'The Counterweight',
    floors: [{ name: 'Gatehouse', width: 9, height: 4, open: 13 }],
    start: { floor: 0, x: 1, y: 1, facing: 'east' },
    treasures: 0,
    secrets: 0,
    monsters: { orc: 1 },
    items: {},
    mechanisms: { block: 1, plate: 1, gate: 1, exit: 1 },
    solver: { status: 'solved', turns: expect.any(Number), states: expect.any(Number) },
    notes: [],
  });
});

test('check warns of the problems of an adventure that cannot be won', async () => {
  const { status, stdout } = await runCli(['check', '-'], { stdin: UNSOLVABLE });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /cannot be won.*Solver +unsolvable.*Warning: The gate at \[4, 1\] cannot open/s,
  );
});

test.each([
  [['solve'], '', /solve needs a file/],
  [['solve', '-'], COUNTERWEIGHT.replace(': orc', ': ork'), /line 17, column 47: .*"orc"/],
  [['replay', path], '', /replay needs/],
  [['replay', '-', '-'], '', /only one/],
  [
    ['replay', path, '-'],
    'wait\n  forwrd',
    /line 2, column 3: Unknown move "forwrd". Did you mean "forward"/,
  ],
  [['convert', path, '--to', 'json'], '', /is an adventure/],
])('bad input %# prints one line and exits with 1', async (args, stdin, expected) => {
  const { status, stdout, stderr } = await callCli(args, { stdin });
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(expected)]);
});

test('serves each valid version of an adventure, and the JSON Schema', async () => {
  const file = createTempFile(COUNTERWEIGHT, 'game.yaml');
  const server = await startCli([file]);
  const fetchText = async (name) => (await fetch(server.url + name)).text();
  try {
    writeFileSync(file, COUNTERWEIGHT.replace(': orc', ': ork'));
    await expect.poll(server.getOutput).toContain('line 17, column 47');
    expect(await fetchText('dungeon.dat')).toBe(COUNTERWEIGHT);
    writeFileSync(file, UNSOLVABLE);
    await expect.poll(server.getOutput).toMatch(/Warning: The gate.*Reloaded/s);
    expect(await fetchText('dungeon.dat')).toBe(UNSOLVABLE);
    expect(await fetchText('adventure.schema.json')).toContain('"A Torchstep adventure"');
  } finally {
    await server.stop();
  }
});

test('campaign serves the page with its query', async () => {
  const server = await startCli(['campaign']);
  await server.stop();
  expect(server.url).toMatch(/\/\?game=campaign$/);
});
