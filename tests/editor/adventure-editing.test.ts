import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENTITY_FIELDS } from '../../src/core/world/adventure-schema.ts';
import { writeDraft } from '../../src/editor/document/adventure-text.ts';
import { describeFields } from '../../src/editor/document/field-descriptors.ts';
import { writePlayableText } from '../../src/editor/document/playable-text.ts';
import { fromStoredDraft, toStoredDraft } from '../../src/editor/document/stored-draft.ts';
import { editAdventure } from '../../src/editor/edits/adventure-edit.ts';
import { reorderMonster } from '../../src/editor/edits/entities.ts';
import { addFloor, removeFloor, reorderFloor, resizeFloor } from '../../src/editor/edits/floors.ts';
import { setEntityField } from '../../src/editor/edits/set-entity-field.ts';
import { BRUSH_GROUPS, getBrushPreset } from '../../src/editor/tools/brushes.ts';
import { validateDraft } from '../../src/editor/validation/validate-draft.ts';
import { parseAdventure } from '../../src/formats/adventure/parse-adventure.ts';
import { getRunCount } from '../support/sweep.ts';
import { createAdventureFixture, parseAdventureText } from './adventure-fixture.ts';
import { parseDraft } from './editor-fixture.ts';

const BRUSHES = BRUSH_GROUPS.flatMap(({ brushes }) => brushes.map(({ brush }) => brush));

test('every entity kind has a brush, and every field a control', () => {
  const kinds = new Set(BRUSHES.map((brush) => getBrushPreset(brush, 'adventure')?.kind));
  for (const [kind, fields] of Object.entries(ENTITY_FIELDS)) {
    expect(kinds).toContain(kind);
    expect(describeFields(fields).map(({ name }) => name)).toEqual(Object.keys(fields));
  }
});

test('a blank map becomes a valid two-floor adventure without a change of tool', () => {
  const { doc, placeAt, listEntityLines, listProblems, getText } = createAdventureFixture();
  placeAt('lever', [3, 10]);
  placeAt('gate', [5, 5]);
  expect(listProblems()).toEqual([
    'There is no way to win: add an exit or some treasure.',
    'The lever at [3, 9] is not wired: drag from it to a gate.',
    'The gate at [5, 5] cannot open: drag to it from a lever, a button or a plate.',
  ]);
  placeAt('gate', [3, 9], [4, 7], [5, 5]);
  placeAt('stairs', [1, 1]);
  doc.showFloor(1);
  placeAt('goal', [4, 4]);
  expect(listEntityLines()).toEqual([
    'lever, at: [3, 9], targets: [gate-1], side: north',
    'gate, at: [5, 5], id: gate-1',
    'stairs, at: [1, 1]',
    'stairs, at: [1, 1]',
    'exit, at: [4, 4]',
  ]);
  expect([listProblems(), parseAdventure(getText()).ok]).toEqual([[], true]);
});

test('conversion keeps every drawn square, gives random items squares, and is undone with its edit', () => {
  const rows = ['7 3', '1 1', '1 1', 'W W W W W W W', 'W - - D G W $', 'W W - - S W W'];
  const { doc, placeAt, listEntityLines, getRows } = createAdventureFixture(parseDraft(rows));
  placeAt('water', [2, 0]);
  expect(listEntityLines().map((line) => line.split(',')[0])).toEqual([
    'treasure',
    'exit',
    'door',
    'item',
    'treasure',
  ]);
  doc.stepHistory('undo');
  expect(getRows()).toEqual(rows);
});

test('a lever without a wall is refused, and leaves the draft a maze', () => {
  const { doc, placeAt } = createAdventureFixture();
  placeAt('lever', [5, 5]);
  expect(doc.feedback.value).toContain('goes on a wall');
  expect([doc.draft.value.kind, doc.canUndo.value]).toEqual(['maze', false]);
});

test('a wire crosses floors, names its target, and goes when the target is erased', () => {
  const { doc, placeAt, dragWith, listEntityLines } = createAdventureFixture();
  placeAt('plate', [2, 2]);
  doc.commitEdit((history) => history.setDepth(addFloor(history)));
  placeAt('trapdoor', [4, 4]);
  dragWith('wire', [4, 4]);
  doc.showFloor(0);
  dragWith('wire', [2, 2]);
  expect(listEntityLines()).toEqual([
    'plate, at: [2, 2], targets: [trapdoor-1]',
    'trapdoor, at: [4, 4], id: trapdoor-1',
  ]);
  doc.showFloor(1);
  placeAt('erase', [4, 4]);
  expect(listEntityLines()).toEqual(['plate, at: [2, 2]']);
});

test('a teleporter takes its destination from a drag or from the next press', () => {
  const { placeAt, listEntityLines } = createAdventureFixture();
  placeAt('teleporter', [2, 2], [6, 6]);
  placeAt('teleporter', [3, 3]);
  placeAt('teleporter', [7, 7]);
  expect(listEntityLines()).toEqual([
    'teleporter, at: [2, 2], to: [6, 6]',
    'teleporter, at: [3, 3], to: [7, 7]',
  ]);
});

test('a pasted region keeps its inner wiring, and a moved one keeps all of it', () => {
  const { tools, placeAt, dragWith, listEntityLines } = createAdventureFixture();
  placeAt('gate', [2, 2]);
  placeAt('gate', [9, 9]);
  placeAt('plate', [1, 1], [2, 2]);
  placeAt('plate', [1, 1], [9, 9]);
  dragWith('select', [1, 2], [2, 1]);
  tools.selection.applyCommand('copy');
  dragWith('select', [1, 1], [1, 5]);
  tools.moveCursor({ x: 5, y: 4 });
  tools.pasteAtCursor();
  expect(listEntityLines()).toEqual([
    'gate, at: [2, 6], id: gate-1',
    'gate, at: [9, 9], id: gate-2',
    'plate, at: [1, 5], targets: [gate-1, gate-2]',
    'gate, at: [6, 4], id: gate-3',
    'plate, at: [5, 3], targets: [gate-3]',
  ]);
});

test('stairs stay paired as floors are reordered, and go with a removed floor', () => {
  const { doc, placeAt, listEntityLines, listProblems } = createAdventureFixture();
  placeAt('goal', [9, 9]);
  placeAt('stairs', [1, 1]);
  doc.showFloor(1);
  placeAt('stairs', [3, 3]);
  doc.commitEdit((history) => reorderFloor(history, 1));
  expect([doc.depth.value, listProblems()]).toEqual([2, []]);
  expect(doc.draft.value.levels.map(({ name }) => name)).toEqual(['Floor 1', 'Floor 2', 'Floor 3']);
  doc.commitEdit(removeFloor);
  expect(listEntityLines()).toEqual(['exit, at: [9, 9]']);
  doc.stepHistory('undo');
  expect(listEntityLines()).toHaveLength(5);
});

test('monsters can change their order, and typing in a field is one undo step', () => {
  const { doc, tools, placeAt, listEntityLines } = createAdventureFixture();
  placeAt('monster', [2, 2], [3, 2]);
  const getSelected = () => tools.selection.entity.value;
  doc.commitEdit((history) =>
    editAdventure(history, (draft) => reorderMonster(draft, getSelected(), -1)),
  );
  for (const name of ['B', 'Bo'])
    doc.commitEdit(
      (history) => setEntityField(history, getSelected().entity, 'name', name),
      'name',
    );
  expect(listEntityLines()[0]).toBe('monster, at: [3, 2], species: orc, name: Bo');
  doc.stepHistory('undo');
  expect(listEntityLines()[0]).toBe('monster, at: [3, 2], species: orc');
});

test('a drag by keyboard keeps a field that was changed on the way', () => {
  const { doc, tools, placeAt, listEntityLines } = createAdventureFixture();
  placeAt('brazier', [2, 2]);
  tools.selectTool('select');
  tools.beginStroke();
  doc.commitEdit((history) =>
    setEntityField(history, tools.selection.entity.value.entity, 'lit', true),
  );
  tools.moveCursor({ x: 3, y: 2 });
  tools.endStroke();
  expect(listEntityLines()).toEqual(['brazier, at: [3, 2], lit: true']);
});

test('an error is marked on its square, and a trial walk starts at the cursor despite it', () => {
  const { doc, placeAt } = createAdventureFixture();
  placeAt('chest', [2, 1]);
  placeAt('lava', [2, 1]);
  const draft = doc.draft.value;
  const { problems, problemMasks } = validateDraft(draft);
  expect(problems[0].message).toBe('The chest at [2, 1] is in the lava.');
  expect(problemMasks[0].cells.indexOf(1)).toBe(15 + 2);
  expect(() => writePlayableText(draft)).toThrow('in the lava');
  const findTrialStart = (x, y) =>
    parseAdventure(writePlayableText(draft, { x, y, depth: 0 })).definition.levels[0].entities.find(
      ({ kind }) => kind === 'start',
    );
  expect([findTrialStart(5, 5), findTrialStart(2, 1)]).toMatchObject([
    { x: 5, y: 5 },
    { x: 13, y: 1 },
  ]);
});

test('an edit past the limit of entities is refused whole', () => {
  const { doc, drawStroke } = createAdventureFixture();
  doc.commitEdit((history) => resizeFloor(history, 150, 150));
  drawStroke('block', 'rectangle', [0, 0], [149, 149]);
  expect([doc.feedback.value, doc.draft.value.kind]).toEqual([
    expect.stringContaining('20,000'),
    'maze',
  ]);
});

const squareArbitrary = fc.tuple(fc.nat(5), fc.nat(5));
const editArbitrary = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      brush: fc.constantFrom(...BRUSHES),
      tool: fc.constantFrom('pencil', 'pencil', 'rectangle', 'fill', 'select', 'select', 'wire'),
      squares: fc.array(squareArbitrary, { minLength: 1, maxLength: 2 }),
    }),
  },
  fc.record({ command: fc.constantFrom('copy', 'cut', 'delete', 'paste') }),
  fc.record({
    floorEdit: fc.constantFrom(addFloor, removeFloor, (history) => reorderFloor(history, 1)),
    depth: fc.nat(2),
  }),
  fc.record({ size: fc.tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 })) }),
);

test('after any edits a draft survives its file and its record, and every step can be undone', async () => {
  const property = fc.property(
    fc.array(editArbitrary, { minLength: 8, maxLength: 20 }),
    (edits) => {
      const { doc, tools, drawStroke, placeAt, getText } = createAdventureFixture(
        parseDraft(['******', '*    *', '*    *', '*    *', '******']),
      );
      placeAt('monster', [1, 1]);
      const texts = [undefined, getText()];
      for (const edit of edits) {
        if ('brush' in edit) drawStroke(edit.brush, edit.tool, ...edit.squares);
        else if ('size' in edit) doc.commitEdit((history) => resizeFloor(history, ...edit.size));
        else if ('floorEdit' in edit) {
          doc.showFloor(edit.depth);
          doc.commitEdit(edit.floorEdit);
        } else if (edit.command === 'paste') tools.pasteAtCursor();
        else tools.selection.applyCommand(edit.command);
        texts[doc.history.undoStack.length] = getText();
      }
      const [draft, text] = [doc.draft.value, getText()];
      expect(writeDraft(parseAdventureText(text))).toBe(text);
      const record = structuredClone(toStoredDraft({ revision: 1, savedAt: 0, title: '', draft }));
      expect(writeDraft(fromStoredDraft(record).draft)).toBe(text);
      const hasError = validateDraft(draft).problems.some(({ isFatal }) => isFatal);
      expect(parseAdventure(text).ok).toBe(!hasError);
      for (const expected of texts.slice(1).toReversed()) {
        expect(getText()).toBe(expected);
        doc.stepHistory('undo');
      }
      while (doc.canRedo.value) doc.stepHistory('redo');
      expect(getText()).toBe(text);
    },
  );
  await fc.assert(property, { seed: 23, numRuns: getRunCount(8, 30) });
});
