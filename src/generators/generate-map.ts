import { assertSeed, createRandom } from '../core/engine/random.ts';
import { MAX_SIDE, MIN_SIDE } from '../core/grid/grid.ts';
import { MapError } from '../core/world/map-error.ts';
import type { WorldDefinition } from '../core/world/world-definition.ts';
import { generateKeyDungeon } from './key-dungeon.ts';
import { generateMaze } from './maze.ts';

export interface GeneratorOptions {
  readonly kind: WorldDefinition['kind'];
  /** In cells, including the border. */
  readonly width: number;
  readonly height: number;
  readonly seed: number;
}

const GENERATORS = { maze: generateMaze, keys: generateKeyDungeon };

/** Generates a winnable dungeon, deterministically. Throws a MapError if a side is out of range. */
export function generateMap({ kind, width, height, seed }: GeneratorOptions): WorldDefinition {
  if (!Object.hasOwn(GENERATORS, kind)) {
    throw new RangeError(`kind is ${kind}; expected ${Object.keys(GENERATORS).join(' or ')}.`);
  }
  assertSeed(seed);
  const isValidSide = (side: number): boolean =>
    Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE;
  if (!isValidSide(width) || !isValidSide(height)) {
    throw new MapError(`Each side must be a whole number from ${MIN_SIDE} to ${MAX_SIDE}.`);
  }
  return GENERATORS[kind](width, height, createRandom(seed));
}
