import { createRandom, getRandomInt } from '../../src/core/engine/random.ts';
import { isSamePoint } from '../../src/core/grid/direction.ts';
import { getCell, Terrain } from '../../src/core/grid/grid.ts';
import type { AdventureDefinition } from '../../src/core/world/adventure-definition.ts';
import { ITEM_KINDS } from '../../src/core/world/entity-kinds.ts';
import {
  DIFFICULTIES,
  generateAdventure,
  generateVerifiedAdventure,
} from '../../src/generators/adventure/generate-adventure.ts';

/**
 * A generated adventure whose hero starts on a random empty square, since a random bot would never
 * leave the first room. Unless `isProved`, the solver is skipped: it takes most of the time, and the
 * invariants must hold whether or not a floor can be won.
 */
export function generateBotAdventure(seed: number, isProved: boolean): AdventureDefinition {
  const options = { seed, difficulty: DIFFICULTIES[seed % DIFFICULTIES.length] };
  const definition = isProved
    ? generateAdventure(options)
    : generateVerifiedAdventure(options, () => []);
  const [floor] = definition.levels;
  const { grid } = floor;
  const random = createRandom(seed);
  let start = { x: -1, y: -1 };
  while (
    getCell(grid, start.x, start.y) !== Terrain.Floor ||
    floor.entities.some((entity) => isSamePoint(entity, start))
  )
    start = { x: getRandomInt(random, grid.width), y: getRandomInt(random, grid.height) };
  const entities = floor.entities.map((entity) =>
    entity.kind === 'start' ? { ...entity, ...start } : entity,
  );
  return {
    ...definition,
    hero: seed % 2 === 0 ? definition.hero : { ...definition.hero, items: [...ITEM_KINDS] },
    levels: [{ ...floor, entities }],
  };
}
