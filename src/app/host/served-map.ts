import type { MapFile } from '../../games/game-host.ts';

/** The map that was served with the client, and the CLI's `--seed`. */
export interface ServedMap {
  readonly map: MapFile;
  readonly seed: number | undefined;
}
