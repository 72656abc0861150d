import * as v from 'valibot';
import { getCell } from '../../core/grid/grid.ts';
import { DraftRepository } from '../../storage/drafts/draft-repository.ts';
import { BRUSH_CELLS, type Draft, isSolid, type MapDraft } from './draft.ts';
import {
  fromStoredAdventure,
  STORED_ADVENTURE_SCHEMA,
  toStoredAdventure,
} from './stored-adventure.ts';
import { COUNT_SCHEMA, createGridSchema, toStoredGrid } from './stored-grid.ts';

/** The largest timestamp that a `Date` accepts. */
const MAX_TIMESTAMP_MS = 8.64e15;

const METADATA_FIELDS = {
  revision: COUNT_SCHEMA,
  savedAt: v.pipe(COUNT_SCHEMA, v.maxValue(MAX_TIMESTAMP_MS)),
  title: v.string(),
};

/** The record of a maze or a key dungeon. It is frozen: any change but an optional field needs a new version. */
const STORED_MAP_SCHEMA = v.object({
  version: v.literal(1),
  ...METADATA_FIELDS,
  draft: v.object({
    kind: v.picklist(['maze', 'keys']),
    grid: createGridSchema(Object.values(BRUSH_CELLS)),
    start: v.object({ x: COUNT_SCHEMA, y: COUNT_SCHEMA }),
    keys: COUNT_SCHEMA,
    gems: COUNT_SCHEMA,
    unread: v.nullable(v.string()),
    environment: v.optional(v.string()),
  }),
});

const STORED_DRAFT_SCHEMA = v.variant('version', [
  STORED_MAP_SCHEMA,
  v.object({ version: v.literal(2), ...METADATA_FIELDS, draft: STORED_ADVENTURE_SCHEMA }),
]);

type StoredDraft = v.InferInput<typeof STORED_DRAFT_SCHEMA>;

/** A draft with its metadata, in memory. */
export interface SavedDraft {
  /** Incremented by each save, so that a tab can detect a save by another tab. */
  readonly revision: number;
  readonly savedAt: number;
  readonly title: string;
  readonly draft: Draft;
}

export function toStoredDraft({ revision, savedAt, title, draft }: SavedDraft): StoredDraft {
  if (draft.kind === 'adventure')
    return { version: 2, revision, savedAt, title, draft: toStoredAdventure(draft) };
  const { grid, start } = draft;
  return {
    version: 1,
    revision,
    savedAt,
    title,
    draft: {
      kind: draft.kind,
      grid: toStoredGrid(grid),
      start: { x: start.x, y: start.y },
      keys: draft.keyCount,
      gems: draft.gemCount,
      unread: draft.unparsedText,
      ...(draft.environment !== undefined && { environment: draft.environment }),
    },
  };
}

/** Returns undefined if `record` is corrupt or has a later version. */
export function fromStoredDraft(record: unknown): SavedDraft | undefined {
  const result = v.safeParse(STORED_DRAFT_SCHEMA, record);
  if (!result.success) return undefined;
  const { revision, savedAt, title } = result.output;
  if (result.output.version === 2)
    return { revision, savedAt, title, draft: fromStoredAdventure(result.output.draft, title) };
  const stored = result.output.draft;
  const draft: MapDraft = {
    kind: stored.kind,
    grid: stored.grid,
    start: { x: stored.start.x, y: stored.start.y },
    keyCount: stored.keys,
    gemCount: stored.gems,
    unparsedText: stored.unread,
    ...(stored.environment !== undefined && { environment: stored.environment }),
  };
  const isStartSolid = isSolid(getCell(draft.grid, draft.start.x, draft.start.y));
  return isStartSolid ? undefined : { revision, savedAt, title, draft };
}

export const draftRepository = new DraftRepository({
  toStored: toStoredDraft,
  fromStored: fromStoredDraft,
});
