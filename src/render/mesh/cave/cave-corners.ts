import type { Point } from '../../../core/grid/direction.ts';
import { type CellLayout, CORNER_OFFSETS, findColumnCorner } from '../../layout/cell-layout.ts';
import { type CaveNoise, createCaveNoise } from './cave-noise.ts';

// Every vertex on a cell's boundary is a function of its world position and of the corners at the
// ends of its edge. Adjacent cells compute the same corners, so the rock has no seams.

/** A corner of a cell. `x` and `y` are its offset from the cell's center. */
export interface CaveCorner extends Point {
  /** The shape of the wall there. An `open` corner has no wall. */
  readonly shape: 'open' | 'straight' | 'concave' | 'convex';
  /** The displacement that moves each adjacent wall one unit away from its rock. */
  readonly miter: Point;
  readonly ceilingHeight: number;
}

export interface CaveCell {
  readonly layout: CellLayout;
  readonly cell: Point;
  readonly noise: CaveNoise;
  /** In the order of `CORNER_OFFSETS`. */
  readonly corners: readonly CaveCorner[];
  /** Converts an offset from the cell's center to a world position. */
  toWorld(offset: Point): Point;
}

/** The mean height of the ceiling at a corner, and its greatest deviation. */
const CEILING_HEIGHTS = {
  passage: [1.16, 0.12],
  hallWall: [1.65, 0.3],
  hall: [2.15, 0.55],
  /** A dragon must fit. */
  castleRoom: [2.35, 0.15],
} as const;

export function createCaveCell(layout: CellLayout, cell: Point): CaveCell {
  const noise = createCaveNoise(layout);
  const toWorld = ({ x, y }: Point): Point => ({ x: cell.x + x, y: cell.y + y });
  const columnCorner = findColumnCorner(layout, cell.x, cell.y);
  const corners = CORNER_OFFSETS.map(({ x, y }, index): CaveCorner => {
    const acrossX = layout.getSpace(cell.x + x, cell.y);
    const acrossY = layout.getSpace(cell.x, cell.y + y);
    // Rock on both sides separates the cell from its diagonal neighbour.
    const isConcave = acrossX === 'rock' && acrossY === 'rock';
    const diagonal = isConcave ? 'rock' : layout.getSpace(cell.x + x, cell.y + y);
    const [rockX, rockY, rockDiagonal] = [acrossX, acrossY, diagonal].map((space) =>
      Number(space === 'rock'),
    ) as [number, number, number];
    const rockCount = rockX + rockY + rockDiagonal;
    const spaces = [layout.getSpace(cell.x, cell.y), acrossX, acrossY, diagonal];
    const openKind = layout.contents === 'furniture' ? 'castleRoom' : 'hall';
    const hallKind = rockCount > 0 || index === columnCorner ? 'hallWall' : openKind;
    const [mean, deviation] = CEILING_HEIGHTS[spaces.includes('passage') ? 'passage' : hallKind];
    const offset = { x: x / 2, y: y / 2 };
    const position = toWorld(offset);
    const variation = 0.7 * noise.getSmooth(position, 2, 40) + 0.3 * noise.getJitter(position, 41);
    return {
      ...offset,
      shape: (['open', 'convex', 'straight', 'concave'] as const)[rockCount] ?? 'open',
      miter: {
        x: x * Math.sign(rockY - rockX - rockDiagonal),
        y: y * Math.sign(rockX - rockY - rockDiagonal),
      },
      ceilingHeight: mean + deviation * variation,
    };
  });
  return { layout, cell, noise, corners, toWorld };
}

/** Returns the corners at the left and right ends of `side`, as seen from inside the cell. */
export const getSideCorners = ({ corners }: CaveCell, side: number) =>
  [corners[(side + 3) % 4], corners[side]] as [CaveCorner, CaveCorner];

export const lerpPoint = (from: Point, to: Point, t: number): Point => ({
  x: from.x + (to.x - from.x) * t,
  y: from.y + (to.y - from.y) * t,
});
