import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { ROOT } from './files.ts';

export const SITE_DIRECTORY = join(ROOT, 'dist/site');

/** Returns true if it handles the response itself. `path` is relative to the site. */
export type Interceptor = (path: string, response: ServerResponse) => unknown;

/** Serves `directory` at `subPath` on loopback. Every other path is a 404. */
export async function serveDirectory(directory: string, subPath = '/games/torchstep/') {
  const serveFile = sirv(directory, { dev: true });
  let interceptor: Interceptor | undefined;
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(subPath)) return response.writeHead(404).end('Not found');
    request.url = request.url.slice(subPath.length - 1);
    if (interceptor?.(request.url.slice(1), response)) return;
    serveFile(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`,
    /** Simulates a network fault, also for a service worker's requests. */
    intercept(next?: Interceptor) {
      interceptor = next;
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
