// A route as SVG path data, in the board's pixels.

import type { Point } from '../../core/grid/direction.ts';
import { type MapCamera, mapToPixel, type Size } from '../../ui/map-view/projection.ts';
import type { Route } from './route.ts';

export interface RoutePaths {
  /** The line, with its arrowheads. */
  readonly line: string;
  /** Subpaths of zero length, which a round line cap draws as dots. */
  readonly stops: string;
}

/** In squares, to the right of the direction of travel, so that a way back is a second line. */
const LANE_OFFSET = 0.16;
const ARROWHEAD_SIZE = 0.11;
const ARROWHEAD_INTERVAL_STEPS = 3;
const MIN_ARROWHEAD_SCALE_PX = 16;
/** A vertex that is nearer than this to the previous one is omitted. */
const MIN_VERTEX_DISTANCE_PX = 2;

const toCoordinates = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** Returns the point that is `ahead` of `origin` along the unit vector `step`, and `right` of it. */
const offsetPoint = (origin: Point, step: Point, ahead: number, right: number): Point => ({
  x: origin.x + ahead * step.x + right * step.y,
  y: origin.y + ahead * step.y - right * step.x,
});

/** The paths omit the other floors, and whatever is outside a board of `size`. */
export function createRoutePaths(
  route: Route,
  depth: number,
  camera: MapCamera,
  size: Size,
): RoutePaths {
  const toPixel = (point: Point): Point => mapToPixel(camera, size, point);
  const margin = 2 * camera.scale;
  const isOnBoard = (square: Point): boolean => {
    const { x, y } = toPixel(square);
    return x > -margin && y > -margin && x < size.width + margin && y < size.height + margin;
  };
  const toDots = (squares: readonly Point[]): string =>
    [
      ...new Set(squares.filter(isOnBoard).map((square) => `M${toCoordinates(toPixel(square))}h0`)),
    ].join('');

  let line = '';
  let previous: Point | undefined;
  const addVertex = (point: Point): void => {
    const pixel = toPixel(point);
    if (previous && Math.hypot(pixel.x - previous.x, pixel.y - previous.y) < MIN_VERTEX_DISTANCE_PX)
      return;
    line += (previous ? 'L' : 'M') + toCoordinates(pixel);
    previous = pixel;
  };
  let arrowheads = '';
  const addArrowhead = (from: Point, step: Point): void => {
    const vertices = [-1, 0, 1].map((side) =>
      offsetPoint(
        from,
        step,
        0.55 - Math.abs(side) * ARROWHEAD_SIZE,
        LANE_OFFSET + side * ARROWHEAD_SIZE,
      ),
    );
    arrowheads += `M${vertices.map(toPixel).map(toCoordinates).join('L')}`;
  };

  for (const { squares } of route.segments.filter((segment) => segment.depth === depth)) {
    squares.forEach((square, index) => {
      if (index === 0 || !isOnBoard(square)) previous = undefined;
      if (!isOnBoard(square)) return;
      const [before, after] = [squares[index - 1], squares[index + 1]];
      const stepIn = before && { x: square.x - before.x, y: square.y - before.y };
      const stepOut = after && { x: after.x - square.x, y: after.y - square.y };
      for (const vertex of listLaneVertices(square, stepIn, stepOut)) addVertex(vertex);
      if (
        stepOut &&
        index % ARROWHEAD_INTERVAL_STEPS === 0 &&
        camera.scale >= MIN_ARROWHEAD_SCALE_PX
      )
        addArrowhead(square, stepOut);
    });
  }
  return {
    line: line + arrowheads,
    stops: toDots(route.stops.filter((stop) => stop.depth === depth)),
  };
}

/** Returns the vertices of the line on `square`, which it enters by `stepIn` and leaves by `stepOut`. */
function listLaneVertices(
  square: Point,
  stepIn: Point | undefined,
  stepOut: Point | undefined,
): Point[] {
  const steps = [stepIn, stepOut].filter((step) => step !== undefined);
  // The cross product is 1 for a left turn, -1 for a right turn, and otherwise 0.
  const turn = stepIn && stepOut ? stepIn.x * stepOut.y - stepIn.y * stepOut.x : 0;
  return stepIn && turn !== 0
    ? [offsetPoint(square, stepIn, turn * LANE_OFFSET, LANE_OFFSET)]
    : steps.map((step) => offsetPoint(square, step, 0, LANE_OFFSET));
}
