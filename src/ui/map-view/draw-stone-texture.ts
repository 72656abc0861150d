import type { Direction, Point } from '../../core/grid/direction.ts';
import { isInGrid } from '../../core/grid/grid.ts';
import type { MapDrawOptions } from './map-draw-options.ts';
import type { SquarePixelBox } from './projection.ts';

/** The sides of a square on which wall meets floor. */
type WallEdges = Readonly<Record<Direction, boolean>>;

/** Left, top, right and bottom, as fractions of a square. */
type UnitRect = readonly [number, number, number, number];
type FillUnitRect = (color: string, rect: UnitRect) => void;

const FLAGSTONE_PATTERNS: readonly (readonly UnitRect[])[] = [
  [
    [0, 0, 0.6, 0.5],
    [0.6, 0, 1, 0.5],
    [0, 0.5, 1, 1],
  ],
  [
    [0, 0, 0.45, 1],
    [0.45, 0, 1, 0.4],
    [0.45, 0.4, 1, 1],
  ],
  [
    [0, 0, 1, 0.55],
    [0, 0.55, 0.35, 1],
    [0.35, 0.55, 1, 1],
  ],
];
/** A wall with floor to its south shows its front face below this fraction of its square. */
const WALL_FACE_TOP = 0.52;
const BRICKS: readonly UnitRect[] = [
  [0, WALL_FACE_TOP, 0.5, 0.76],
  [0.5, WALL_FACE_TOP, 1, 0.76],
  [0, 0.76, 0.25, 1],
  [0.25, 0.76, 0.75, 1],
  [0.75, 0.76, 1, 1],
];
const TINTS = ['#00000000', '#ffe9c414', '#2a160016', '#ffffff0a', '#2a160026'];

/** Draws a stone pattern over a square that is already filled with its flat color. */
export function drawStoneTexture(
  context: CanvasRenderingContext2D,
  { level, showsUnseen }: MapDrawOptions,
  { x, y }: Point,
  box: SquarePixelBox,
): void {
  const isWall = level.getTile(x, y) === 'wall';
  // An unseen neighbor must not affect how this square is drawn.
  const isBoundary = (neighborX: number, neighborY: number): boolean =>
    isInGrid(level, neighborX, neighborY) &&
    (showsUnseen || level.isKnown(neighborX, neighborY)) &&
    (level.getTile(neighborX, neighborY) === 'wall') !== isWall;
  const edges = {
    north: isBoundary(x, y + 1),
    east: isBoundary(x + 1, y),
    south: isBoundary(x, y - 1),
    west: isBoundary(x - 1, y),
  };
  (isWall ? drawWall : drawFloor)(createRectFiller(context, box), edges, x * 7 + y * 13 + x * y);
}

/** Returns a callback that fills a rectangle, snapped to pixels and at least one pixel thick. */
function createRectFiller(
  context: CanvasRenderingContext2D,
  { x, y, size }: SquarePixelBox,
): FillUnitRect {
  const toPixelSpan = (from: number, to: number): [number, number] => {
    const start = Math.min(Math.round(from * size), size - 1);
    return [start, Math.max(1, Math.round(to * size) - start)];
  };
  return (color, [left, top, right, bottom]) => {
    const [[offsetX, width], [offsetY, height]] = [
      toPixelSpan(left, right),
      toPixelSpan(top, bottom),
    ];
    context.fillStyle = color;
    context.fillRect(x + offsetX, y + offsetY, width, height);
  };
}

function drawStones(
  fillRect: FillUnitRect,
  stones: readonly UnitRect[],
  variant: number,
  mortarColor: string,
): void {
  for (const [index, stone] of stones.entries()) {
    const [left, top, right, bottom] = stone;
    fillRect(TINTS[(variant + 2 * index) % TINTS.length] ?? '', stone);
    fillRect('#ffffff1c', [left, top, right, top + 0.03]);
    fillRect(mortarColor, [left, bottom - 0.03, right, bottom]);
    fillRect(mortarColor, [right - 0.03, top, right, bottom]);
  }
}

/** Draws flagstones, with a shadow from any wall to the north or west. */
function drawFloor(fillRect: FillUnitRect, edges: WallEdges, variant: number): void {
  drawStones(
    fillRect,
    FLAGSTONE_PATTERNS[variant % FLAGSTONE_PATTERNS.length] ?? [],
    variant,
    '#2a160040',
  );
  for (const shadowWidth of [0.08, 0.18]) {
    if (edges.north) fillRect('#140a0638', [0, 0, 1, shadowWidth]);
    if (edges.west) fillRect('#140a0628', [0, 0, shadowWidth, 1]);
  }
}

/** Draws dark rock, with a light edge where it meets floor and a brick face on its south side. */
function drawWall(fillRect: FillUnitRect, edges: WallEdges, variant: number): void {
  const rockBottom = edges.south ? WALL_FACE_TOP : 1;
  const edgeColor = '#737b8e';
  fillRect('#090a1070', [0, 0, 1, rockBottom]);
  fillRect('#ffffff08', [0.04, 0.04, 0.96, rockBottom - 0.04]);
  if (edges.north) fillRect(edgeColor, [0, 0, 1, 0.09]);
  if (edges.west) fillRect(edgeColor, [0, 0, 0.09, rockBottom]);
  if (edges.east) fillRect(edgeColor, [0.91, 0, 1, rockBottom]);
  if (!edges.south) return;
  fillRect('#ffc58a22', [0, WALL_FACE_TOP, 1, 1]);
  drawStones(fillRect, BRICKS, variant, '#0008');
  fillRect(edgeColor, [0, WALL_FACE_TOP - 0.09, 1, WALL_FACE_TOP]);
}
