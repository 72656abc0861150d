import { getRandomInt, type Random } from '../core/engine/random.ts';
import { type Grid, Terrain } from '../core/grid/grid.ts';

/** An inclusive range on one axis. */
export type Span = readonly [first: number, last: number];

export interface GridRect {
  readonly xSpan: Span;
  readonly ySpan: Span;
}

export const getSpanLength = ([first, last]: Span): number => last - first + 1;
export const getSpanMiddle = ([first, last]: Span): number => (first + last) >> 1;

export function getRandomIntInSpan(random: Random, span: Span): number {
  return span[0] + getRandomInt(random, getSpanLength(span));
}

/** Splits [0, `length`) into at least `minCount` spans of about `targetSize`. */
export function splitIntoSpans(length: number, targetSize: number, minCount = 1): Span[] {
  const spanCount = Math.max(Math.round(length / targetSize), minCount);
  const getBoundary = (index: number): number => Math.floor((index * length) / spanCount);
  return Array.from({ length: spanCount }, (_, index) => [
    getBoundary(index),
    getBoundary(index + 1) - 1,
  ]);
}

export function carveRect({ width, cells }: Grid, { xSpan, ySpan }: GridRect): void {
  for (let y = ySpan[0]; y <= ySpan[1]; y++) {
    cells.fill(Terrain.Floor, y * width + xSpan[0], y * width + xSpan[1] + 1);
  }
}

/** Sets a wall at each corner of the rectangle, `inset` squares from its sides. */
export function addCornerWalls(
  { width, cells }: Grid,
  { xSpan, ySpan }: GridRect,
  inset: number,
): void {
  for (const y of [ySpan[0] + inset, ySpan[1] - inset]) {
    for (const x of [xSpan[0] + inset, xSpan[1] - inset]) cells[y * width + x] = Terrain.Wall;
  }
}

export const getShortSide = ({ xSpan, ySpan }: GridRect): number =>
  Math.min(getSpanLength(xSpan), getSpanLength(ySpan));

/** In a narrower room, four pillars would leave only corridors between them. */
export const canFitPillars = (room: GridRect): boolean => getShortSide(room) >= 6;
