import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import sirv from 'sirv';
import { MAP_PATH } from '../../core/serialization/launch-protocol.ts';
import { CommandError } from '../command-error.ts';
import { getSignalExitStatus } from '../signal-exit-status.ts';
import { describeSystemError } from '../system-error.ts';
import { printError, printLine } from '../terminal.ts';
import { guardFileStream } from './guard-file-stream.ts';
import { createLaunchHandler, rejectRequest } from './launch-handler.ts';
import { type MapSource, openMapSource } from './map-source.ts';
import { QUIT_TIMEOUT_MS } from './quit-timeout.ts';
import type { ServeOptions } from './serve-flags.ts';
import { createTreasureAggregator, printTreasureCounts } from './treasure-aggregator.ts';

/** This module is bundled into dist/cli, beside dist/site. */
const SITE_DIRECTORY = join(import.meta.dirname, '../site');
const LOOPBACK_ADDRESS = '127.0.0.1';
/** Rejecting any other Host header prevents DNS rebinding. */
const isLoopbackHost = ({ headers }: IncomingMessage): boolean =>
  /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? '');

/** The part of the server that runs a solver. */
export interface RunService {
  /** Accepts a WebSocket upgrade, or returns false and leaves `socket` open. */
  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean;
  /** Kills the program, and closes every WebSocket. */
  close(): void;
}

interface ServeTarget {
  /** The name to print after "Playing" or "Watching". */
  readonly title: string;
  /** The map's path, or `-`. Defaults to the bundled dungeon. */
  readonly path?: string;
  /** A valid value of `--legend`. */
  readonly legend?: string;
  /** The id that `--environment` selects. */
  readonly environment?: string;
  /** Appended to the URL, such as `?game=NAME`. */
  readonly query?: string;
  /** Called once the port is open. The page then shows the solver instead of a game. */
  startSolver?(source: MapSource): RunService;
}

/**
 * Serves the client and opens a browser. The process runs until a quit report or a signal, and then
 * prints the treasure counts.
 */
export async function serveGame(
  { port, shouldOpenBrowser, seed }: ServeOptions,
  target: ServeTarget,
): Promise<void> {
  const source = await openMapSource(
    () => target.path ?? join(SITE_DIRECTORY, MAP_PATH),
    target.legend,
  );
  const { map, error } = source.getState();
  if (!map) throw new CommandError(error);
  if (target.startSolver && map.kind !== 'map')
    throw new CommandError(`${map.name}: a solver runs only on a maze or a key dungeon`);
  if (target.environment && map.kind !== 'map')
    throw new CommandError(
      `${map.name}: --environment is for a maze or a key dungeon; this file names its own`,
    );
  const treasureAggregator = createTreasureAggregator();
  const launchHandler = createLaunchHandler({
    source,
    seed,
    environment: target.environment,
    hasSolver: target.startSolver && true,
    treasureAggregator,
    onQuit: handleQuit,
    onRelease: () => stopServer(0),
  });
  // `dev` looks up each file per request, so a rebuild does not break a running game.
  const serveStaticFile = sirv(SITE_DIRECTORY, { dev: true, setHeaders: setCacheHeaders });

  const server = createServer((request, response) => {
    if (!isLoopbackHost(request)) return rejectRequest(response, 403);
    launchHandler.handleRequest(request, response, () => {
      if (request.method !== 'GET' && request.method !== 'HEAD')
        return rejectRequest(response, 404);
      // The client sends no range requests, and sirv throws on a reversed range.
      delete request.headers.range;
      guardFileStream(request, response);
      serveStaticFile(request, response);
    });
  });

  server.on('upgrade', (request, socket, head) => {
    const isAccepted =
      isLoopbackHost(request) &&
      [launchHandler, runService].some((handler) => handler?.handleUpgrade(request, socket, head));
    if (!isAccepted) socket.destroy();
  });

  /**
   * Only the first call has an effect: SIGINT may follow a quit, and under npm it arrives twice.
   */
  function finishLaunch(status: number): void {
    if (process.exitCode !== undefined) return;
    process.exitCode = status;
    // The terminal has echoed ^C on the current line.
    if (status !== 0 && process.stdout.isTTY) console.log();
    if (runService) runService.close();
    else printTreasureCounts(treasureAggregator);
  }

  function handleQuit(): void {
    finishLaunch(0);
    setTimeout(stopServer, QUIT_TIMEOUT_MS, 0).unref();
  }

  function stopServer(status: number): void {
    finishLaunch(status);
    launchHandler.close();
    server.close();
    server.closeAllConnections();
  }

  const url = `${await listenOnPort(server, port)}${target.query ?? ''}`;
  const runService = target.startSolver?.(source);
  // A program must not outlive a closed terminal.
  for (const signal of ['SIGINT', 'SIGTERM', ...(runService ? ['SIGHUP' as const] : [])] as const) {
    process.on(signal, () => stopServer(getSignalExitStatus(signal)));
  }
  for (const message of map.messages) printLine(message);
  printLine(`${runService ? 'Watching' : 'Playing'} ${target.title} at ${url}`);
  printLine('Press Q in the game, or Ctrl+C here, to stop.');
  if (shouldOpenBrowser) await openBrowser(url);
}

/**
 * Asset names contain a content hash, and a client with no service worker needs them after a quit.
 */
function setCacheHeaders(response: ServerResponse, path: string): void {
  if (path.startsWith('/assets/'))
    response.setHeader('cache-control', 'max-age=31536000, immutable');
}

async function listenOnPort(server: Server, port: number): Promise<string> {
  await once(server.listen(port, LOOPBACK_ADDRESS), 'listening').catch((error) => {
    const reason =
      error.code === 'EADDRINUSE'
        ? 'is in use, perhaps by another Torchstep'
        : `cannot be used: ${describeSystemError(error)}`;
    throw new CommandError(`port ${port} ${reason} (choose another with --port)`);
  });
  return `http://${LOOPBACK_ADDRESS}:${(server.address() as AddressInfo).port}/`;
}

async function openBrowser(url: string): Promise<void> {
  try {
    const { default: open } = await import('open');
    await open(url);
  } catch {
    printError('no browser could be started: open the address yourself');
  }
}
