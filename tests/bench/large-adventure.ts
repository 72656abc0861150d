import { createRandom, pickRandomItem } from '../../src/core/engine/random.ts';
import { DIRECTIONS } from '../../src/core/grid/direction.ts';
import { encodeRunProgress, encodeSave } from '../../src/core/serialization/save-file.ts';
import { adventureCodec } from '../../src/games/adventure/codec/adventure-codec.ts';
import { createAdventureRun } from '../../src/games/adventure/create-run.ts';
import { RunDriver } from '../../src/games/adventure/run-driver.ts';
import { createSquareMaze } from './mazes.ts';

/** Returns a `side` × `side` maze with `entityCount` entities, a fifth of which are plates wired to gates. */
export function createLargeAdventure(side: number, entityCount = 5000) {
  const rows = createSquareMaze(side)
    .replace(/[^*\n]/g, '.')
    .replaceAll('*', '#')
    .split('\n');
  const floorIndices: number[] = [];
  for (const [rowIndex, row] of rows.entries())
    for (let x = 0; x < side; x++) if (row[x] === '.') floorIndices.push(rowIndex * side + x);
  const stride = Math.floor(floorIndices.length / entityCount);
  const entities = Array.from({ length: entityCount }, (_, index): object => {
    const fields = [
      { kind: 'plate', targets: [`gate-${index + 1}`] },
      { kind: 'gate', id: `gate-${index}` },
      { kind: 'monster', species: 'orc' },
      { kind: 'treasure' },
      { kind: 'note', text: `Note ${index}` },
    ][index % 5];
    const cellIndex = floorIndices[index * stride];
    const at = [cellIndex % side, side - 1 - Math.floor(cellIndex / side)];
    return index === entityCount / 2 + 2 ? { kind: 'start', at } : { ...fields, at };
  });
  return JSON.stringify({ torchstep: 'adventure', floors: [{ map: rows, entities }] });
}

/** Returns a save of `source` after `moveCount` random moves, in which each fatal one is undone. */
export function createLongRunSave(source: string, moveCount: number) {
  const driver = new RunDriver(createAdventureRun(source, { title: 'Long run', seed: 0 }).run);
  const random = createRandom(1);
  for (let count = 0; count < moveCount; count++)
    driver.applyAction(
      driver.view.outcome === 'playing' ? pickRandomItem(random, DIRECTIONS) : 'undo',
    );
  if (driver.view.outcome !== 'playing') driver.applyAction('undo');
  const run = driver.run.value;
  return JSON.stringify(
    encodeSave(adventureCodec, run.setup, encodeRunProgress(adventureCodec, run, 'whole')),
  );
}
