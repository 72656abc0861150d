import { type IncomingMessage, type RequestOptions, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { LAUNCH_HEADER, MAP_PATH } from '../../src/core/serialization/launch-protocol.ts';
import { startCli } from '../support/cli.ts';

export const MAZE = '*****\n*$  *\n*   *\n*****\n';
export const OTHER_MAZE = '****\n*$$*\n*  *\n****\n';

/** Starts the CLI for the duration of the test, with a fake client. */
export async function launchWithClient(...args: Parameters<typeof startCli>) {
  const command = await startCli(...args);
  onTestFinished(async () => void (await command.stop()));
  return { ...command, ...(await connectClient(command.url)) };
}

/** Simulates the client: fetches the map, and reports under the launch's id. */
export async function connectClient(url: string) {
  const response = await fetch(url + MAP_PATH);
  const launch = JSON.parse(decodeURIComponent(response.headers.get(LAUNCH_HEADER) ?? ''));
  let sequence = 0;

  async function postBody(path: string, body: string, headers = {}) {
    const { origin } = new URL(url);
    const options = { method: 'POST', path, headers: { origin, ...headers } };
    return (await sendRequest(url, options, body)).status;
  }

  function sendReport(
    kind: 'tally' | 'quit' | 'release',
    pageCount: number,
    runCount: number,
    overrides = {},
  ) {
    const fields = { page: 1, sequence: sequence++, pageCount, runCount, ...overrides };
    return postBody(`/${kind}/${launch.id}`, JSON.stringify(fields));
  }

  /** Quits as a client that has already cached the site. */
  async function quitAndRelease(pageCount: number, runCount: number, overrides = {}) {
    await sendReport('quit', pageCount, runCount, overrides);
    return sendReport('release', pageCount, runCount, overrides);
  }

  function watchMap(origin = new URL(url).origin) {
    const updates: { map?: string; problem?: string }[] = [];
    const socket = new WebSocket(`${url}watch/${launch.id}`, {
      origin,
    });
    const totals: number[] = [];
    let queue = Promise.resolve();
    socket.on('message', (data) => {
      const message = JSON.parse(`${data}`);
      if ('sinceStart' in message) return void totals.push(message.sinceStart);
      if (message.revision === launch.revision) return;
      queue = queue.then(async () => {
        const isMap = 'revision' in message;
        updates.push(isMap ? { map: await (await fetch(url + MAP_PATH)).text() } : message);
      });
    });
    return { socket, updates, totals };
  }

  return {
    launch,
    map: await response.text(),
    headers: response.headers,
    postBody,
    sendReport,
    quitAndRelease,
    watchMap,
  };
}

/** Unlike fetch, this sends the path and headers exactly as given. */
export async function sendRequest(url: string, options: RequestOptions, body?: string) {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, options, resolve).on('error', reject).end(body);
  });
  return { status: response.statusCode, body: await text(response) };
}

/** Asserts that both count lines were printed, exactly once. */
export function expectTreasureCounts(output: string, sinceStart: number, sinceReset: number) {
  expect(output.match(/^Treasures.*/gm)).toEqual([
    `Treasures collected since start: ${sinceStart}`,
    `Treasures collected since last reset: ${sinceReset}`,
  ]);
}
