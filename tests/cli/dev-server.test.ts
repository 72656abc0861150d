import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startDevServer } from '../support/dev-server.ts';
import { createTempDirectory } from '../support/files.ts';
import { connectClient, expectTreasureCounts, MAZE } from './fake-client.ts';

test('the development server watches ./dungeon.dat, prints the counts on quit and keeps running', async () => {
  const directory = createTempDirectory();
  const dev = await startDevServer(directory);

  const client = await connectClient(dev.url);
  expect(client.map).toContain('$');
  await client.quitAndRelease(5, 2);
  await expect.poll(dev.getOutput).toContain('last reset');
  expectTreasureCounts(dev.getOutput(), 5, 2);

  const { updates } = client.watchMap();
  writeFileSync(join(directory, 'dungeon.dat'), MAZE);
  await expect.poll(() => updates).toEqual([{ map: MAZE }]);

  writeFileSync(join(directory, 'dungeon.dat'), '');
  await expect.poll(() => updates[1]).toEqual({ problem: expect.stringContaining('empty') });
  expect((await connectClient(dev.url)).map).toBe(MAZE);
});

test('the development server responds with 500 if dungeon.dat has never been valid', async () => {
  const dev = await startDevServer(createTempDirectory({ 'dungeon.dat': '' }));
  const response = await fetch(`${dev.url}dungeon.dat`);
  expect([response.status, await response.text()]).toEqual([500, expect.stringContaining('empty')]);
});
