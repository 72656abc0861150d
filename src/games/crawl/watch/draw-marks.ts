import { DIRECTION_OFFSETS, type Point } from '../../../core/grid/direction.ts';
import { type FloorMarks, TRAIL_COLOR, WALL_MARK_COLOR } from '../../../core/world/floor-marks.ts';
import type { LevelView } from '../../../core/world/level-view.ts';
import { type MapCamera, mapToPixel, pixelToSquare } from '../../../ui/map-view/projection.ts';
import { getKeySquare } from '../rules/recording/square-keys.ts';

const OUTLINE_COLOR = '#17120d';
/** Smaller text is not drawn until the map is zoomed in. */
const MIN_FONT_SIZE_PX = 6;
/** The width of a character, as a fraction of the font size. */
const CHARACTER_WIDTH = 0.6;

interface MarkDrawOptions {
  readonly level: LevelView;
  readonly camera: MapCamera;
  /** The squares that may have marks. */
  readonly squareKeys: ReadonlySet<number>;
  readonly squaresPerCell: number;
}

interface MarkedSquare extends FloorMarks {
  /** In canvas pixels. */
  readonly center: Point;
  readonly hasEntity: boolean;
}

/** Draws a solver's colors, trail, walls and text, on a canvas that lies over the map. */
export function drawMarks(context: CanvasRenderingContext2D, options: MarkDrawOptions): void {
  const { scale } = options.camera;
  const cellSize = scale * options.squaresPerCell;
  const squares = findMarkedSquares(context.canvas, options);
  context.reset();

  for (const { center, color, hasEntity } of squares) {
    if (!color) continue;
    // The icon of a goal or an item must show through.
    context.globalAlpha = hasEntity ? 0.35 : 0.85;
    context.fillStyle = color;
    const [left, top] = [Math.floor(center.x - scale / 2), Math.floor(center.y - scale / 2)];
    context.fillRect(left, top, Math.ceil(scale), Math.ceil(scale));
  }
  context.globalAlpha = 1;

  const [trail, walls] = [new Path2D(), new Path2D()];
  for (const { center, ...marks } of squares) {
    for (const side of marks.trail) {
      // Each edge is drawn from both of its squares.
      const { x, y } = DIRECTION_OFFSETS[side];
      trail.moveTo(center.x, center.y);
      trail.lineTo(center.x + (x * scale) / 2, center.y - (y * scale) / 2);
    }
    for (const side of marks.walls) {
      const { x, y } = DIRECTION_OFFSETS[side];
      walls.moveTo(center.x + ((x - y) * cellSize) / 2, center.y - ((y + x) * cellSize) / 2);
      walls.lineTo(center.x + ((x + y) * cellSize) / 2, center.y - ((y - x) * cellSize) / 2);
    }
  }
  context.lineCap = 'square';
  const trailWidth = Math.max(scale * 0.14, 1.5);
  strokePath(context, trail, OUTLINE_COLOR, trailWidth * 1.8);
  strokePath(context, trail, TRAIL_COLOR, trailWidth);
  strokePath(context, walls, WALL_MARK_COLOR, Math.max(cellSize * 0.09, 1.5));

  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
  for (const square of squares) drawText(context, square, cellSize);
}

/** Visits the marked squares or the visible ones, whichever are fewer. */
function findMarkedSquares(
  canvas: HTMLCanvasElement,
  { level, camera, squareKeys }: MarkDrawOptions,
): MarkedSquare[] {
  const min = pixelToSquare(camera, canvas, { x: -camera.scale, y: canvas.height + camera.scale });
  const max = pixelToSquare(camera, canvas, { x: canvas.width + camera.scale, y: -camera.scale });
  const squares: MarkedSquare[] = [];
  function addSquare({ x, y }: Point): void {
    if (x < Math.max(min.x, 0) || x > max.x || y < min.y || y > max.y) return;
    const marks = level.getMarks?.(x, y);
    if (!marks) return;
    const center = mapToPixel(camera, canvas, { x, y });
    squares.push({ ...marks, center, hasEntity: level.getEntity(x, y) !== undefined });
  }
  if (squareKeys.size < (max.x - min.x) * (max.y - min.y))
    for (const key of squareKeys) addSquare(getKeySquare(key));
  else
    for (let y = min.y; y <= max.y; y++) for (let x = min.x; x <= max.x; x++) addSquare({ x, y });
  return squares;
}

function strokePath(
  context: CanvasRenderingContext2D,
  path: Path2D,
  color: string,
  width: number,
): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke(path);
}

function drawText(
  context: CanvasRenderingContext2D,
  { text, center }: MarkedSquare,
  cellSize: number,
): void {
  if (!text) return;
  const maxWidth = cellSize * 0.85;
  // Long text is condensed before it shrinks.
  const fontSize = Math.floor(
    Math.min(cellSize * 0.46, (1.4 * maxWidth) / (text.length * CHARACTER_WIDTH)),
  );
  if (fontSize < MIN_FONT_SIZE_PX) return;
  context.font = `bold ${fontSize}px system-ui, sans-serif`;
  context.strokeStyle = OUTLINE_COLOR;
  context.lineWidth = fontSize / 4;
  context.fillStyle = '#fff';
  context.strokeText(text, center.x, center.y, maxWidth);
  context.fillText(text, center.x, center.y, maxWidth);
}
