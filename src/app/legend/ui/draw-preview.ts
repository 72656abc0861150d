import type { Point } from '../../../core/grid/direction.ts';
import { getItem, getTerrain, Item, isGoal, Terrain } from '../../../core/grid/grid.ts';
import { getStartLevel } from '../../../core/world/world-definition.ts';
import { formatToken, type Role } from '../../../formats/maze/legend.ts';
import {
  getVisibleBounds,
  type MapCamera,
  mapToPixel,
  pixelToSquare,
} from '../../../ui/map-view/projection.ts';
import type { MapPreview } from '../preview-map.ts';

const DARK_TEXT_COLOR = '#1b1713';

/** The colors of a square and of its token, as CSS properties. */
export const ROLE_COLORS = {
  wall: { background: '#3b332b', color: '#c9bba2' },
  floor: { background: '#cdb98f', color: DARK_TEXT_COLOR },
  start: { background: '#6df09a', color: DARK_TEXT_COLOR },
  goal: { background: '#ff7b6b', color: DARK_TEXT_COLOR },
  treasure: { background: '#ffc21f', color: DARK_TEXT_COLOR },
} satisfies Record<Role, unknown>;

/** In CSS pixels. */
const MIN_TOKEN_SCALE_PX = 11;
const MIN_MARKER_SIZE_PX = 8;

function getCellRole(cell: number): Role {
  if (getTerrain(cell) === Terrain.Wall) return 'wall';
  if (isGoal(cell)) return 'goal';
  return getItem(cell) === Item.Treasure ? 'treasure' : 'floor';
}

/** Each cell value's color as one RGBA pixel, in the platform's byte order. */
const PIXEL_BY_CELL = new Uint32Array(
  Uint8Array.from({ length: 4 * 256 }, (_, index) => {
    const hexColor = `${ROLE_COLORS[getCellRole(index >> 2)].background}ff`;
    return Number.parseInt(hexColor.slice(1 + 2 * (index % 4)).slice(0, 2), 16);
  }).buffer,
);

/** `camera` is in canvas pixels. The cost depends on the canvas's size, and not on the map's. */
export function drawPreview(
  context: CanvasRenderingContext2D,
  preview: MapPreview,
  camera: MapCamera,
  pixelRatio: number,
): void {
  const { start } = getStartLevel(preview.world);
  drawSquares(context, preview, camera);
  const size = Math.max(camera.scale, MIN_MARKER_SIZE_PX * pixelRatio);
  const drawMarker = (point: Point, role: Role): void => {
    const { x, y } = mapToPixel(camera, context.canvas, point);
    context.fillStyle = ROLE_COLORS[role].background;
    context.beginPath();
    // The shapes differ, so that the markers do not rely on color alone.
    if (role === 'start') context.arc(x, y, size / 2, 0, 2 * Math.PI);
    else context.rect(x - size / 2, y - size / 2, size, size);
    context.fill();
    context.stroke();
  };
  context.strokeStyle = DARK_TEXT_COLOR;
  context.lineWidth = 1.5 * pixelRatio;
  for (const goal of preview.goals) drawMarker(goal, 'goal');
  drawMarker(start, 'start');
  if (camera.scale >= MIN_TOKEN_SCALE_PX * pixelRatio) drawTokens(context, preview, camera);
}

function drawSquares(
  context: CanvasRenderingContext2D,
  { world }: MapPreview,
  camera: MapCamera,
): void {
  const { canvas } = context;
  const { width, height } = canvas;
  const { grid } = getStartLevel(world);
  const image = context.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const columns = Int32Array.from(
    { length: width },
    (_, x) => pixelToSquare(camera, canvas, { x: x + 0.5, y: 0 }).x,
  );
  for (let pixelY = 0; pixelY < height; pixelY++) {
    const { y } = pixelToSquare(camera, canvas, { x: 0, y: pixelY + 0.5 });
    if (y < 0 || y >= grid.height) continue;
    const row = grid.cells.subarray(y * grid.width, (y + 1) * grid.width);
    for (let pixelX = 0; pixelX < width; pixelX++) {
      const cell = row[columns[pixelX] as number];
      if (cell !== undefined) pixels[pixelY * width + pixelX] = PIXEL_BY_CELL[cell] as number;
    }
  }
  context.putImageData(image, 0, 0);
}

function drawTokens(
  context: CanvasRenderingContext2D,
  { world, tokenGrid }: MapPreview,
  camera: MapCamera,
): void {
  if (!tokenGrid) return;
  const { canvas } = context;
  const { grid } = getStartLevel(world);
  // A name, such as `lines`, does not fit in a square.
  const labels = tokenGrid.tokens.map((token) => {
    const label = [...token].length === 1 && /\P{C}/u.test(token) ? token : formatToken(token);
    return label.length <= 3 ? label : '';
  });
  const { left, right, bottom, top } = getVisibleBounds(camera, canvas, grid);
  context.font = `${Math.round(0.66 * camera.scale)}px monospace`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (let y = bottom; y <= top; y++) {
    for (let x = left; x <= right; x++) {
      const index = y * grid.width + x;
      const pixel = mapToPixel(camera, canvas, { x, y });
      context.fillStyle = ROLE_COLORS[getCellRole(grid.cells[index] as number)].color;
      context.fillText(
        labels[tokenGrid.ids[index] as number] ?? '',
        pixel.x,
        pixel.y,
        camera.scale,
      );
    }
  }
}
