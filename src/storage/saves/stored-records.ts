// The records as IndexedDB and the write-ahead log hold them. These field names are frozen.
import * as v from 'valibot';
import type { SaveClaim, SaveDelta, SaveMetadata, SaveRevision } from './save-records.ts';

export type StoredChunk = readonly [name: string, json: string];

interface StoredRevision {
  readonly writer: string;
  readonly count: number;
}

export interface StoredMetadata {
  readonly version: number;
  readonly run: string;
  readonly stamp: StoredRevision;
  readonly mapId: string;
  readonly title: string;
  readonly summary: string;
  readonly savedAt: number;
  readonly isFinished: boolean;
  // Release 0.1.0 wrote none of these.
  readonly isStarted?: boolean;
  readonly hasProgress?: boolean;
  readonly isStuck?: boolean;
  readonly isExternal?: boolean;
}

interface StoredClaim {
  readonly run: string;
  readonly writer: string;
  readonly base?: StoredRevision;
}

export interface StoredDelta {
  readonly head: StoredMetadata;
  readonly base?: StoredRevision;
  readonly map?: string;
  readonly supersedes?: StoredClaim;
  readonly pieces: readonly StoredChunk[];
}

const MAX_DATE_MS = 8.64e15;

/** Every field has a fallback, because a damaged save, or one of a later release, is still listed. */
const METADATA_SCHEMA = v.object({
  version: v.fallback(v.number(), 0),
  stamp: v.fallback(v.object({ writer: v.string(), count: v.number() }), { writer: '', count: 0 }),
  mapId: v.fallback(v.string(), ''),
  title: v.fallback(v.string(), 'Unknown game'),
  summary: v.fallback(v.string(), ''),
  savedAt: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_DATE_MS)), 0),
  isFinished: v.fallback(v.boolean(), false),
  isStarted: v.fallback(v.boolean(), true),
  hasProgress: v.fallback(v.boolean(), true),
  isStuck: v.fallback(v.boolean(), false),
  isExternal: v.fallback(v.optional(v.boolean()), undefined),
});

const toStoredRevision = (revision: SaveRevision): StoredRevision => ({
  writer: revision.writerId,
  count: revision.sequence,
});

const fromStoredRevision = (stored: StoredRevision): SaveRevision => ({
  writerId: stored.writer,
  sequence: stored.count,
});

export function toStoredMetadata(metadata: SaveMetadata): StoredMetadata {
  return {
    version: metadata.version,
    run: metadata.saveId,
    stamp: toStoredRevision(metadata.revision),
    mapId: metadata.mapId,
    title: metadata.title,
    summary: metadata.summary,
    isStuck: metadata.isStuck,
    hasProgress: metadata.hasProgress,
    savedAt: metadata.savedAt,
    isFinished: metadata.isFinished,
    isStarted: metadata.isStarted,
    isExternal: metadata.isExternal,
  };
}

/** `value` may be anything. `saveId` is the key under which it is stored. */
export function fromStoredMetadata(saveId: string, value: unknown): SaveMetadata {
  const stored = v.parse(METADATA_SCHEMA, Object(value));
  return {
    version: stored.version,
    saveId,
    revision: fromStoredRevision(stored.stamp),
    mapId: stored.mapId,
    title: stored.title,
    summary: stored.summary,
    savedAt: stored.savedAt,
    isFinished: stored.isFinished,
    isStarted: stored.isStarted,
    hasProgress: stored.hasProgress,
    isStuck: stored.isStuck,
    isExternal: stored.isExternal,
  };
}

const toStoredClaim = (claim: SaveClaim): StoredClaim => ({
  run: claim.saveId,
  writer: claim.writerId,
  base: claim.baseRevision && toStoredRevision(claim.baseRevision),
});

const fromStoredClaim = (stored: StoredClaim): SaveClaim => ({
  saveId: stored.run,
  writerId: stored.writer,
  baseRevision: stored.base && fromStoredRevision(stored.base),
});

export function toStoredDelta(delta: SaveDelta): StoredDelta {
  return {
    head: toStoredMetadata(delta.metadata),
    base: delta.baseRevision && toStoredRevision(delta.baseRevision),
    map: delta.map,
    supersedes: delta.supersedes && toStoredClaim(delta.supersedes),
    pieces: delta.chunks,
  };
}

export function fromStoredDelta(stored: StoredDelta): SaveDelta {
  return {
    metadata: fromStoredMetadata(stored.head.run, stored.head),
    baseRevision: stored.base && fromStoredRevision(stored.base),
    map: stored.map,
    supersedes: stored.supersedes && fromStoredClaim(stored.supersedes),
    chunks: stored.pieces,
  };
}
