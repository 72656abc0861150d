/**
 * The protocol between the CLI and the client.
 *
 * The client fetches its map from MAP_PATH, which on a static host is a plain file. The CLI
 * responds with the map's bytes, and a Launch in LAUNCH_HEADER as URI-encoded JSON. The client
 * posts a TreasureReport as JSON to `tally/<id>` when a count changes, and to `quit/<id>` on Q.
 * After precaching the site it posts the same report to `release/<id>`, and the CLI exits. A
 * WebSocket to `watch/<id>` delivers each LaunchMessage as JSON.
 *
 * The types below are wire formats: a client from an earlier release reads the same field names.
 */
export const MAP_PATH = 'dungeon.dat';
export const LAUNCH_HEADER = 'torchstep-launch';

export interface Launch {
  /** Random, so that a tab from an earlier launch cannot post to this one. */
  readonly id: string;
  /** The map's file name, without its directory. */
  readonly name: string;
  readonly seed?: number;
  /** The value of `--legend`, with which the client parses every revision of the map. */
  readonly legend?: string;
  /** The id that `--environment` selects. */
  readonly environment?: string;
  /**
   * Incremented on each change of the map, so that a client detects one made before it connected.
   */
  readonly revision: number;
  /** True for `torchstep run`, whose page shows a solver and not a game. */
  readonly hasSolver?: boolean;
  /** Treasure collected during this launch, summed over all clients. */
  readonly sinceStart: number;
}

export function parseLaunchHeader(headers: Headers): Launch | undefined {
  const header = headers.get(LAUNCH_HEADER);
  return header ? JSON.parse(decodeURIComponent(header)) : undefined;
}

/** Each variant is sent on connection and on every change. */
export type LaunchMessage =
  | Pick<Launch, 'revision'>
  | Pick<Launch, 'sinceStart'>
  /** Why the map file is unplayable. Applies until the next revision. */
  | { readonly problem: string };

export interface TreasureReport {
  /** Identifies one page load. Each tab and each reload counts from 0. */
  readonly page: number;
  /** Increases with each report of a page, because requests can arrive out of order. */
  readonly sequence: number;
  /** Treasure collected since this page loaded. */
  readonly pageCount: number;
  /** Treasure collected in the page's current run. */
  readonly runCount: number;
}
