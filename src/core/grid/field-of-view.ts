import type { Point } from './direction.ts';

/** The radius of the field of view, in squares. */
export const SIGHT_RANGE = 14;

export type OpacityTest = (x: number, y: number) => boolean;

/** The slopes (lateral distance per unit of depth) of the two rays that bound a visible sector. */
type Wedge = readonly [low: number, high: number];

/** The forward and lateral unit vectors of each quadrant. */
const QUADRANTS = [
  [0, 1, 1, 0],
  [1, 0, 0, -1],
  [0, -1, -1, 0],
  [-1, 0, 0, 1],
] as const;

/** A wedge narrower than this is discarded, so a ray that only touches a corner sees nothing. */
const EPSILON = 1e-9;

/**
 * Shadow casting. Calls `visit` for each square within `range` that is partly visible from `eye`,
 * including opaque ones; a square may be visited twice. `eye` may have fractional coordinates.
 *
 * Each quadrant is scanned row by row, keeping the unblocked wedges, so the cost depends on the
 * visible area and not on the map's size.
 */
export function computeFieldOfView(
  eye: Point,
  isOpaque: OpacityTest,
  visit: (x: number, y: number) => void,
  range: number = SIGHT_RANGE,
): void {
  const originX = Math.round(eye.x);
  const originY = Math.round(eye.y);
  for (const [forwardX, forwardY, lateralX, lateralY] of QUADRANTS) {
    const forwardOffset = (eye.x - originX) * forwardX + (eye.y - originY) * forwardY;
    const lateralOffset = (eye.x - originX) * lateralX + (eye.y - originY) * lateralY;
    let wedges: Wedge[] = [[-1, 1]];
    for (let row = 0; row <= range && wedges.length > 0; row++) {
      const near = Math.max(row - 0.5 - forwardOffset, EPSILON);
      const far = row + 0.5 - forwardOffset;
      // An eye on the far edge of its square has no depth left in row 0.
      if (far <= EPSILON) continue;
      const maxColumn = Math.sqrt((range + 0.5) ** 2 - row ** 2);
      const isBlocked = (column: number): boolean => {
        const x = originX + row * forwardX + column * lateralX;
        const y = originY + row * forwardY + column * lateralY;
        if (Math.abs(column) > maxColumn) return true;
        visit(x, y);
        return (row !== 0 || column !== 0) && isOpaque(x, y);
      };
      const unblockedWedges: Wedge[] = [];
      for (const wedge of wedges)
        clipWedgeToRow(wedge, lateralOffset, near, far, isBlocked, unblockedWedges);
      wedges = unblockedWedges;
    }
  }
}

/** Appends to `remaining` the parts of a wedge that are unblocked between depths `near` and `far`. */
function clipWedgeToRow(
  [low, high]: Wedge,
  lateralOffset: number,
  near: number,
  far: number,
  isBlocked: (column: number) => boolean,
  unblockedWedges: Wedge[],
): void {
  const getSlope = (edge: number, depth: number): number => (edge - lateralOffset) / depth;
  const addWedge = (from: number, to: number): void => {
    const previous = unblockedWedges.at(-1);
    if (to - from <= EPSILON) return;
    if (previous && from - previous[1] <= EPSILON)
      unblockedWedges[unblockedWedges.length - 1] = [previous[0], to];
    else unblockedWedges.push([from, to]);
  };

  const lastColumn = Math.round(lateralOffset + high * near);
  for (let column = Math.round(lateralOffset + low * near); column <= lastColumn; column++) {
    let from = Math.max(low, getSlope(column - 0.5, near));
    let to = Math.min(high, getSlope(column + 0.5, near));
    if (to - from <= EPSILON || isBlocked(column)) continue;
    // Slopes are at most 45°, so a ray that enters this square exits through it or an adjacent one.
    const leftEdge = getSlope(column - 0.5, far);
    const rightEdge = getSlope(column + 0.5, far);
    if (from < leftEdge - EPSILON && isBlocked(column - 1)) from = leftEdge;
    if (to > rightEdge + EPSILON && isBlocked(column + 1)) to = rightEdge;
    addWedge(from, to);
  }
}
