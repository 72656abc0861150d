import type { GameSetup, Run } from '../../core/engine/run.ts';
import type { Codec } from '../../core/serialization/codec.ts';
import type { SaveFile } from '../../core/serialization/save-file.ts';
import { assertVersion, parseSaveJson } from '../../core/serialization/validation.ts';
import { tryOrUndefined } from '../web-storage.ts';
import { readSaveRecord } from './save-database.ts';
import type { SaveRecord } from './save-records.ts';
import { SaveWriter } from './save-writer.ts';
import { findLoggedSave, replayLog } from './write-ahead-log.ts';

/** Loads saves, and keeps one SaveWriter for each run in memory. */
export class SaveRepository {
  private readonly getCodec: (setup: GameSetup) => Codec;
  private readonly writers = new WeakMap<Run['state'], SaveWriter>();

  constructor(getCodec: (setup: GameSetup) => Codec) {
    this.getCodec = getCodec;
  }

  getWriter(run: Run): SaveWriter {
    return this.writers.get(run.state) ?? this.createWriter(run);
  }

  /** Call after every move. */
  saveRun(run: Run): void {
    this.getWriter(run).recordRun(run);
  }

  /** Call before first saving `edited.run`, the result of editing `oldRun`'s map. */
  linkEditedRun(
    oldRun: Run,
    edited: { readonly run: Run; readonly isReplacement?: boolean },
  ): void {
    this.getWriter(edited.run).continueFrom(this.getWriter(oldRun), edited.isReplacement === true);
  }

  /** Restores a run with `decodeSave`, which may use a worker. Later moves go to the same save. */
  async loadRun(saveId: string, decodeSave: (save: SaveFile) => Promise<Run>): Promise<Run> {
    const record = await getSaveRecord(saveId);
    assertVersion(record.metadata.version);
    const decoded = await decodeSave(toSaveFile(record, parseSaveJson));
    const run = { ...decoded, isExternal: record.metadata.isExternal };
    this.createWriter(run, record);
    return run;
  }

  /** Returns a save in its file format. A chunk that is not valid JSON is exported as a string. */
  async exportSave(saveId: string): Promise<SaveFile> {
    const parseChunk = (json: string): unknown => tryOrUndefined(() => JSON.parse(json)) ?? json;
    return toSaveFile(await getSaveRecord(saveId), parseChunk);
  }

  private createWriter(run: Run, record?: SaveRecord): SaveWriter {
    const writer = new SaveWriter(this.getCodec(run.setup), run, record);
    this.writers.set(run.state, writer);
    return writer;
  }
}

async function getSaveRecord(saveId: string): Promise<SaveRecord> {
  await replayLog();
  const record = (await readSaveRecord(saveId)) ?? findLoggedSave(saveId);
  if (!record) throw new Error('This browser’s storage does not have it.');
  return record;
}

function toSaveFile(
  { metadata, chunks, map = '' }: SaveRecord,
  parseChunk: (json: string) => unknown,
): SaveFile {
  const { setup, ...progress } = Object.fromEntries(
    chunks.map(([name, json]) => [name, parseChunk(json)]),
  );
  return { torchstep: 'save', version: metadata.version, setup, map, progress };
}
