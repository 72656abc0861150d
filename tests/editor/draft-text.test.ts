import { expect, test } from 'vitest';
import {
  formatDraftText,
  listReadingNotes,
  parseDraftText,
} from '../../src/editor/document/draft-text.ts';
import { createEditorFixture, parseDraft } from './editor-fixture.ts';

const MAZE = ['*****', '*$  *', '*****'];
const MIXED = ['5 3', '0 0', '3 1', 'W W W W W', 'W $ D - W', 'W W W W W'];

test('adding a door to a maze switches its text to the mixed form, and removing it switches back', () => {
  const { drawStroke, getRows } = createEditorFixture(MAZE);
  drawStroke('door', 'pencil', [2, 1]);
  expect(getRows()).toEqual(MIXED);
  drawStroke('floor', 'pencil', [2, 1]);
  expect(getRows()).toEqual(MAZE);
});

test('typing keeps the environment, and undo reverts its choice', () => {
  const { doc } = createEditorFixture(MAZE);
  doc.commitEdit((history) => history.setProperties({ environment: 'crypt' }));
  doc.editText(MIXED.join('\n'), 0);
  expect(doc.draft.value.environment).toBe('crypt');
  doc.stepHistory('undo');
  doc.stepHistory('undo');
  expect(doc.draft.value.environment).toBeUndefined();
});

test('a gap in the border adds neither a ring of wall nor a goal', () => {
  const { doc, drawStroke, getRows } = createEditorFixture(['*****', '*   *', '*****']);
  drawStroke('floor', 'pencil', [1, 2]);
  const rows = ['*.***', '*..S*', '*****'];
  expect(getRows()).toEqual(rows);
  doc.editText(rows.join('\n'), 0);
  expect(getRows()).toEqual(rows);
});

test('a pasted maze with no goal gets its far opening, which the text shows as G', () => {
  expect(formatDraftText(parseDraft(['# ###', '#  S#', '#####'])).text).toBe(
    '*G***\n*..S*\n*****\n',
  );
});

test('a goal survives the mixed form, typing and undo', () => {
  const { doc, drawStroke, getRows } = createEditorFixture(['******', '*$   *', '******']);
  drawStroke('goal', 'pencil', [2, 1]);
  drawStroke('door', 'pencil', [3, 1]);
  expect(getRows()[4]).toBe('W $ G D - W');
  doc.editText(getRows().with(4, 'W G $ D - W').join('\n'), 0);
  expect(getRows()[4]).toBe('W G $ D - W');
  doc.stepHistory('undo');
  doc.stepHistory('undo');
  expect(getRows()[1]).toBe('*$G.S*');
  doc.stepHistory('undo');
  expect(getRows()[1]).toBe('*$   *');
});

test('the notes give an inferred legend, unused text and any other plausible reading', () => {
  const getNotes = (rows: string[]) => listReadingNotes(parseDraftText(rows.join('\n'))).join(' ');
  const notes = getNotes(['XXXXXXX', 'XS   EX', 'XXXXXXX', '', 'Drawn by Ada for the second lab']);
  expect(notes).toMatch(/^Read X as wall/);
  expect(notes).toMatch(/line 5/i);
  expect(getNotes(Array(4).fill('aabb'))).toMatch(/could also mean wall=/);
});

test('a parse error locates the invalid character, not a `$`, in both forms', () => {
  const getParseError = (rows: string[]) =>
    parseDraftText(rows.join('\n')).error.formatMessage('Text');
  expect(getParseError(MIXED.with(4, 'W $ q - W'))).toMatch(/line 5, column 5: .* found 'q'/);
  expect(getParseError(MAZE.with(1, '*$ q*'))).toMatch(/line 2, column 4: .* found 'q'/);
});

test('unparsable text leaves the grid unchanged, and undo restores it after a stroke', () => {
  const { doc, drawStroke, getRows } = createEditorFixture(MAZE);
  const typo = MAZE.with(1, '*$$q*').join('\n');
  doc.editText(typo, 0);
  expect(getRows()).toEqual(MAZE);
  drawStroke('wall', 'pencil', [1, 1]);
  expect(doc.draft.value.unparsedText).toBe(null);
  doc.stepHistory('undo');
  expect(doc.draft.value.unparsedText).toBe(typo);
});

test('continuous typing is one undo step, and a pause starts another', () => {
  const { doc, getRows } = createEditorFixture(MAZE);
  const typeRow = (row: string, timeMs: number) =>
    doc.editText(MAZE.with(1, row).join('\n'), timeMs);
  typeRow('*$q *', 0);
  typeRow('*$$ *', 200);
  typeRow('*$$$*', 5000);
  doc.stepHistory('undo');
  expect(getRows()[1]).toBe('*$$ *');
  doc.stepHistory('undo');
  expect(getRows()).toEqual(MAZE);
});

test('typing keeps a custom start, and moves the default start with its corner', () => {
  const { doc, drawStroke, getRows } = createEditorFixture(MAZE);
  doc.editText(MAZE.toSpliced(2, 0, '*   *').join('\n'), 0);
  expect(doc.draft.value.start).toEqual({ x: 3, y: 1 });
  drawStroke('start', 'pencil', [2, 1]);
  doc.editText(getRows().toSpliced(3, 0, '*...*').join('\n'), 0);
  expect(doc.draft.value.start).toEqual({ x: 2, y: 2 });
});
