import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { callCli } from '../support/call-cli.ts';
import { CLI_PATH, spawnCli } from '../support/cli.ts';
import { createTempFile, ROOT } from '../support/files.ts';

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])(
  '%s ends a terminal castle game with its treasure counts and status %i',
  async (signal, status) => {
    const { printed, stop } = spawnCli(['castle', '--text'], { stdin: new PassThrough() });
    await expect.poll(() => printed.stdout).toContain('Who dares');
    expect(await stop(signal)).toBe(status);
    expect(printed.stdout).toContain('since start: 0');
  },
);

test.each([
  [['check', join(ROOT, 'dungeons/d0.txt')]],
  [['generate', '--seed', '1']],
  [['castle', '--text']],
])('an unwritable standard output is an error: %j', (args) => {
  const readOnly = openSync(createTempFile(''), 'r');
  const { status, stderr } = spawnSync(process.execPath, [CLI_PATH, ...args], {
    stdio: ['ignore', readOnly, 'pipe'],
    encoding: 'utf8',
  });
  closeSync(readOnly);
  expect(stderr).toMatch(/^torchstep: cannot write the output: .+\n$/);
  expect(status).toBe(1);
});

test('a subcommand after an option is an error', async () => {
  const { status, stderr } = await callCli(['--seed', '3', 'castle', '--text']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('castle must come first')]);
});
