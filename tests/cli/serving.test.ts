import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { scaleTimeouts } from '../support/cli.ts';
import {
  connectClient,
  expectTreasureCounts,
  launchWithClient,
  sendRequest,
} from './fake-client.ts';

const SAMPLE_REPORT = { page: 2, sequence: 9, pageCount: 9, runCount: 9 };

test('a quit prints the counts and exits with status 0, even with open connections', async () => {
  const game = await launchWithClient();
  const idleSocket = connect(Number(new URL(game.url).port), '127.0.0.1').on('error', () => {});
  await once(idleSocket, 'connect');
  await game.sendReport('tally', 3, 3);
  expect(await game.quitAndRelease(5, 2)).toBe(204);
  expect(await game.exited).toBe(0);
  expectTreasureCounts(game.getOutput(), 5, 2);
});

test('after a quit the CLI prints immediately, keeps serving, and exits on a timeout', async () => {
  const game = await launchWithClient([], { env: scaleTimeouts(0.4) });
  await game.sendReport('quit', 5, 2);
  await expect.poll(game.getOutput).toContain('last reset');
  expect((await sendRequest(game.url, {})).status).toBe(200);
  await game.sendReport('quit', 6, 3);
  await once(game.watchMap().socket, 'open');
  expect(await game.exited).toBe(0);
  expectTreasureCounts(game.getOutput(), 5, 2);
});

test('a release that arrives before its quit prints the same counts', async () => {
  const game = await launchWithClient();
  await game.sendReport('release', 5, 2);
  expect(await game.exited).toBe(0);
  expectTreasureCounts(game.getOutput(), 5, 2);
});

test('SIGINT after a quit exits immediately with status 0', async () => {
  const game = await launchWithClient();
  await game.sendReport('quit', 5, 2);
  expect(await game.stop('SIGINT')).toBe(0);
  expectTreasureCounts(game.getOutput(), 5, 2);
});

test.for([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s prints the latest counts', async ([signal, status]) => {
  const game = await launchWithClient();
  await game.sendReport('tally', 4, 1);
  expect(await game.stop(signal)).toBe(status);
  expectTreasureCounts(game.getOutput(), 4, 1);
});

test('the total sums all pages, never decreases, and ignores out-of-order reports', async () => {
  const game = await launchWithClient();
  await game.sendReport('tally', 3, 3, { page: 1, sequence: 1 });
  await game.sendReport('tally', 0, 0, { page: 1, sequence: 2 });
  await game.sendReport('tally', 2, 1, { page: 2, sequence: 5 });
  await game.quitAndRelease(1, 0, { page: 2, sequence: 4 });
  await game.exited;
  expectTreasureCounts(game.getOutput(), 5, 1);
});

test('every client receives the total, and sinceReset never exceeds it', async () => {
  const game = await launchWithClient();
  const { totals } = game.watchMap();
  await expect.poll(() => totals).toEqual([0]);
  await game.sendReport('tally', 2, 5, { page: 2 });
  await expect.poll(() => totals).toEqual([0, 2]);
  expect((await connectClient(game.url)).launch.sinceStart).toBe(2);
  await game.quitAndRelease(1, 7);
  await game.exited;
  expectTreasureCounts(game.getOutput(), 3, 3);
});

test('the server accepts the host name localhost', async () => {
  const game = await launchWithClient();
  const client = await connectClient(game.url.replace('127.0.0.1', 'localhost'));
  await client.quitAndRelease(1, 1);
  await game.exited;
  expectTreasureCounts(game.getOutput(), 1, 1);
});

test('a client of an earlier launch can neither stop this launch nor change its counts', async () => {
  const earlier = await launchWithClient();
  await earlier.stop();
  const game = await launchWithClient(['--port', new URL(earlier.url).port]);
  expect(await earlier.sendReport('tally', 9, 9, { page: 2 })).toBe(404);
  expect(await earlier.sendReport('quit', 9, 9, { page: 2 })).toBe(404);
  expect(await earlier.sendReport('release', 9, 9, { page: 2 })).toBe(404);
  await game.quitAndRelease(1, 1);
  await game.exited;
  expectTreasureCounts(game.getOutput(), 1, 1);
});

test('only small, valid, same-origin reports are accepted', async () => {
  const game = await launchWithClient();
  const path = `/quit/${game.launch.id}`;
  const postQuit = (body, headers) => game.postBody(path, JSON.stringify(body), headers);

  for (const origin of ['http://other.example', 'http://127.0.0.1:1', 'null']) {
    expect(await postQuit(SAMPLE_REPORT, { origin })).toBe(403);
  }
  expect(
    await postQuit(SAMPLE_REPORT, { host: 'other.example', origin: 'http://other.example' }),
  ).toBe(403);
  expect(
    (await sendRequest(game.url, { method: 'POST', path }, JSON.stringify(SAMPLE_REPORT))).status,
  ).toBe(403);
  for (const pageCount of ['9', -1, 1.5, 1e300, null, undefined]) {
    expect(await postQuit({ ...SAMPLE_REPORT, pageCount })).toBe(400);
  }
  expect(await postQuit({ ...SAMPLE_REPORT, note: 'hello' })).toBe(400);
  expect(await game.postBody(path, '{')).toBe(400);
  expect(await game.postBody(path, JSON.stringify(SAMPLE_REPORT).padEnd(2000))).toBe(413);
  expect(await postQuit(SAMPLE_REPORT, { 'transfer-encoding': 'chunked' })).toBe(411);

  await game.quitAndRelease(1, 1);
  await game.exited;
  expectTreasureCounts(game.getOutput(), 1, 1);
});

test('the server serves only the site directory, to loopback hosts', async () => {
  const { url } = await launchWithClient();
  const requestPath = (path, headers = {}) => sendRequest(url, { path, headers });

  expect(await requestPath('/?seed=1')).toEqual({
    status: 200,
    body: expect.stringContaining('<title>'),
  });
  expect((await requestPath('/', { range: 'bytes=9-1' })).status).toBe(200);
  for (const host of ['other.example', 'localhost.other.example', '127.0.0.1.other.example']) {
    expect(await requestPath('/dungeon.dat', { host })).toEqual({ status: 403, body: '' });
  }
  for (const path of [
    '/../cli/main.js',
    '/%2e%2e/cli/main.js',
    '/..%2fcli%2fmain.js',
    '/..%5ccli%5cmain.js',
    '/../../package.json',
    '/%00',
    '/%',
    '/missing.dat',
  ]) {
    expect(await requestPath(path), path).toEqual({ status: 404, body: '' });
  }
});

test.runIf(process.platform === 'linux')('the server listens only on 127.0.0.1', async () => {
  const { url } = await launchWithClient();
  // On Linux, a server that listened on every address would answer here.
  await expect(sendRequest(url.replace('127.0.0.1', '127.0.0.2'), {})).rejects.toThrow(
    'ECONNREFUSED',
  );
});
