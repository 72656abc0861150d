import { listConversionLosses, type TextFormat } from '../../formats/writers/conversion-losses.ts';
import {
  fitsDungeonDat,
  writeKeyDungeon,
  writeMarkedMaze,
  writeMaze,
} from '../../formats/writers/write-map.ts';
import { readAdventureDraft, writeDraft } from '../document/adventure-text.ts';
import { type Draft, toWorldDefinition } from '../document/draft.ts';
import { writeDraftJson } from '../document/draft-json.ts';
import { writePlayableText, writeTableText } from '../document/playable-text.ts';
import { validateDraft } from './validate-draft.ts';

export interface ExportedMap {
  readonly format: TextFormat | 'json' | 'adventure';
  readonly losses: readonly string[];
  readonly file: Blob;
}

const WRITERS = { maze: writeMaze, 'marked-maze': writeMarkedMaze, keys: writeKeyDungeon };

const toTextFile = (text: string): Blob => new Blob([text], { type: 'text/plain' });

/** The last format loses nothing. */
function exportDraft(draft: Draft): ExportedMap[] {
  if (draft.kind === 'adventure')
    return [{ format: 'adventure', losses: [], file: toTextFile(writeDraft(draft)) }];
  const world = toWorldDefinition(draft);
  const formats: TextFormat[] = ['maze', 'keys'];
  if (!fitsDungeonDat(world)) formats.unshift('marked-maze');
  return [
    ...formats.map((format) => ({
      format,
      losses: listConversionLosses(world, format),
      file: toTextFile(WRITERS[format](world)),
    })),
    { format: 'json', losses: [], file: toTextFile(writeDraftJson(draft)) },
  ];
}

/** Jobs that visit every square or entity, and therefore run off the main thread. */
export const EDITOR_JOBS = {
  validateDraft,
  exportDraft,
  readAdventureDraft,
  writePlayableText,
  writeTableText,
};
