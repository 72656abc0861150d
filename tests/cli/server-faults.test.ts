import { once } from 'node:events';
import {
  createReadStream,
  readdirSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { guardFileStream } from '../../src/cli/server/guard-file-stream.ts';
import { startCli } from '../support/cli.ts';
import { startDevServer } from '../support/dev-server.ts';
import { createTempDirectory, ROOT } from '../support/files.ts';
import { connectClient, MAZE, OTHER_MAZE } from './fake-client.ts';

async function startBuiltServer(directory: string) {
  const command = await startCli([], { cwd: directory });
  onTestFinished(async () => void (await command.stop()));
  return command;
}

/**
 * Sends `requestCount` pipelined requests, and resets the connection at the first byte of the
 * response.
 */
async function abortDownload(url: URL, requestCount: number) {
  const socket = connect(Number(url.port), url.hostname);
  socket.write(`GET ${url.pathname} HTTP/1.1\r\nHost: ${url.host}\r\n\r\n`.repeat(requestCount));
  const [bytes] = await once(socket, 'data');
  expect(`${bytes}`).toMatch(/^HTTP\/1.1 200/);
  await once(socket.resetAndDestroy(), 'close');
}

function countOpenDescriptors(pid: number, file: string) {
  const directory = `/proc/${pid}/fd`;
  return readdirSync(directory).filter((name) => {
    try {
      return readlinkSync(join(directory, name)) === realpathSync(file);
    } catch {
      // The descriptor was closed after the listing.
      return false;
    }
  }).length;
}

/** An image, because Vite transforms a script in memory and streams no file. */
function findLargestImage() {
  const directory = join(ROOT, 'dist/site/assets');
  const getSize = (name: string) => statSync(join(directory, name)).size;
  const names = readdirSync(directory).filter((name) => name.endsWith('.webp'));
  return `assets/${names.toSorted((a, b) => getSize(b) - getSize(a))[0]}`;
}

async function expectAbortedDownloadsClosed({ url, pid }, sitePath: string) {
  const asset = findLargestImage();
  for (const requestCount of [1, 1, 1, 1, 1, 20])
    await abortDownload(new URL(sitePath + asset, url), requestCount);
  await expect.poll(() => countOpenDescriptors(pid, join(ROOT, 'dist/site', asset))).toBe(0);
}

async function expectServingAfterClosedPipes(server, directory: string) {
  const { updates } = (await connectClient(server.url)).watchMap();
  // An invalid save writes to standard error, and a valid one to standard output.
  for (const name of ['stdout', 'stderr']) await server.closePipe(name);
  for (const [index, text] of ['', MAZE, '?', OTHER_MAZE].entries()) {
    writeFileSync(join(directory, 'dungeon.dat'), text);
    await expect.poll(() => updates).toHaveLength(index + 1);
  }
  expect((await connectClient(server.url)).map).toBe(OTHER_MAZE);
}

// One server takes every fault, because Vite needs seconds to start.
test.for([
  { name: 'the CLI server', start: startBuiltServer, sitePath: '' },
  { name: 'the development server', start: startDevServer, sitePath: 'dist/site/' },
])(
  '$name closes a rejected WebSocket and an aborted download, and outlives its output pipes',
  async ({ start, sitePath }) => {
    const directory = createTempDirectory({ 'dungeon.dat': MAZE });
    const server = await start(directory);
    const { socket } = (await connectClient(server.url)).watchMap('http://other.example');
    await expect(once(socket, 'open')).rejects.toThrow('hang up');
    // Only Linux lists another process's descriptors.
    if (process.platform === 'linux') await expectAbortedDownloadsClosed(server, sitePath);
    await expectServingAfterClosedPipes(server, directory);
  },
);

test('a file that is deleted before it is opened fails only its own response', async () => {
  const server = createServer((request, response) => {
    guardFileStream(request, response);
    createReadStream(join(createTempDirectory(), 'deleted.js')).pipe(response);
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await expect(fetch(`http://127.0.0.1:${port}/`)).rejects.toThrow('fetch failed');
});
