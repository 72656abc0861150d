import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { getCell } from '../../src/core/grid/grid.ts';
import { BRUSH_CELLS, isSolid } from '../../src/editor/document/draft.ts';
import { formatDraftText } from '../../src/editor/document/draft-text.ts';
import { resizeFloor } from '../../src/editor/edits/floors.ts';
import { getRunCount } from '../support/sweep.ts';
import { createEditorFixture } from './editor-fixture.ts';

const ROOM = ['*******', '*     *', '*     *', '*     *', '*******'];
const SOLID_MAP = ['*******', '*******', '*******', '***** *', '*******'];

test('the pencil and the line tool paint a 4-connected line', () => {
  for (const tool of ['pencil', 'line'] as const) {
    const { drawStroke, getRows } = createEditorFixture(SOLID_MAP);
    drawStroke('floor', tool, [1, 3], [5, 1]);
    expect(getRows()).toEqual(['*******', '*  ****', '**   **', '****  *', '*******']);
  }
});

test('a rectangle spans its first and last squares, clamped to the map', () => {
  const { drawStroke, getRows } = createEditorFixture(ROOM);
  drawStroke('treasure', 'rectangle', [1, 3], [5, 1], [2, 2]);
  drawStroke('wall', 'rectangle', [4, 3], [99, 99]);
  expect(getRows()).toEqual(['*******', '*$$ ***', '*$$   *', '*     *', '*******']);
});

test('a flood fill is 4-connected', () => {
  const { drawStroke, getRows } = createEditorFixture([
    '*******',
    '* * * *',
    '*   * *',
    '**** **',
    '*     *',
    '*******',
  ]);
  drawStroke('treasure', 'fill', [1, 4]);
  expect(getRows()).toEqual(['*******', '*$*$* *', '*$$$* *', '**** **', '*     *', '*******']);
});

test('the start square is never painted solid, and moving the start clears its square', () => {
  const { drawStroke, getRows, doc } = createEditorFixture(ROOM);
  drawStroke('wall', 'fill', [1, 1]);
  expect(getRows()).toEqual(SOLID_MAP);
  drawStroke('start', 'pencil', [2, 2], [1, 3]);
  expect(getRows()).toEqual(['*******', '*S*****', '*******', '*****.*', '*******']);
  expect(doc.draft.value.start).toEqual({ x: 1, y: 3 });
});

test('cancelled and no-op strokes add no undo step', () => {
  const { drawStroke, getRows, doc, tools } = createEditorFixture(ROOM);
  drawStroke('floor', 'pencil', [1, 1], [3, 1]);
  drawStroke('floor', 'fill', [1, 1]);
  tools.brush.value = 'treasure';
  tools.tool.value = 'pencil';
  tools.beginStroke();
  expect(getRows()).not.toEqual(ROOM);
  tools.cancelStroke();
  expect(getRows()).toEqual(ROOM);
  expect(doc.canUndo.value).toBe(false);
});

test('resizing anchors the top left corner and keeps the start on the map', () => {
  const { getRows, doc } = createEditorFixture(ROOM);
  doc.commitEdit((history) => resizeFloor(history, 8, 6));
  expect(getRows()).toEqual([
    '********',
    '*.....**',
    '*.....**',
    '*....S**',
    '********',
    '********',
  ]);
  expect(doc.draft.value.start).toEqual({ x: 5, y: 2 });
  doc.commitEdit((history) => resizeFloor(history, 3, 2));
  expect(doc.draft.value.start).toEqual({ x: 2, y: 0 });
});

test('the size of an undo step is independent of the map size', () => {
  const { drawStroke, doc } = createEditorFixture(ROOM);
  const getLastStepSize = () => JSON.stringify(doc.history.undoStack.at(-1)).length;
  doc.commitEdit((history) => resizeFloor(history, 2048, 2048));
  expect(getLastStepSize()).toBeLessThan(500);
  drawStroke('floor', 'line', [10, 10], [2000, 10]);
  expect(getLastStepSize()).toBeLessThan(50);
  doc.commitEdit((history) => resizeFloor(history, 2000, 2047));
  expect(getLastStepSize()).toBeLessThan(500);
});

test('a long flood fill yields to the event loop, and commits one undo step', async () => {
  const { doc, tools } = createEditorFixture(ROOM);
  doc.commitEdit((history) => resizeFloor(history, 16, 4096));
  let clockMs = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => clockMs++);
  onTestFinished(() => clock.mockRestore());
  tools.brush.value = 'treasure';
  tools.tool.value = 'fill';
  tools.moveCursor({ x: 0, y: 0 });
  tools.beginStroke();
  tools.endStroke();
  expect(doc.hasPendingJob.value).toBe(true);
  await expect.poll(() => doc.hasPendingJob.value, { timeout: 20_000 }).toBe(false);
  expect(doc.draft.value.grid.cells.includes(BRUSH_CELLS.wall)).toBe(false);
  expect(doc.history.undoStack).toHaveLength(2);
});

const squareArbitrary = fc.tuple(
  fc.integer({ min: -1, max: 12 }),
  fc.integer({ min: -1, max: 12 }),
);
const sideArbitrary = fc.integer({ min: 1, max: 12 });
const editArbitrary = fc.oneof(
  fc.record({
    brush: fc.constantFrom(...Object.keys(BRUSH_CELLS), 'start'),
    tool: fc.constantFrom('pencil', 'line', 'rectangle', 'fill'),
    squares: fc.array(squareArbitrary, { minLength: 1, maxLength: 3 }),
  }),
  fc.record({ size: fc.tuple(sideArbitrary, sideArbitrary) }),
  fc.record({ gems: fc.nat(2) }),
  fc.record({
    offset: fc.nat(60),
    insertion: fc.constantFrom('', '*', '$', 'W', 'G', 'S', '\n', 'q', '****\n'),
  }),
);

test('undoing no-op typing keeps the previous stroke', () => {
  const { doc, drawStroke, getRows } = createEditorFixture(ROOM);
  drawStroke('wall', 'pencil', [1, 1]);
  doc.editText(`${getRows().join('\n')}\n\n`, 0);
  doc.stepHistory('undo');
  expect([doc.typedText.value, getRows()]).toEqual([undefined, ROOM.with(3, '**    *')]);
  doc.stepHistory('undo');
  expect(getRows()).toEqual(ROOM);
});

test('any edit sequence can be undone and redone, and every draft round-trips through its text', async () => {
  const property = fc.property(fc.array(editArbitrary, { maxLength: 14 }), (edits) => {
    const { doc, drawStroke } = createEditorFixture(ROOM);
    const takeSnapshot = () => structuredClone(doc.draft.value);
    const snapshots = [takeSnapshot()];
    let hasNoOpTyping = false;
    edits.forEach((edit, index) => {
      if ('brush' in edit) drawStroke(edit.brush, edit.tool, ...edit.squares);
      else if ('size' in edit) doc.commitEdit((history) => resizeFloor(history, ...edit.size));
      else if ('gems' in edit)
        doc.commitEdit((history) => history.setProperties({ gemCount: edit.gems }));
      else {
        const { text } = formatDraftText(doc.draft.value);
        doc.editText(
          text.slice(0, edit.offset) + edit.insertion + text.slice(edit.offset + 1),
          index * 5000,
        );
      }
      hasNoOpTyping =
        doc.history.undoStack.length < snapshots.length && (hasNoOpTyping || 'offset' in edit);
      snapshots[doc.history.undoStack.length] = takeSnapshot();

      const { grid, start, gemCount } = takeSnapshot();
      expect(isSolid(getCell(grid, start.x, start.y))).toBe(false);
      const reparsedDoc = createEditorFixture(ROOM).doc;
      reparsedDoc.editText(formatDraftText(takeSnapshot()).text, 0);
      expect(reparsedDoc.draft.value).toMatchObject({ grid, gemCount, unparsedText: null });
    });
    if (hasNoOpTyping) doc.stepHistory('undo');
    for (const snapshot of snapshots.toReversed()) {
      expect(takeSnapshot()).toEqual(snapshot);
      doc.stepHistory('undo');
    }
    for (const snapshot of snapshots) {
      expect(takeSnapshot()).toEqual(snapshot);
      doc.stepHistory('redo');
    }
  });
  await fc.assert(property, { seed: 7, numRuns: getRunCount(50, 400) });
});
