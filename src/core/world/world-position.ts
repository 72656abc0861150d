import type { Point } from '../grid/direction.ts';

/** A square on one level. `depth` is the level's index; 0 is the top. */
export interface WorldPosition extends Point {
  readonly depth: number;
}
