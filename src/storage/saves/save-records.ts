// The in-memory records of the save database. stored-records.ts maps them to their stored form.

/** Identifies one write: its writer, and that writer's sequence number. */
export interface SaveRevision {
  readonly writerId: string;
  readonly sequence: number;
}

/** Everything that is needed to list a save without loading it. */
export interface SaveMetadata {
  readonly version: number;
  readonly saveId: string;
  readonly revision: SaveRevision;
  readonly mapId: string;
  readonly title: string;
  readonly summary: string;
  readonly savedAt: number;
  readonly isFinished: boolean;
  /** False before the first move, when the run is stored only so that a reload restores it. */
  readonly isStarted: boolean;
  readonly hasProgress: boolean;
  readonly isStuck: boolean;
  readonly isExternal?: boolean;
}

/** One independently written part of a save. */
type SaveChunk = readonly [name: string, json: string];

/** One writer's claim on a save. It is invalid once another writer has written that save. */
export interface SaveClaim {
  readonly saveId: string;
  readonly writerId: string;
  readonly baseRevision: SaveRevision | undefined;
}

/** The changes since `baseRevision`, or the whole of a new save if that is absent. */
export interface SaveDelta {
  readonly metadata: SaveMetadata;
  readonly baseRevision?: SaveRevision;
  readonly chunks: readonly SaveChunk[];
  readonly map?: string;
  /** The save that this new save replaces. */
  readonly supersedes?: SaveClaim;
}

export interface SaveRecord {
  readonly metadata: SaveMetadata;
  readonly chunks: readonly SaveChunk[];
  readonly map: string | undefined;
}
