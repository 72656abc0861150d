import { expect, test } from 'vitest';
import { createRandom, pickRandomItem } from '../../../../src/core/engine/random.ts';
import { DIRECTIONS } from '../../../../src/core/grid/direction.ts';
import { GOAL_FLAG, Item, Terrain } from '../../../../src/core/grid/grid.ts';
import { MapError } from '../../../../src/core/world/map-error.ts';
import { createSingleLevelWorld } from '../../../../src/core/world/world-definition.ts';
import { createCrawlRules } from '../../../../src/games/crawl/rules/crawl-rules.ts';
import { solveCrawl } from '../../../../src/games/crawl/rules/solver/solve-crawl.ts';
import { generateMap } from '../../../../src/generators/generate-map.ts';
import { parseValidMap } from '../../../formats/parse-helpers.ts';
import { getRunCount } from '../../../support/sweep.ts';

const isWinningMove = (rules, state, move) =>
  rules.applyAction(state, move).some(({ type }) => type === 'cleared');

function expectWin(rules, moves) {
  const state = rules.createInitialState();
  expect(moves.findIndex((move) => isWinningMove(rules, state, move))).toBe(moves.length - 1);
}

function searchExhaustively(rules) {
  const stack = [rules.createInitialState()];
  const visited = new Set();
  while (stack.length > 0) {
    const json = JSON.stringify({ ...stack.pop(), seen: {} });
    for (const move of DIRECTIONS) {
      const state = JSON.parse(json);
      if (isWinningMove(rules, state, move)) return 'solved';
      const key = JSON.stringify([state.pose.x, state.pose.y, state.taken, state.opened]);
      if (!visited.has(key)) stack.push(state);
      visited.add(key);
    }
  }
  return 'unsolvable';
}

function createRandomWorld(seed) {
  const random = createRandom(seed);
  const { Wall, Floor, LockedDoor, Secret } = Terrain;
  const cells = Uint8Array.from({ length: 12 }, () =>
    pickRandomItem(random, [
      Wall,
      Wall,
      LockedDoor,
      LockedDoor,
      LockedDoor,
      Secret,
      Floor,
      Floor,
      Floor,
    ]),
  );
  cells[0] = pickRandomItem(random, [Floor, Floor, Floor | Item.Treasure]);
  cells[1] = Floor;
  cells[11] = Floor | pickRandomItem(random, [0, Item.Treasure, GOAL_FLAG]);
  return createSingleLevelWorld({
    kind: 'keys',
    grid: { width: 4, height: 3, cells },
    start: { x: 0, y: 0, facing: 'north' },
    keyCount: seed % 3,
    gemCount: seed % 2,
  });
}

test('agrees with an exhaustive search of the rules', () => {
  const counts = { solved: 0, unsolvable: 0, rejected: 0 };
  const seedCount = getRunCount(100, 300);
  for (let seed = 0; seed < seedCount; seed++) {
    const world = createRandomWorld(seed);
    try {
      const rules = createCrawlRules(world, seed);
      const { status, moves } = solveCrawl(world, seed);
      expect(status, `seed ${seed}`).toBe(searchExhaustively(rules));
      if (status === 'solved') expectWin(rules, moves);
      counts[status]++;
    } catch (error) {
      if (!(error instanceof MapError)) throw error;
      counts.rejected++;
    }
  }
  expect(Math.min(counts.solved, counts.unsolvable)).toBeGreaterThan(seedCount / 6);
});

test.each(['maze', 'keys'])('wins a generated map of kind %s', (kind) => {
  const world = generateMap({ kind, width: 61, height: 61, seed: 3 });
  const { status, moves } = solveCrawl(world, 5);
  expect(status).toBe('solved');
  expectWin(createCrawlRules(world, 5), moves);
});

test('takes the shortest way to a goal', () => {
  const { world } = parseValidMap('######\n#S...#\n#.##.#\n#.E..#\n######\n');
  expect(solveCrawl(world, 0).moves).toEqual(['south', 'south', 'east']);
});

test('is undecided when its budget ends', () => {
  const world = generateMap({ kind: 'maze', width: 61, height: 61, seed: 3 });
  expect(solveCrawl(world, 0, 10)).toMatchObject({ status: 'undecided', moves: [] });
});
