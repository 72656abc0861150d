import { getRandomInt, type Random } from '../core/engine/random.ts';
import {
  type GridRect,
  getRandomIntInSpan,
  getSpanLength,
  type Span,
  splitIntoSpans,
} from './carve.ts';
import type { Lattice } from './spanning-tree.ts';

/** A maze has one chamber per sector of about this many nodes per side. */
const SECTOR_SIDE = 7;
/** With fewer nodes, a chamber would leave no space for corridors. */
const MIN_NODE_COUNT = 9;

/** Returns non-overlapping chambers, in node coordinates. */
export function planChambers({ columns, rows }: Lattice, random: Random): GridRect[] {
  if (columns * rows < MIN_NODE_COUNT) return [];
  const columnSpans = splitIntoSpans(columns, SECTOR_SIDE);
  return splitIntoSpans(rows, SECTOR_SIDE).flatMap((ySpan) =>
    columnSpans.map((xSpan) => ({
      xSpan: pickChamberSpan(xSpan, random),
      ySpan: pickChamberSpan(ySpan, random),
    })),
  );
}

/**
 * Picks 2 to 4 nodes of `sector`, excluding its last node if possible so that a corridor can pass.
 */
function pickChamberSpan(sector: Span, random: Random): Span {
  const availableLength = Math.max(getSpanLength(sector) - 1, 2);
  const length = 2 + getRandomInt(random, Math.min(availableLength >> 1, 3));
  const first = getRandomIntInSpan(random, [sector[0], sector[0] + availableLength - length]);
  return [first, first + length - 1];
}

export function listNodes({ columns }: Lattice, { xSpan, ySpan }: GridRect): number[] {
  const nodes: number[] = [];
  for (let y = ySpan[0]; y <= ySpan[1]; y++) {
    for (let x = xSpan[0]; x <= xSpan[1]; x++) nodes.push(y * columns + x);
  }
  return nodes;
}
