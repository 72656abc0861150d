// Converts a set of squares to the path of its outline, whose length grows only with its corners.

import type { Grid } from '../../../core/grid/grid.ts';
import { SQUARE_UNITS } from './markup.ts';

/** Receives a grid vertex: (`x`, `y`) is the lower left corner of that square. */
type CornerPredicate = (x: number, y: number) => boolean;

/** Clockwise from east. */
const X_STEPS = [1, 0, -1, 0] as const;
const Y_STEPS = [0, 1, 0, -1] as const;
type Heading = 0 | 1 | 2 | 3;

const CORNER_RADIUS = SQUARE_UNITS / 2;

const INSIDE = 1;
const TOP_EDGE_TRACED = 2;

/**
 * Returns closed subpaths, with the inside on their right, around the squares of `grid` whose cell
 * satisfies `isInside`. A corner that satisfies `isRounded` is a curve.
 */
export function traceOutline(
  grid: Grid,
  isInside: (cell: number, index: number) => boolean,
  isRounded?: CornerPredicate,
): string {
  const { width, height, cells } = grid;
  // Top row first, and padded by one square on each side.
  const stride = width + 2;
  const mask = new Uint8Array(stride * (height + 2));
  for (let y = 0, index = 0; y < height; y++)
    for (let maskIndex = (height - y) * stride + 1, x = 0; x < width; x++, index++)
      if (isInside(cells[index] as number, index)) mask[maskIndex + x] = INSIDE;

  // A vertex has the index of the square to its lower right.
  const steps = [1, stride, -1, -stride] as const;
  const aheadRightOffsets = [0, -1, -stride - 1, -stride] as const;
  const aheadLeftOffsets = [-stride, 0, -1, -stride - 1] as const;
  const parts: string[] = [];

  function traceLoop(startVertex: number): void {
    const getRadius = (vertex: number): number =>
      isRounded?.((vertex % stride) - 1, height + 1 - Math.floor(vertex / stride))
        ? CORNER_RADIUS
        : 0;
    let vertex = startVertex;
    let heading: Heading = 0;
    let radius = getRadius(vertex);
    const [startX, startY] = [(vertex % stride) - 1, Math.floor(vertex / stride) - 1];
    parts.push(`M${startX * SQUARE_UNITS + radius} ${startY * SQUARE_UNITS}`);
    do {
      let length = -radius;
      let nextHeading: Heading = heading;
      while (nextHeading === heading) {
        if (heading === 0) mask[vertex] = TOP_EDGE_TRACED;
        vertex += steps[heading];
        length += SQUARE_UNITS;
        if (!mask[vertex + aheadRightOffsets[heading]])
          nextHeading = ((heading + 1) % 4) as Heading;
        else if (mask[vertex + aheadLeftOffsets[heading]])
          nextHeading = ((heading + 3) % 4) as Heading;
      }
      radius = getRadius(vertex);
      parts.push(formatEdge(heading, length - radius) + formatCurve(heading, nextHeading, radius));
      heading = nextHeading;
    } while (vertex !== startVertex || heading !== 0);
    parts.push('z');
  }

  for (let index = stride; index < mask.length; index++)
    if (mask[index] === INSIDE && !mask[index - stride]) traceLoop(index);
  return parts.join('');
}

function formatEdge(heading: Heading, length: number): string {
  if (length === 0) return '';
  return heading % 2 === 0 ? `h${X_STEPS[heading] * length}` : `v${Y_STEPS[heading] * length}`;
}

function formatCurve(from: Heading, to: Heading, radius: number): string {
  if (radius === 0) return '';
  const [controlX, controlY] = [X_STEPS[from] * radius, Y_STEPS[from] * radius];
  return `q${controlX} ${controlY} ${controlX + X_STEPS[to] * radius} ${controlY + Y_STEPS[to] * radius}`;
}
