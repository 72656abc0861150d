// The outlines and labels of an adventure's rooms, which only its author and game master see.

import type { Point } from '../../core/grid/direction.ts';
import type { AdventureEntity } from '../../core/world/adventure-definition.ts';
import { type MapCamera, mapToPixel } from './projection.ts';

const ROOM_COLOR = '#fff6d8';
const LABEL_BACKGROUND = '#1a130cd9';
/** Below this many pixels per square, labels are illegible and outlines are clutter. */
const MIN_ROOM_SCALE_PX = 9;
/** In squares. Keeps an outline off the walls. */
const OUTLINE_INSET = 0.14;
const LABEL_RADIUS = 0.42;

/** Returns the top left and the bottom right square that `entity` covers. */
export function getEntityCorners(entity: AdventureEntity): [Point, Point] {
  const { x, y } = entity;
  if (entity.kind !== 'room') return [entity, entity];
  return [
    { x: x - entity.west, y: y + entity.north },
    { x: x + entity.east, y: y - entity.south },
  ];
}

/** Draws the rooms among `entities`, over what `drawMap` has drawn with the same `camera`. */
export function drawRooms(
  context: CanvasRenderingContext2D,
  camera: MapCamera,
  entities: readonly AdventureEntity[],
): void {
  const { scale } = camera;
  if (scale < MIN_ROOM_SCALE_PX) return;
  const { canvas } = context;
  const margin = (0.5 - OUTLINE_INSET) * scale;
  context.save();
  context.font = `bold ${0.5 * scale}px sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineWidth = Math.max(1, scale / 30);
  context.strokeStyle = `${ROOM_COLOR}a0`;
  for (const room of entities) {
    if (room.kind !== 'room') continue;
    const [from, to] = getEntityCorners(room).map((corner) =>
      mapToPixel(camera, canvas, corner),
    ) as [Point, Point];
    if (
      to.x < -scale ||
      to.y < -scale ||
      from.x > canvas.width + scale ||
      from.y > canvas.height + scale
    )
      continue;
    const [width, height] = [to.x - from.x + 2 * margin, to.y - from.y + 2 * margin];
    context.beginPath();
    const radius = room.shape === 'round' ? { x: width / 2, y: height / 2 } : 0;
    context.roundRect(from.x - margin, from.y - margin, width, height, radius);
    context.stroke();
    if (!room.label) continue;
    const { x, y } = mapToPixel(camera, canvas, room);
    context.beginPath();
    context.arc(x, y, LABEL_RADIUS * scale, 0, 2 * Math.PI);
    context.fillStyle = LABEL_BACKGROUND;
    context.fill();
    context.fillStyle = ROOM_COLOR;
    context.fillText(room.label, x, y + 0.03 * scale, 1.7 * LABEL_RADIUS * scale);
  }
  context.restore();
}
