import { expect, test } from 'vitest';
import { formatDraftText } from '../../src/editor/document/draft-text.ts';
import { fromStoredDraft, toStoredDraft } from '../../src/editor/document/stored-draft.ts';

/** A version 1 record. Released builds have stored such records, so never edit this sample. */
const SAMPLE = {
  version: 1,
  revision: 3,
  savedAt: 1_798_761_600_000,
  title: 'Every square',
  draft: {
    kind: 'keys',
    grid: { width: 3, height: 2, cells: Uint8Array.of(0, 1, 2, 3, 4, 9) },
    start: { x: 1, y: 0 },
    keys: 1,
    gems: 2,
    unread: null,
  },
};

test('a version 1 record round-trips', () => {
  const savedDraft = fromStoredDraft(SAMPLE);
  expect(toStoredDraft(savedDraft)).toStrictEqual(SAMPLE);
  expect(formatDraftText(savedDraft.draft).text).toBe('3 2\n1 2\n1 0\nO S $\nW - D\n');
});

/** A version 2 record. Never edit this sample either. */
const ADVENTURE_SAMPLE = {
  version: 2,
  revision: 1,
  savedAt: 1_799_452_800_000,
  title: 'Unfinished',
  draft: {
    story: 'Once.',
    comment: ' A comment.',
    hero: { health: 6, items: ['hook'] },
    floors: [
      {
        name: 'Cellar',
        environment: 'crypt',
        grid: { width: 3, height: 2, cells: Uint8Array.of(0, 1, 4, 65, 129, 193) },
        entities: [
          { kind: 'plate', id: 'plate@1', at: [1, 0], targets: ['gate-1'] },
          { kind: 'gate', id: 'gate-1', at: [0, 1], needs: 'any', inverted: false },
        ],
      },
    ],
    unread: null,
  },
};

test('a version 2 record round-trips', () => {
  const savedDraft = fromStoredDraft(ADVENTURE_SAMPLE);
  expect(toStoredDraft(savedDraft)).toStrictEqual(ADVENTURE_SAMPLE);
  expect(formatDraftText(savedDraft.draft).text).toContain('~=:\n      #.S\n');
});

const createModifiedRecord = (overrides) => ({
  ...SAMPLE,
  draft: { ...SAMPLE.draft, ...overrides },
});
const createRecordWithCells = (...cells) =>
  createModifiedRecord({ grid: { width: 3, height: 2, cells: Uint8Array.from(cells) } });

test('keeps an environment', () => {
  const record = createModifiedRecord({ environment: 'forge' });
  expect(toStoredDraft(fromStoredDraft(record))).toStrictEqual(record);
});

test('keeps a goal', () => {
  const record = createRecordWithCells(0, 1, 2, 3, 4, 41);
  expect(toStoredDraft(fromStoredDraft(record))).toEqual(record);
});

test.each([
  ['undefined', undefined],
  ['a later version', { ...SAMPLE, version: 3 }],
  ['a map with the version of an adventure', { ...SAMPLE, version: 2 }],
  [
    'a field of a later release',
    { ...ADVENTURE_SAMPLE, draft: { ...ADVENTURE_SAMPLE.draft, music: 'on' } },
  ],
  ['a timestamp out of range', { ...SAMPLE, savedAt: 9e15 }],
  ['too few cells', createRecordWithCells(0, 1, 2)],
  ['an unknown cell', createRecordWithCells(0, 1, 2, 3, 4, 5)],
  ['a cell with unknown bits', createRecordWithCells(0, 1, 2, 3, 4, 33)],
  ['a start in a wall', createModifiedRecord({ start: { x: 0, y: 0 } })],
  ['a start off the map', createModifiedRecord({ start: { x: 4, y: 0 } })],
  ['a negative count', createModifiedRecord({ keys: -1 })],
])('rejects %s', (_name, record) => {
  expect(fromStoredDraft(record)).toBeUndefined();
});
