import type { Point } from '../../core/grid/direction.ts';
import type { Grid } from '../../core/grid/grid.ts';
import { clamp } from '../../core/math/clamp.ts';

/** A rectangle of squares. All four bounds are inclusive. */
export interface SquareRect {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** No terrain has this value. */
const VISITED_CELL = 255;

export const containsPoint = ({ left, right, bottom, top }: SquareRect, { x, y }: Point): boolean =>
  x >= left && x <= right && y >= bottom && y <= top;

export const getGridRect = ({ width, height }: Grid): SquareRect =>
  createRect({ x: 0, y: 0 }, { x: width - 1, y: height - 1 });

export const getRectSize = ({
  left,
  right,
  bottom,
  top,
}: SquareRect): { width: number; height: number } => ({
  width: right - left + 1,
  height: top - bottom + 1,
});

export function translateRect(
  { left, right, bottom, top }: SquareRect,
  { x, y }: Point,
): SquareRect {
  return { left: left + x, right: right + x, bottom: bottom + y, top: top + y };
}

export function clampToGrid({ width, height }: Grid, { x, y }: Point): Point {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

export function* listSquares(rects: Iterable<SquareRect>): Generator<Point> {
  for (const { left, right, bottom, top } of rects)
    for (let y = bottom; y <= top; y++) for (let x = left; x <= right; x++) yield { x, y };
}

export function createRect(from: Point, to: Point = from): SquareRect {
  return {
    left: Math.min(from.x, to.x),
    right: Math.max(from.x, to.x),
    bottom: Math.min(from.y, to.y),
    top: Math.max(from.y, to.y),
  };
}

export function unionRects(first: SquareRect, second: SquareRect = first): SquareRect {
  return {
    left: Math.min(first.left, second.left),
    right: Math.max(first.right, second.right),
    bottom: Math.min(first.bottom, second.bottom),
    top: Math.max(first.top, second.top),
  };
}

/** Returns the squares of a 4-connected line, so that a diagonal passage is walkable. */
export function rasterizeLine(from: Point, to: Point): SquareRect[] {
  const deltaX = Math.abs(to.x - from.x);
  const deltaY = Math.abs(to.y - from.y);
  const squares = [createRect(from)];
  for (let { x, y } = from; x !== to.x || y !== to.y; squares.push(createRect({ x, y }))) {
    const shouldStepX =
      (Math.abs(x - from.x) + 0.5) * deltaY < (Math.abs(y - from.y) + 0.5) * deltaX;
    if (shouldStepX) x += Math.sign(to.x - x);
    else y += Math.sign(to.y - y);
  }
  return squares;
}

/** Scanline flood fill: yields the row spans of equal cells connected to `origin`. */
export function* findFloodSpans(grid: Grid, origin: Point): Generator<SquareRect> {
  const { width } = grid;
  const cells = grid.cells.slice();
  const seeds = [origin.y * width + origin.x];
  const targetCell = cells[seeds[0] as number];
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (cells[seed] !== targetCell) continue;
    const y = Math.floor(seed / width);
    const rowStart = y * width;
    let spanStart = seed;
    let spanEnd = seed;
    while (spanStart > rowStart && cells[spanStart - 1] === targetCell) spanStart--;
    while (spanEnd < rowStart + width - 1 && cells[spanEnd + 1] === targetCell) spanEnd++;
    cells.fill(VISITED_CELL, spanStart, spanEnd + 1);
    yield { left: spanStart - rowStart, right: spanEnd - rowStart, bottom: y, top: y };
    for (let rowOffset = -width; rowOffset <= width; rowOffset += 2 * width) {
      for (let index = spanStart + rowOffset; index <= spanEnd + rowOffset; index++) {
        if (
          cells[index] === targetCell &&
          (index === spanStart + rowOffset || cells[index - 1] !== targetCell)
        )
          seeds.push(index);
      }
    }
  }
}
