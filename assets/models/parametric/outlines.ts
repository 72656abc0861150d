import { fromCylindrical, type Pair, TAU } from '../../math.ts';

/** Vertices of a regular polygon, or of a star if the radius varies, starting at the top. */
export const createPolygon = (vertexCount: number, getRadius: (i: number) => number): Pair[] =>
  Array.from({ length: vertexCount }, (_, i) => {
    const [x, , y] = fromCylindrical(getRadius(i), (i * TAU) / vertexCount, 0);
    return [x, y];
  });

/** Completes a symmetric outline from `rightHalf`. */
export const mirrorOutline = (rightHalf: readonly Pair[]): Pair[] => [
  ...rightHalf,
  ...rightHalf
    .filter(([x]) => x > 0)
    .map(([x, y]): Pair => [-x, y])
    .reverse(),
];

/** Height of a doorway's arch at `x` from its center. */
export const getArchHeight = (x: number): number => 0.8 + Math.sqrt(Math.max(0.25 - x * x, 0));

export const createRectangle = (width: number, height: number): Pair[] =>
  mirrorOutline([
    [width / 2, -height / 2],
    [width / 2, height / 2],
  ]);

export const KEYHOLE = mirrorOutline([
  [0, 0.045],
  [0.017, 0.037],
  [0.02, 0.018],
  [0.009, 0.004],
  [0.019, -0.048],
]);
