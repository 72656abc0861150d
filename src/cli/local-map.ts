import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { MAP_PATH } from '../core/serialization/launch-protocol.ts';

/**
 * Returns the path of dungeon.dat in `directory`, if it exists. Any entry with that name counts,
 * even a dangling symlink, so that a broken map is an error and never falls back to the bundled
 * map.
 */
export function findLocalMap(directory: string): string | undefined {
  const path = join(directory, MAP_PATH);
  try {
    return lstatSync(path, { throwIfNoEntry: false }) && path;
  } catch {
    // An unsearchable directory may contain one. Reading the path reports the error.
    return path;
  }
}
