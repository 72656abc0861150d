import { createArray, type Pair } from '../../math.ts';
import type { VertexMaterial } from './material.ts';
import { createRectangle } from './outlines.ts';
import { type PartTree, repeatAroundY, transformParts } from './part.ts';
import { createDecal } from './shapes.ts';

/**
 * Each rune is a space-separated list of polylines. Each digit is a position on a numeric keypad.
 */
const RUNES = [
  '28 759',
  '17 7953',
  '71 7541 53',
  '28 486',
  '17 764',
  '8426 68',
  '19 37 28',
  '1739',
];

const getKeypadPoint = (digit: string): Pair => [
  (((Number(digit) - 1) % 3) - 1) * 0.3,
  (Math.floor((Number(digit) - 1) / 3) - 1) * 0.5,
];

/** A straight line in the xy plane, facing +z. */
function createStroke(
  material: VertexMaterial,
  [x0, y0]: Pair,
  [x1, y1]: Pair,
  width: number,
): PartTree {
  return transformParts(
    createDecal(material, createRectangle(Math.hypot(x1 - x0, y1 - y0) + width / 2, width)),
    {
      position: [(x0 + x1) / 2, (y0 + y1) / 2, 0],
      rotation: [0, 0, Math.atan2(y1 - y0, x1 - x0)],
    },
  );
}

/** The polylines of a rune of height 1, centered on the origin. */
export const getRuneStrokes = (runeIndex: number): Pair[][] =>
  (RUNES[runeIndex % RUNES.length] as string)
    .split(' ')
    .map((stroke) => [...stroke].map(getKeypadPoint));

/** A rune centered on the origin, facing +z. */
export function createRune(material: VertexMaterial, runeIndex: number, height: number): PartTree {
  const lines = getRuneStrokes(runeIndex).map((stroke) =>
    createArray(stroke.length - 1, (i) =>
      createStroke(material, stroke[i] as Pair, stroke[i + 1] as Pair, 0.15),
    ),
  );
  return transformParts(lines, { scale: height });
}

/** A ring of runes facing outward from the y axis. */
export const createRuneCircle = (
  material: VertexMaterial,
  count: number,
  radius: number,
  y: number,
  height: number,
): PartTree =>
  repeatAroundY(count, (i) =>
    transformParts(createRune(material, i, height), { position: [0, y, radius] }),
  );
