import * as fc from 'fast-check';
import { Item, Terrain } from '../../../src/core/grid/grid.ts';

const CELLS = [...Object.values(Terrain), Terrain.Floor, Terrain.Floor | Item.Treasure];

/** Small grids of every terrain, with some treasure. */
export const gridArbitrary = fc
  .tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 12 }))
  .chain(([width, height]) =>
    fc
      .array(fc.constantFrom(...CELLS), { minLength: width * height, maxLength: width * height })
      .map((cells) => ({ width, height, cells: Uint8Array.from(cells) })),
  );
