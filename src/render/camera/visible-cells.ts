import type { Point } from '../../core/grid/direction.ts';
import {
  computeFieldOfView,
  type OpacityTest,
  SIGHT_RANGE,
} from '../../core/grid/field-of-view.ts';

/** One cell beyond the view distance, so that fog hides the edge of the built geometry. */
const SEARCH_RADIUS = SIGHT_RANGE + 1;
const SEARCH_SIZE = 2 * SEARCH_RADIUS + 1;
/** Half a cell's diagonal, plus a margin for geometry that overhangs its cell. */
const CELL_RADIUS = 0.8;
/** A cell whose center is this far beyond the view distance is fully fogged. */
const FOG_MARGIN = 0.5;

const OFFSETS_BY_DISTANCE = Array.from({ length: SEARCH_SIZE * SEARCH_SIZE }, (_, index) => ({
  index,
  x: (index % SEARCH_SIZE) - SEARCH_RADIUS,
  y: Math.floor(index / SEARCH_SIZE) - SEARCH_RADIUS,
})).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/** In cells. Beyond this, moldings and props use simpler geometry of the same size and color. */
const NEAR_LOD_DISTANCE = 4.25;

export const getLod = (eye: Point, { x, y }: Point): 'near' | 'far' =>
  Math.hypot(x - eye.x, y - eye.y) < NEAR_LOD_DISTANCE ? 'near' : 'far';

/** Returns the visible cells, solid ones included, and `extraCells`, front to back to reduce overdraw. */
export function findVisibleCells(
  isOpaque: OpacityTest,
  eye: Point,
  yaw: number,
  halfFovX: number,
  viewDistance: number = SIGHT_RANGE,
  extraCells: Iterable<Point> = [],
): Point[] {
  const originX = Math.round(eye.x);
  const originY = Math.round(eye.y);
  const [leftX, leftY] = [Math.cos(yaw - halfFovX), -Math.sin(yaw - halfFovX)];
  const [rightX, rightY] = [-Math.cos(yaw + halfFovX), Math.sin(yaw + halfFovX)];
  const isInFrustum = (x: number, y: number): boolean =>
    (x - eye.x) * leftX + (y - eye.y) * leftY > -CELL_RADIUS &&
    (x - eye.x) * rightX + (y - eye.y) * rightY > -CELL_RADIUS;

  const visibility = new Uint8Array(SEARCH_SIZE * SEARCH_SIZE);
  const getIndex = (x: number, y: number): number =>
    (y - originY + SEARCH_RADIUS) * SEARCH_SIZE + x - originX + SEARCH_RADIUS;
  const markVisible = (x: number, y: number): void => {
    const isInFog = Math.hypot(x - eye.x, y - eye.y) > viewDistance + FOG_MARGIN;
    visibility[getIndex(x, y)] = Number(isInFrustum(x, y) && !isInFog);
  };
  markVisible(originX, originY);
  computeFieldOfView(
    eye,
    (x, y) => !isInFrustum(x, y) || isOpaque(x, y),
    markVisible,
    Math.ceil(viewDistance) + 1,
  );
  for (const { x, y } of extraCells)
    if (Math.hypot(x - eye.x, y - eye.y) <= viewDistance + FOG_MARGIN)
      visibility[getIndex(x, y)] = 1;
  return OFFSETS_BY_DISTANCE.filter(({ index }) => visibility[index]).map(({ x, y }) => ({
    x: originX + x,
    y: originY + y,
  }));
}
