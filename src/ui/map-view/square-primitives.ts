// Shapes and text within one square, in fractions of its size.

import { DIRECTIONS, type Direction } from '../../core/grid/direction.ts';
import type { MapDrawTarget } from './draw-square.ts';
import type { ShapeRect } from './mechanism-shapes.ts';
import type { SquarePixelBox } from './projection.ts';

/** Below this many pixels per square, numbers are illegible and are omitted. */
const MIN_LABEL_SCALE_PX = 24;

const DANGER_COLOR = '#e0301e';

/** `shape` is rotated from north to `facing`. */
export function fillShape(
  { context }: MapDrawTarget,
  { x, y, size }: SquarePixelBox,
  shape: readonly ShapeRect[],
  facing: Direction = 'north',
): void {
  context.save();
  context.translate(x + size / 2, y + size / 2);
  context.rotate((DIRECTIONS.indexOf(facing) * Math.PI) / 2);
  context.scale(size, size);
  for (const [color, centerX, centerY, width, height] of shape) {
    context.fillStyle = color;
    context.fillRect(centerX - width / 2, centerY - height / 2, width, height);
  }
  context.restore();
}

/** A triangle that points along `facing`, with its tip `tipOffset` squares from the center. */
export function drawArrowhead(
  { context }: MapDrawTarget,
  { x, y, size }: SquarePixelBox,
  facing: Direction,
  tipOffset: number,
): void {
  context.save();
  context.translate(x + size / 2, y + size / 2);
  context.rotate((DIRECTIONS.indexOf(facing) * Math.PI) / 2);
  context.scale(size, size);
  context.beginPath();
  context.moveTo(0, -tipOffset);
  context.lineTo(0.18, 0.2 - tipOffset);
  context.lineTo(-0.18, 0.2 - tipOffset);
  context.fillStyle = DANGER_COLOR;
  context.fill();
  context.restore();
}

export function drawLabel(
  { context }: MapDrawTarget,
  { x, y, size }: SquarePixelBox,
  text: string,
  [left, top, height]: readonly [number, number, number],
  color = '#fff',
): void {
  if (size < MIN_LABEL_SCALE_PX) return;
  context.save();
  context.font = `bold ${size * height}px sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineWidth = size * 0.1;
  context.lineJoin = 'round';
  context.strokeStyle = '#1a130c';
  context.strokeText(text, x + left * size, y + top * size);
  context.fillStyle = color;
  context.fillText(text, x + left * size, y + top * size);
  context.restore();
}
