import { createScalarMap, type ScalarMap, TILE_SIZE_PX } from '../noise.ts';

const SIZE = TILE_SIZE_PX;
const PLANE_COUNT = 5;

/**
 * Fractured rock: the upper envelope of one irregular, truncated pyramid in each cell of a grid.
 * `heights` is from about -1 to 0, and `shades` is a random value for each face.
 */
export function createFacetNoise(
  random: () => number,
  columnCount: number,
  rowCount: number,
): { heights: ScalarMap; shades: ScalarMap } {
  const pyramids = Array.from({ length: columnCount * rowCount }, () => {
    const startAngle = 2 * Math.PI * random();
    const planes = Array.from({ length: PLANE_COUNT }, (_, i) => {
      const angle = startAngle + (2 * Math.PI * (i + 0.7 * random())) / (PLANE_COUNT - 1);
      // The first plane is nearly level, and cuts off the apex.
      const slope = i === 0 ? 0.3 * random() : 0.8 + 0.9 * random();
      const drop = i === 0 ? 0.2 + 0.25 * random() : 0;
      return { x: slope * Math.cos(angle), y: slope * Math.sin(angle), drop, shade: random() };
    });
    return { x: 0.1 + 0.8 * random(), y: 0.1 + 0.8 * random(), planes };
  });
  const shades = new Float32Array(SIZE * SIZE);
  const heights = createScalarMap((pixelX, pixelY) => {
    const x = (pixelX * columnCount) / SIZE;
    const y = (pixelY * rowCount) / SIZE;
    let minDepth = Number.POSITIVE_INFINITY;
    for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
      for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
        const index =
          ((row + rowCount) % rowCount) * columnCount + ((column + columnCount) % columnCount);
        const pyramid = pyramids[index] as (typeof pyramids)[number];
        const dx = x - column - pyramid.x;
        const dy = y - row - pyramid.y;
        // A floor that grows with distance keeps a pyramid within the cells that are searched.
        let depth = 0.9 * (dx * dx + dy * dy);
        let shade = 0.5;
        for (const plane of pyramid.planes) {
          const planeDepth = plane.drop + plane.x * dx + plane.y * dy;
          if (planeDepth <= depth) continue;
          depth = planeDepth;
          shade = plane.shade;
        }
        if (depth >= minDepth) continue;
        minDepth = depth;
        shades[pixelY * SIZE + pixelX] = shade;
      }
    }
    return -minDepth;
  });
  return { heights, shades };
}
