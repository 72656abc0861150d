import { MapError } from '../../core/world/map-error.ts';
import type { WorldDefinition } from '../../core/world/world-definition.ts';
import { writeAdventure } from '../../formats/adventure/write-adventure.ts';
import {
  convertToAdventure,
  type ImportedAdventure,
} from '../../formats/import/convert-to-adventure.ts';
import type { ParsedMap } from '../../formats/map-or-shared-game.ts';

export interface ImportedFile extends ImportedAdventure {
  readonly fileName: string;
  /** The adventure's file. */
  readonly text: string;
  readonly keyDungeon: WorldDefinition;
}

/** Throws a user-facing error if `map` is too large for an adventure. */
export function readImport(map: ParsedMap, fileName: string): ImportedFile {
  try {
    const imported = convertToAdventure(map, { title: fileName });
    return {
      ...imported,
      fileName,
      text: writeAdventure(imported.definition),
      keyDungeon: map.world,
    };
  } catch (error) {
    throw error instanceof MapError ? new Error(error.formatMessage(fileName)) : error;
  }
}
