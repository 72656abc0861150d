// What an adventure's floor square can have in place of paving. It is stored in the grid, so an
// area of any size adds no entities.

import { Terrain } from '../grid/grid.ts';

/** In the order of their values in bits 6 and 7 of a cell, where 0 is paving. */
export const GROUNDS = ['water', 'lava', 'chasm'] as const;
export type Ground = (typeof GROUNDS)[number];

/** A ground that destroys whatever is on it. */
export type Hazard = Exclude<Ground, 'water'>;

const GROUND_SHIFT = 6;
const GROUNDS_BY_VALUE = [undefined, ...GROUNDS] as const;

export const toGroundCell = (ground: Ground): number =>
  Terrain.Floor | (GROUNDS_BY_VALUE.indexOf(ground) << GROUND_SHIFT);

export const getCellGround = (cell: number): Ground | undefined =>
  GROUNDS_BY_VALUE[cell >> GROUND_SHIFT];

export const isHazard = (ground: string | undefined): ground is Hazard =>
  ground === 'lava' || ground === 'chasm';
