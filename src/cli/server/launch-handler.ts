import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename } from 'node:path';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import {
  LAUNCH_HEADER,
  type Launch,
  type LaunchMessage,
  MAP_PATH,
} from '../../core/serialization/launch-protocol.ts';
import type { MapSource } from './map-source.ts';
import { isSameOrigin, readReport } from './read-report.ts';
import type { TreasureAggregator } from './treasure-aggregator.ts';

interface LaunchHandlerOptions {
  readonly source: MapSource;
  readonly seed?: number;
  readonly environment?: string;
  readonly hasSolver?: boolean;
  readonly treasureAggregator: TreasureAggregator;
  /** Called after the response to a quit report. */
  readonly onQuit: () => void;
  /** Called when a client that has quit needs no more files. It may be called before `onQuit`. */
  readonly onRelease?: () => void;
}

interface LaunchHandler {
  handleRequest(request: IncomingMessage, response: ServerResponse, next: () => void): void;
  /** Accepts a WebSocket upgrade, or returns false and leaves `socket` open. */
  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean;
  /** Stops watching the map, and closes every WebSocket. */
  close(): void;
}

/** The server side of the launch protocol, shared by the CLI and the development server. */
export function createLaunchHandler(options: LaunchHandlerOptions): LaunchHandler {
  const { source, seed, environment, hasSolver, treasureAggregator, onQuit, onRelease } = options;
  const id = randomUUID();
  // Not server-sent events: six tabs would exhaust the browser's connection limit for this host.
  const socketServer = new WebSocketServer({ noServer: true, maxPayload: 1 });
  const broadcastMessage = (message: LaunchMessage): void => {
    for (const client of socketServer.clients) client.send(JSON.stringify(message));
  };
  const stopWatching = source.watchFile(broadcastMessage);

  async function sendMap(response: ServerResponse): Promise<void> {
    response.setHeader('cache-control', 'no-store');
    response.setHeader('content-type', 'text/plain');
    response.setHeader('x-content-type-options', 'nosniff');
    await source.reloadIfChanged();
    const { map, revision, error } = source.getState();
    if (!map) return void response.writeHead(500).end(error);
    const { sinceStart } = treasureAggregator.getCounts();
    const { legend } = source;
    const name = basename(map.name);
    const launch: Launch = { id, name, seed, legend, environment, hasSolver, revision, sinceStart };
    response.setHeader(LAUNCH_HEADER, encodeURIComponent(JSON.stringify(launch))).end(map.bytes);
  }

  async function handleReport(
    request: IncomingMessage,
    response: ServerResponse,
    onResponded?: () => void,
  ) {
    const report = await readReport(request);
    if (typeof report === 'number') return rejectRequest(response, report);
    treasureAggregator.addReport(report);
    broadcastMessage({ sinceStart: treasureAggregator.getCounts().sinceStart });
    response.writeHead(204).end();
    onResponded?.();
  }

  function sendCurrentState(client: WebSocket): void {
    client.on('error', () => client.terminate());
    const { revision, error } = source.getState();
    const { sinceStart } = treasureAggregator.getCounts();
    const messages: LaunchMessage[] = [{ revision }, { sinceStart }];
    if (error) messages.push({ problem: error });
    for (const message of messages) client.send(JSON.stringify(message));
  }

  return {
    handleRequest(request, response, next) {
      const route = `${request.method} ${request.url?.split('?')[0]}`;
      if (route === `GET /${MAP_PATH}` || route === `HEAD /${MAP_PATH}`) sendMap(response);
      else if (route === `POST /tally/${id}`) handleReport(request, response);
      else if (route === `POST /quit/${id}`) handleReport(request, response, onQuit);
      else if (route === `POST /release/${id}`) handleReport(request, response, onRelease);
      else next();
    },
    handleUpgrade(request, socket, head) {
      if (request.url !== `/watch/${id}` || !isSameOrigin(request)) return false;
      socketServer.handleUpgrade(request, socket, head, sendCurrentState);
      return true;
    },
    close() {
      stopWatching();
      for (const client of socketServer.clients) client.terminate();
    },
  };
}

/** Also closes the connection, so that the rest of the request body is not read. */
export function rejectRequest(response: ServerResponse, status: number): void {
  response.writeHead(status, { connection: 'close' }).end();
}
