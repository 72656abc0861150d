import { expect, test } from 'vitest';
import { createRandom } from '../../src/core/engine/random.ts';
import { Terrain } from '../../src/core/grid/grid.ts';
import type { AdventureDefinition } from '../../src/core/world/adventure-definition.ts';
import { getCellGround } from '../../src/core/world/ground.ts';
import { parseAdventure } from '../../src/formats/adventure/parse-adventure.ts';
import { writeAdventure } from '../../src/formats/adventure/write-adventure.ts';
import { createModel } from '../../src/games/adventure/rules/create-model.ts';
import { solveAdventure } from '../../src/games/adventure/rules/solver/solve-adventure.ts';
import { ADVANCED_ROOMS } from '../../src/generators/adventure/advanced-rooms.ts';
import { BASIC_ROOMS } from '../../src/generators/adventure/basic-rooms.ts';
import { FINAL_ROOMS } from '../../src/generators/adventure/final-rooms.ts';
import {
  createPuzzle,
  DIFFICULTIES,
  encloseRooms,
  generateAdventure,
} from '../../src/generators/adventure/generate-adventure.ts';
import { INTERMEDIATE_ROOMS } from '../../src/generators/adventure/intermediate-rooms.ts';
import { getDailyAdventureOptions } from '../../src/generators/daily.ts';
import { playMoves } from '../games/adventure/solver/solver-fixture.ts';
import { getRunCount } from '../support/sweep.ts';

const solveDefinition = (definition: AdventureDefinition) =>
  solveAdventure(createModel(definition), { shouldShorten: false });

function removeEntities(definition: AdventureDefinition, ids: readonly string[]) {
  const [floor] = definition.levels;
  const isKept = (id: string) => !ids.includes(id);
  const entities = floor.entities
    .filter(({ id }) => isKept(id))
    .map((entity) =>
      'targets' in entity ? { ...entity, targets: entity.targets.filter(isKept) } : entity,
    );
  return { ...definition, levels: [{ ...floor, entities }] };
}

test.for([...BASIC_ROOMS, ...INTERMEDIATE_ROOMS, ...ADVANCED_ROOMS, ...FINAL_ROOMS])(
  '$name is solvable, but not without its essential entities',
  (template) => {
    const random = createRandom(1);
    const room = createPuzzle(template, random);
    const definition = encloseRooms([room], random, { name: template.name });
    expect(solveDefinition(definition).status).toBe('solved');
    expect(
      solveDefinition(removeEntities(definition, room.idsBySymbol.get(template.essentialSymbol)))
        .status,
    ).toBe('unsolvable');
  },
);

const floors = DIFFICULTIES.map((difficulty) =>
  [2, 3].slice(0, getRunCount(1, 2)).map((seed) => {
    const definition = generateAdventure({ seed, difficulty });
    return { definition, solution: solveDefinition(definition) };
  }),
);

test('each floor is a valid file with a secret and treasure, and its solution wins', () => {
  for (const { definition, solution } of floors.flat()) {
    const parsed = parseAdventure(writeAdventure(definition));
    expect(parsed.error).toBeUndefined();
    expect(parsed.definition.levels[0].grid.cells).toContain(Terrain.Secret);
    const { view } = playMoves(createModel(parsed.definition), solution.moves);
    expect(view.outcome).toBe('won');
    expect(view.totalCount).toBeGreaterThan(3);
  }
});

test('each floor has set pieces, and the floors together have terrain', () => {
  const levels = floors.flat().map(({ definition }) => definition.levels[0]);
  for (const { entities } of levels)
    expect(entities.filter(({ kind }) => kind === 'scenery').length).toBeGreaterThan(2);
  const grounds = levels.flatMap(({ grid }) => Array.from(grid.cells, getCellGround));
  expect(new Set(grounds.filter(Boolean)).size).toBeGreaterThan(1);
});

test('no floor is solvable without its switches, blocks and items', () => {
  const kinds = ['lever', 'button', 'plate', 'brazier', 'block', 'item'];
  for (const { definition } of floors.flat()) {
    const ids = definition.levels[0].entities
      .filter(({ kind }) => kinds.includes(kind))
      .map(({ id }) => id);
    expect(solveDefinition(removeEntities(definition, ids)).status).toBe('unsolvable');
  }
});

test('a higher difficulty has longer solutions and tougher monsters', () => {
  const getMonsterHealth = ({ definition }) =>
    createModel(definition).entities.reduce((sum, { species }) => sum + (species?.health ?? 0), 0);
  for (const measure of [({ solution }) => solution.turnCount, getMonsterHealth]) {
    const [easy, normal, hard] = floors.map((samples) =>
      samples.reduce((sum, sample) => sum + measure(sample), 0),
    );
    expect(normal).toBeGreaterThan(easy);
    expect(hard).toBeGreaterThan(normal);
  }
});

test('a floor depends on its options and nothing else', () => {
  const [first] = floors[0];
  const second = generateAdventure({ seed: 3, difficulty: 'easy' });
  expect(generateAdventure({ seed: 2, difficulty: 'easy' })).toEqual(first.definition);
  expect(second.levels[0].grid).not.toEqual(first.definition.levels[0].grid);
});

test('rejects a bad seed or difficulty', () => {
  expect(() => generateAdventure({ seed: -1, difficulty: 'easy' })).toThrow('seed is -1');
  expect(() => generateAdventure({ seed: 1, difficulty: 'medium' })).toThrow(
    'expected one of easy, normal, hard',
  );
});

test('the daily adventure has the date as its seed, and varies in difficulty', () => {
  const options = Array.from({ length: 14 }, (_, day) =>
    getDailyAdventureOptions(`2030-01-${day + 10}`),
  );
  expect(options[0].seed).toBe(20300110);
  expect(new Set(options.map(({ difficulty }) => difficulty))).toEqual(new Set(['normal', 'hard']));
});
