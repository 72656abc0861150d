import type { Direction } from '../grid/direction.ts';

/** What a solver has drawn on one square. Colors are `#rrggbb`. */
export interface FloorMarks {
  readonly color?: string;
  /** Printable ASCII. */
  readonly text?: string;
  /** The sides that are marked as walls. */
  readonly walls: readonly Direction[];
  /** The sides that the trail has crossed. */
  readonly trail: readonly Direction[];
}

export const WALL_MARK_COLOR = '#ff5a4a';
export const TRAIL_COLOR = '#ffd77a';
