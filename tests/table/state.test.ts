import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ADDED_KEY_TEXT } from '../../src/core/world/added-entities.ts';
import { parseAdventure } from '../../src/formats/adventure/parse-adventure.ts';
import { toSquare } from '../../src/games/adventure/rules/square.ts';
import {
  fromStoredTable,
  toAllChunks,
  toChangedChunks,
} from '../../src/table/codec/stored-table.ts';
import { listEntitiesWhere } from '../../src/table/rules/key-entries.ts';
import { MAX_UNDO_COUNT, Table } from '../../src/table/rules/table.ts';
import { describeEntityState } from '../../src/table/text/descriptions.ts';
import { parsePicture } from '../games/adventure/rules/picture.ts';
import { getRunCount } from '../support/sweep.ts';
import sample from './samples/v1-table.json' with { type: 'json' };
import { commandFactoryArbitrary, createSymbolsArbitrary, toRows } from './table-arbitraries.ts';
import { startTable } from './table-fixture.ts';

const playArbitrary = fc.tuple(
  createSymbolsArbitrary('........###S++okHlB_0T!C$?W%').map((symbols) =>
    parsePicture(toRows(symbols).join('\n'), { legend: { l: { side: 'north' } } }),
  ),
  fc.array(commandFactoryArbitrary, { minLength: 40, maxLength: 40 }),
);
const OPTIONS = { seed: 23, numRuns: getRunCount(6, 15) };

const describeWorld = ({ world }: Table) =>
  world.model.entities.map((it) => [world.getSquare(it), describeEntityState(world, it)]);

test('the updates add up to the snapshot, and undoing every command restores the start', async () => {
  const property = fc.property(playArbitrary, ([definition, factories]) => {
    const { table, playersMap, applyCommands } = startTable(definition);
    for (const createCommand of factories) applyCommands(createCommand(table));
    expect(playersMap.squares).toEqual(new Map(table.createSnapshot().squares));
    while (table.canUndo) applyCommands({ type: 'undo' });
    const initial = new Table(definition);
    expect(playersMap.squares).toEqual(initial.state.knownSquares);
    expect(describeWorld(table)).toEqual(describeWorld(initial));
  });
  await fc.assert(property, OPTIONS);
});

test('the chunks that each command writes restore the table and its undo history', async () => {
  const property = fc.property(playArbitrary, ([definition, factories]) => {
    const table = new Table(definition);
    const chunks = new Map(toAllChunks(table.state));
    for (const createCommand of factories) {
      const result = table.applyCommand(createCommand(table));
      for (const [name, value] of toChangedChunks(table.state, result))
        if (value === undefined) chunks.delete(name);
        else chunks.set(name, value);
    }
    const restored = new Table(definition, fromStoredTable(definition, chunks).state);
    expect(restored.state.party).toEqual(table.state.party);
    expect(restored.state.knownSquares).toEqual(table.state.knownSquares);
    expect(describeWorld(restored)).toEqual(describeWorld(table));
    while (restored.canUndo) restored.applyCommand({ type: 'undo' });
    const initial = new Table(definition);
    expect(restored.state.party).toEqual(initial.state.party);
    expect(restored.state.knownSquares).toEqual(initial.state.knownSquares);
    expect(describeWorld(restored)).toEqual(describeWorld(initial));
  });
  await fc.assert(property, OPTIONS);
});

test('the oldest undo entry is deleted at the limit', () => {
  const table = new Table(parsePicture('^'));
  const turnParty = () => table.applyCommand({ type: 'act', action: 'turn-left' });
  for (let count = 0; count < MAX_UNDO_COUNT; count++) turnParty();
  expect(toChangedChunks(table.state, turnParty())).toContainEqual(['undo 1', undefined]);
  expect(table.state.history.size).toBe(MAX_UNDO_COUNT);
});

test('what an import added for solo play is absent', () => {
  const legend = { $: { hidden: true, gm: ADDED_KEY_TEXT } };
  const { table, pressKeys } = startTable('>$.', { legend });
  expect(pressKeys('>').alerts).toEqual([]);
  expect(listEntitiesWhere(table.world, () => true).map(({ kind }) => kind)).not.toContain(
    'treasure',
  );
});

test('a step sends and stores the same on a small map and a large one', () => {
  const [small, large] = [40, 400].map((side) => {
    const rows = Array(side).fill('.'.repeat(side));
    const table = new Table(parsePicture(rows.with(-1, `^${rows[0].slice(1)}`).join('\n')));
    const result = table.applyCommand({ type: 'act', action: 'forward' });
    return [result.update, toChangedChunks(table.state, result)];
  });
  expect(large).toEqual(small);
});

function parseSample() {
  const result = parseAdventure(sample.source);
  if (!result.ok) throw result.error;
  return result.definition;
}

test('the frozen sample of version 1 opens whole', () => {
  const definition = parseSample();
  const { state, notes } = fromStoredTable(definition, new Map(Object.entries(sample.chunks)));
  const table = new Table(definition, state);
  const { world } = table;
  expect(world.party).toEqual({ square: toSquare(2, 0, 0), facing: 'east' });
  expect(table.handout).toEqual({ title: 'A letter', text: 'Turn back.' });
  expect(table.display).toEqual({ isMapShown: true, isHudHidden: false });
  expect(notes).toEqual(new Map([['', 'Ask about the key.']]));
  expect(world.model.entities.slice(1, 5).map((it) => describeEntityState(world, it))).toEqual([
    'closed, locked',
    'armed',
    'removed',
    '',
  ]);
  expect(world.getSquare(world.model.entities[4])).toBe(toSquare(3, 0, 0));
  expect(state.knownSquares.get(toSquare(4, 0, 0))).toMatchObject({ ground: 'water' });
  expect(state.knownSquares.get(toSquare(3, 0, 0)).objects).toMatchObject([
    { kind: 'kobold', name: 'Snik', facing: 'south', creature: { maxHealth: 0 } },
  ]);
});

test.each([
  [{ scene: { at: [9, 0, 0], facing: 'east', map: false, noHud: false } }, 'is not on floor 1'],
  [{ 'entity 1': { active: 'yes' } }, 'entity 1.active is missing or wrong'],
])('a damaged chunk is refused with its cause', (chunks, expectedMessage) => {
  expect(() => fromStoredTable(parseSample(), new Map(Object.entries(chunks)))).toThrow(
    expectedMessage,
  );
});
