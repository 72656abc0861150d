import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../../src/core/grid/direction.ts';
import { GOAL_FLAG, Item, Terrain } from '../../../../src/core/grid/grid.ts';
import { createSingleLevelWorld } from '../../../../src/core/world/world-definition.ts';
import { applyStep } from '../../../../src/games/crawl/rules/apply-move.ts';
import { createCrawlRules } from '../../../../src/games/crawl/rules/crawl-rules.ts';
import { createItemLayout } from '../../../../src/games/crawl/rules/item-layout.ts';
import { createBlockFrame } from '../../../../src/games/crawl/rules/protocol/cell-frame.ts';
import { computeShortestStepCount } from '../../../../src/games/crawl/rules/protocol/shortest-route.ts';
import { isCleared } from '../../../../src/games/crawl/rules/win-condition.ts';
import { getRunCount } from '../../../support/sweep.ts';
import { parseProtocolMaze, THIN_WALL_MAZE } from './protocol-fixture.ts';

test.each([
  ['a thin-wall maze', THIN_WALL_MAZE, 4],
  [
    'treasure that the nearest-first order gets wrong',
    '############\n#$..S.$...$#\n############',
    12,
  ],
  ['an unreachable goal', '#####\n#S#G#\n#####', undefined],
  ['too many treasures', `${'#'.repeat(34)}\n#S${'$'.repeat(31)}#\n${'#'.repeat(34)}`, undefined],
])('the shortest route of %s', (_, asciiMap, expected) => {
  expect(computeShortestStepCount(parseProtocolMaze(asciiMap))).toBe(expected);
});

/** A breadth-first search of the rules' states. */
function searchExhaustively(world, layout) {
  let frontier = [createCrawlRules(world, layout).createInitialState()];
  const visited = new Set();
  for (let stepCount = 1; frontier.length > 0; stepCount++) {
    const successors = frontier.flatMap((state) =>
      DIRECTIONS.map((heading) => {
        const next = {
          ...state,
          inventory: { ...state.inventory },
          taken: { ...state.taken },
          opened: { ...state.opened },
        };
        applyStep(layout.grid, next, heading);
        return next;
      }),
    );
    if (successors.some((state) => isCleared(layout, state))) return stepCount;
    frontier = successors.filter(({ pose, taken, opened }) => {
      const key = JSON.stringify([pose, taken, opened]);
      return !visited.has(key) && visited.add(key);
    });
  }
  return undefined;
}

test('equals an exhaustive search of the rules', async () => {
  const { Wall, Floor, LockedDoor } = Terrain;
  const cell = fc.constantFrom(
    Wall,
    Wall,
    Floor,
    Floor,
    Floor,
    LockedDoor,
    Floor | Item.Key,
    Floor | Item.Treasure,
  );
  const cellArray = fc.array(cell, { minLength: 12, maxLength: 12 });
  const property = fc.property(
    cellArray,
    fc.boolean(),
    fc.boolean(),
    (cells, hasGoal, isPrizeAtStart) => {
      const grid = { width: 4, height: 3, cells: Uint8Array.from(cells) };
      const start = { x: 1, y: 1, facing: 'north' };
      grid.cells[5] = isPrizeAtStart ? Floor | Item.Treasure : Floor;
      if (hasGoal) grid.cells[3] = Floor | GOAL_FLAG;
      // The keys are already on the grid, so the layout must place none.
      const world = createSingleLevelWorld({ kind: 'keys', grid, start, keyCount: 0, gemCount: 0 });
      const layout = createItemLayout(world, 0);
      const maze = {
        world: { ...world, keyCount: 1 },
        layout,
        frame: createBlockFrame(grid, start),
      };
      expect(computeShortestStepCount(maze)).toBe(searchExhaustively(world, layout));
    },
  );
  await fc.assert(property, { seed: 24, numRuns: getRunCount(100, 300) });
});
