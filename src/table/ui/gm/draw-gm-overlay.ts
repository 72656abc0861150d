// What the game master's map adds to the shared drawing: the unexplored area and the secrets.

import { getDepth, NOWHERE, toPosition } from '../../../games/adventure/rules/square.ts';
import type { MapDrawOptions } from '../../../ui/map-view/map-draw-options.ts';
import { getVisibleBounds, mapToPixel } from '../../../ui/map-view/projection.ts';
import type { TableWorld } from '../../rules/table-world.ts';

const UNEXPLORED_COLOR = '#0b0f1c70';
const SECRET_COLOR = '#ff7bf0';
/** Below this many pixels per square, a visit to each square in view would cost too much. */
const MIN_SHADING_SCALE_PX = 2;

/** Shades the squares that are not on the players' map. */
export function drawUnexplored(context: CanvasRenderingContext2D, options: MapDrawOptions): void {
  const { level, scale } = options;
  if (scale < MIN_SHADING_SCALE_PX) return;
  const { canvas } = context;
  const { left, right, bottom, top } = getVisibleBounds(options, canvas, level);
  context.beginPath();
  for (let y = bottom; y <= top; y++) {
    // One rectangle for each run of unknown squares.
    for (let x = left, runStart = left; x <= right + 1; x++) {
      if (x <= right && !level.isKnown(x, y)) continue;
      const corner = mapToPixel(options, canvas, { x: runStart - 0.5, y: y + 0.5 });
      if (x > runStart) context.rect(corner.x, corner.y, (x - runStart) * scale, scale);
      runStart = x + 1;
    }
  }
  context.fillStyle = UNEXPLORED_COLOR;
  context.fill();
}

/** Outlines each hidden entity, and each secret door that has not been found. */
export function drawSecretMarkers(
  context: CanvasRenderingContext2D,
  options: MapDrawOptions,
  world: TableWorld,
  depth: number,
): void {
  const { canvas } = context;
  const { scale } = options;
  context.save();
  context.beginPath();
  for (const entity of world.model.entities) {
    const square = world.getSquare(entity);
    if (square <= NOWHERE || getDepth(square) !== depth) continue;
    const { x, y } = mapToPixel(options, canvas, toPosition(square));
    if (x < -scale || y < -scale || x > canvas.width + scale || y > canvas.height + scale) continue;
    const isSecret =
      entity.kind === 'secret-passage' ? !world.isActive(entity) : world.isHidden(entity);
    if (isSecret) context.rect(x - 0.46 * scale, y - 0.46 * scale, 0.92 * scale, 0.92 * scale);
  }
  context.strokeStyle = SECRET_COLOR;
  context.lineWidth = Math.max(1, scale / 14);
  context.setLineDash([scale / 7, scale / 11]);
  context.stroke();
  context.restore();
}
