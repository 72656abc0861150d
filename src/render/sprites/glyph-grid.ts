/** An atlas of equal cells, in rows from the top. */
interface GlyphGrid {
  readonly columnCount: number;
  readonly rowCount: number;
  /** The glyph that is a filled square. */
  readonly solidIndex: number;
}

/** Counterclockwise from the lower left. */
export const QUAD_CORNERS: readonly (readonly [x: number, y: number])[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** Returns the texture coordinates of a point of a glyph, whose `x` and `y` are from -1 to 1. */
export function getGridUv(
  { columnCount, rowCount, solidIndex }: GlyphGrid,
  index: number,
  x: number,
  y: number,
): [u: number, v: number] {
  // A solid quad samples one texel, so that mipmaps cannot fade its edges.
  const extent = index === solidIndex ? 0 : 0.5;
  return [
    ((index % columnCount) + 0.5 + extent * x) / columnCount,
    1 - (Math.floor(index / columnCount) + 0.5 - extent * y) / rowCount,
  ];
}
