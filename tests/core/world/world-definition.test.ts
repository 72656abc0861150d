import { expect, test } from 'vitest';
import { createWallGrid, Item } from '../../../src/core/grid/grid.ts';
import { PLAYER } from '../../../src/core/world/entity.ts';
import { getStartLevel, isSameWorld } from '../../../src/core/world/world-definition.ts';

const POSE = { x: 1, y: 0, facing: 'east' };
const ORC = { id: 'orc-1', kind: 'orc', x: 0, y: 0, facing: 'north' };

/** Two levels, with the player on the second. */
const createWorld = () => ({
  kind: 'keys',
  keyCount: 1,
  gemCount: 0,
  levels: [
    { grid: createWallGrid(2, 1), entities: [{ ...ORC }] },
    {
      grid: createWallGrid(3, 1),
      entities: [
        { ...ORC, id: 'orc-2' },
        { ...PLAYER, ...POSE },
      ],
    },
  ],
});

test('getStartLevel finds the player on any level, and throws if there is none', () => {
  const world = createWorld();
  expect(getStartLevel(world)).toEqual({ grid: world.levels[1].grid, start: POSE });
  world.levels.pop();
  expect(() => getStartLevel(world)).toThrow('no entity with the id "player"');
});

test.each([
  ['a placed key', true, ({ levels }) => levels[1].grid.cells.fill(Item.Key)],
  ['a changed cell on the second level', false, ({ levels }) => levels[1].grid.cells.fill(1)],
  ['a moved entity', false, ({ levels }) => levels[0].entities[0].x++],
  ['a removed level', false, ({ levels }) => levels.pop()],
])('isSameWorld after %s is %s', (_, isSame, edit) => {
  const edited = createWorld();
  edit(edited);
  expect(isSameWorld(createWorld(), edited)).toBe(isSame);
});
