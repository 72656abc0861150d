// Finds the columns and rows of squares in a picture of a maze.

import { formatCount } from '../../core/text/format-count.ts';
import { MapError } from '../../core/world/map-error.ts';
import { computeGcd } from '../maze/compute-gcd.ts';
import type { IndexedImage } from './indexed-image.ts';
import { DARK_TOKEN, LIGHT_TOKEN } from './name-colors.ts';

export interface SquareLayout {
  /** The pixel at the middle of each column, from the left. */
  readonly xs: readonly number[];
  /** The pixel at the middle of each row, from the top. */
  readonly ys: readonly number[];
  /** Clauses for the note that gives the legend. */
  readonly details: readonly string[];
  /** True if the odd columns and rows are wide cells, and the others thin walls. */
  readonly isThinWall: boolean;
}

/** The width or the height of a picture. */
interface Axis {
  /** The lengths of the margins before and after the drawing. */
  readonly margins: readonly [start: number, end: number];
  /** The distances between the drawing's consecutive colour edges. */
  readonly runs: readonly number[];
}

/** Markers are 0, so two shades differ at a wall's edge if and only if their XOR is EDGE. */
const [DARK, LIGHT, EDGE] = [1, 2, 3];
/** Fewer runs than this are too few to show a pattern. */
const MIN_PATTERN_RUN_COUNT = 8;
/** An entrance and an exit. */
const MAX_OPENING_COUNT = 2;

const sumValues = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** `names` are those of the image's colours. Throws a MapError if the squares have no one size. */
export function findSquares(image: IndexedImage, names: readonly string[]): SquareLayout {
  const shadeByColor = Uint8Array.from(names, (name) =>
    name === DARK_TOKEN ? DARK : name === LIGHT_TOKEN ? LIGHT : 0,
  );
  const { width, height, pixels } = image;
  const getShade = (x: number, y: number): number =>
    shadeByColor[pixels[y * width + x] as number] as number;
  const marginShade = getShade(0, 0) || getShade(width - 1, 0) || DARK;
  const axes = measureAxes(width, height, getShade, marginShade);

  const thinWalls = findThinWallSizes(axes);
  const size = thinWalls?.wallSize ?? findSquareSize(axes);
  const [xs, ys] = axes.map(({ margins, runs }) =>
    getMiddles(margins[0], thinWalls ? runs : Array(sumValues(runs) / size).fill(size)),
  ) as [number[], number[]];
  const margins = axes.flatMap((axis) => axis.margins);

  // A margin is either the background or the outer wall, of which one square is kept.
  const isOneSquareThick = margins.every((margin) => margin === 0 || margin === size);
  const isEnclosed =
    countOpenings(xs, ys, (x, y) => getShade(x, y) === marginShade) <= MAX_OPENING_COUNT;
  const isBackground =
    marginShade === LIGHT ? isEnclosed || !isOneSquareThick : isEnclosed && !isOneSquareThick;
  const isWall = (run: number | undefined): boolean => (thinWalls ? run !== size : !isBackground);
  let isCropped = false;
  axes.forEach(({ margins: [start, end], runs }, index) => {
    const middles = index === 0 ? xs : ys;
    const keptStart = isWall(runs[0]) ? Math.min(start, size) : 0;
    const keptEnd = isWall(runs.at(-1)) ? Math.min(end, size) : 0;
    if (keptStart > 0) middles.unshift(start - Math.ceil(keptStart / 2));
    if (keptEnd > 0) middles.push(start + sumValues(runs) + (keptEnd >> 1));
    isCropped ||= keptStart < start || keptEnd < end;
  });
  const sizeText = thinWalls
    ? `${size}-pixel walls and ${thinWalls.cellSize}-pixel cells as one square each`
    : `${size === 1 ? formatCount(1, 'pixel') : `${size}×${size} pixels`} as one square`;
  const isThinWall =
    thinWalls !== undefined &&
    [xs, ys].every((middles) => middles.length % 2 === 1) &&
    axes.every(({ margins: [start], runs }) => runs[0] === size || start > 0);
  const details = [sizeText, ...(isCropped ? ['without the margin'] : [])];
  return { xs, ys, details, isThinWall };
}

function measureAxes(
  width: number,
  height: number,
  getShade: (x: number, y: number) => number,
  marginShade: number,
): Axis[] {
  const [xEdges, yEdges] = [new Uint8Array(width), new Uint8Array(height)];
  const [xDrawn, yDrawn] = [new Uint8Array(width), new Uint8Array(height)];
  for (let y = 0; y < height; y++) {
    for (let x = 0, leftShade = 0; x < width; x++) {
      const shade = getShade(x, y);
      if ((shade ^ marginShade) === EDGE) xDrawn[x] = yDrawn[y] = 1;
      if ((shade ^ leftShade) === EDGE) xEdges[x] = 1;
      if (y > 0 && (shade ^ getShade(x, y - 1)) === EDGE) yEdges[y] = 1;
      leftShade = shade;
    }
  }
  return [createAxis(xEdges, xDrawn), createAxis(yEdges, yDrawn)];
}

function createAxis(edges: Uint8Array, drawn: Uint8Array): Axis {
  const [start, end] = [drawn.indexOf(1), drawn.lastIndexOf(1) + 1];
  const runs: number[] = [];
  for (let index = start + 1, runStart = start; index <= end; index++) {
    if (index < end && !edges[index]) continue;
    runs.push(index - runStart);
    runStart = index;
  }
  return { margins: [start, edges.length - end], runs };
}

/** Returns undefined unless the runs of both axes alternate between the same two lengths. */
function findThinWallSizes(
  axes: readonly Axis[],
): { wallSize: number; cellSize: number } | undefined {
  const allRuns = axes.flatMap(({ runs }) => runs);
  const [wallSize, cellSize, otherSize] = [...new Set(allRuns)].sort((a, b) => a - b);
  const isAlternating = axes.every(({ runs }) =>
    runs.every((run, index) => run !== runs[index - 1]),
  );
  if (!wallSize || !cellSize || otherSize || !isAlternating) return undefined;
  return allRuns.length >= MIN_PATTERN_RUN_COUNT ? { wallSize, cellSize } : undefined;
}

function findSquareSize(axes: readonly Axis[]): number {
  const runs = axes.flatMap((axis) => axis.runs);
  const size = runs.reduce(computeGcd);
  // At one pixel to a square, most columns and rows differ from their neighbours.
  if (size === 1 && runs.length >= MIN_PATTERN_RUN_COUNT && sumValues(runs) > 2 * runs.length) {
    throw new MapError(
      'The picture is not a grid with a whole number of pixels to a square. If it is a maze that was resized, use the original.',
    );
  }
  return size;
}

function getMiddles(start: number, lengths: readonly number[]): number[] {
  let end = start;
  return lengths.map((length) => {
    end += length;
    return end - Math.ceil(length / 2);
  });
}

/** Counts the open squares on the border of the grid of `xs` and `ys`. */
function countOpenings(
  xs: readonly number[],
  ys: readonly number[],
  isOpen: (x: number, y: number) => boolean,
): number {
  const getEnds = (values: readonly number[]): number[] => [values[0], values.at(-1)] as number[];
  return (
    getEnds(ys).flatMap((y) => xs.filter((x) => isOpen(x, y))).length +
    getEnds(xs).flatMap((x) => ys.filter((y) => isOpen(x, y))).length
  );
}
