// The stored form of campaign progress, in localStorage and in an exported file.

import * as v from 'valibot';
import {
  assertVersion,
  createIntegerSchema,
  FORMAT_VERSION,
  parseWithSchema,
  SaveFormatError,
} from '../../../core/serialization/validation.ts';
import { type CampaignProgress, type ChapterRecord, MARKS } from './chapter-record.ts';

/** Version 1 stored only the word `won` for a chapter, and had no file. */
export const PROGRESS_VERSION = 2;

const MAX_ENTRY_COUNT = 256;

const createTableSchema = <Value>(valueSchema: v.GenericSchema<Value>) =>
  v.pipe(
    v.record(v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/)), valueSchema),
    v.maxEntries(MAX_ENTRY_COUNT),
  );

/** These field names are frozen. */
const STORED_RECORD_SCHEMA = v.object({
  finished: v.boolean(),
  treasure: v.boolean(),
  par: v.boolean(),
  secrets: createIntegerSchema(0),
  turns: createTableSchema(createIntegerSchema(0)),
});
type StoredRecord = v.InferOutput<typeof STORED_RECORD_SCHEMA>;

const STORED_CAMPAIGN_SCHEMA = v.object({
  version: v.literal(PROGRESS_VERSION),
  chapters: createTableSchema(STORED_RECORD_SCHEMA),
});

export const toStoredRecord = (record: ChapterRecord): StoredRecord => ({
  finished: record.marks.includes('finished'),
  treasure: record.marks.includes('treasure'),
  par: record.marks.includes('par'),
  secrets: record.secretCount,
  turns: record.bestTurnCounts,
});

/** Throws a SaveFormatError. */
export function fromStoredRecord(json: unknown): ChapterRecord {
  const stored = parseWithSchema(STORED_RECORD_SCHEMA, json, 'chapter');
  return {
    marks: MARKS.filter((mark) => stored[mark]),
    secretCount: stored.secrets,
    bestTurnCounts: stored.turns,
  };
}

/** The file has a save's header, so everything that opens a save also opens it. */
export function encodeProgressFile(progress: CampaignProgress): object {
  const chapters = Object.fromEntries(
    [...progress].map(([id, record]) => [id, toStoredRecord(record)]),
  );
  return {
    torchstep: 'save',
    version: FORMAT_VERSION,
    campaign: { version: PROGRESS_VERSION, chapters },
  };
}

/** Throws a SaveFormatError. */
export function decodeProgressFile(json: unknown): CampaignProgress {
  const { version, campaign } = Object(json);
  assertVersion(version);
  if (Object(campaign).version > PROGRESS_VERSION)
    throw new SaveFormatError('newer', `campaign format ${campaign.version}`);
  const { chapters } = parseWithSchema(STORED_CAMPAIGN_SCHEMA, campaign, 'campaign');
  return new Map(Object.entries(chapters).map(([id, stored]) => [id, fromStoredRecord(stored)]));
}
