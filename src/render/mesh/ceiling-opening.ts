import type { Point } from '../../core/grid/direction.ts';
import { fromPolygons, type Polygon, splitPolygon, toPolygons } from './clip-patch.ts';
import { createPatch, type Patch, type PatchVertex, SURFACE_KINDS } from './patch.ts';

const OPENING_RADIUS = 0.3;
const SIDE_COUNT = 8;
/** A triangle that reaches below this height is not part of a ceiling. */
const MIN_CEILING_HEIGHT = 0.5;

/** The corners of a ceiling's opening, counterclockwise from above, relative to its cell. */
const OPENING_OUTLINE: readonly Point[] = Array.from({ length: SIDE_COUNT }, (_, i) => {
  const angle = (2 * Math.PI * (i + 0.5)) / SIDE_COUNT;
  return { x: OPENING_RADIUS * Math.cos(angle), y: OPENING_RADIUS * Math.sin(angle) };
});

/** One for each side of the outline. Each is positive outside that side. */
const SIDE_DISTANCES = OPENING_OUTLINE.map((start, i) => {
  const end = OPENING_OUTLINE[(i + 1) % SIDE_COUNT] as Point;
  return ({ x, y }: Point): number =>
    (x - start.x) * (end.y - start.y) - (y - start.y) * (end.x - start.x);
});

/**
 * Cuts `OPENING_OUTLINE` out of the ceiling in a cell's `patches`, and lines the cut with walls up
 * to `topHeight`, which must be above the whole rim.
 */
export function cutCeilingOpening(patches: readonly Patch[], topHeight: number): Patch[] {
  return patches.flatMap((patch) => {
    if (!SURFACE_KINDS.some((surface) => surface === patch.layer)) return patch;
    const lining: Patch[] = [];
    const polygons = toPolygons(patch).flatMap((triangle) => {
      if (triangle.some(({ z }) => z < MIN_CEILING_HEIGHT)) return [triangle];
      let inside = triangle;
      const outside = SIDE_DISTANCES.map((getDistance) => {
        const [positive, negative] = splitPolygon(inside, getDistance);
        inside = negative;
        return positive;
      });
      lining.push(...buildLining(inside, topHeight));
      return inside.length === 0 ? [triangle] : outside;
    });
    return lining.length === 0 ? patch : [fromPolygons(patch.layer, polygons), ...lining];
  });
}

/** Extrudes upward each edge of `removed` that lies on the outline. */
function buildLining(removed: Polygon, topHeight: number): Patch[] {
  return removed.flatMap((start, i) => {
    const end = removed[(i + 1) % removed.length] as PatchVertex;
    const isOnOutline = SIDE_DISTANCES.some(
      (getDistance) => Math.abs(getDistance(start)) + Math.abs(getDistance(end)) < 1e-9,
    );
    if (!isOnOutline || Math.hypot(end.x - start.x, end.y - start.y) < 1e-6) return [];
    const startAngle = Math.atan2(start.y, start.x);
    return createPatch('wall', [start, end], [false, true], ({ x, y, z: rimHeight }, isTop) => {
      const z = isTop ? topHeight : rimHeight;
      // Relative to `start`, so that an edge does not span the discontinuity of `atan2`.
      const angle = startAngle + Math.atan2(start.x * y - start.y * x, start.x * x + start.y * y);
      return { x, y, z, u: -angle / (2 * Math.PI), v: z / 2, ambientOcclusion: 1 };
    });
  });
}
