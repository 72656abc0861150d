// The arrows of an adventure's floor: from a source to its targets, a teleporter to its
// destination, and stairs to their other end.

import type { Point } from '../../core/grid/direction.ts';
import type { AdventureFloor } from '../../core/world/adventure-definition.ts';
import { listLinkedIds } from '../../core/world/linked-ids.ts';
import { listEntities } from '../../core/world/list-entities.ts';
import { type MapCamera, mapToPixel } from './projection.ts';

export interface EntityLink {
  readonly type: 'signal' | 'teleporter' | 'stairs';
  readonly from: Point;
  readonly to: Point;
  /** Set if one end is on another floor. That end is then a point beside the other end. */
  readonly label?: { readonly text: string; readonly point: Point };
}

const LINK_COLORS: Readonly<Record<EntityLink['type'], string>> = {
  signal: '#6fe3ff',
  teleporter: '#e79bff',
  stairs: '#b6f5a8',
};
/** In squares: how far an arrow or its label extends beyond the rectangle of its two ends. */
const LINK_MARGIN = 1;

const OUTLINE_COLOR = '#10141a';
/** In squares: the offset of the end that stands for another floor. */
const OFF_FLOOR_OFFSET = 0.85;
/** Below these scales, in pixels per square, arrows or their labels would hide the map. */
const MIN_ARROW_SCALE_PX = 6;
const MIN_LABEL_SCALE_PX = 20;

/** Returns the links that have an end on `levels[depth]`. An id that no entity has is skipped. */
export function listEntityLinks(levels: readonly AdventureFloor[], depth: number): EntityLink[] {
  const placedById = new Map(listEntities({ levels }).map((placed) => [placed.entity.id, placed]));
  const links: EntityLink[] = [];
  const createLabel = ({ x, y }: Point, otherDepth: number, verb: string, xSign: number) => ({
    text: `${verb} floor ${otherDepth + 1}`,
    point: {
      x: x + xSign * 0.4 * OFF_FLOOR_OFFSET,
      y: y + Math.sign(depth - otherDepth) * OFF_FLOOR_OFFSET,
    },
  });
  for (const { entity, depth: sourceDepth } of placedById.values()) {
    if (entity.kind === 'teleporter' && sourceDepth === depth)
      links.push({ type: 'teleporter', from: entity, to: { x: entity.to[0], y: entity.to[1] } });
    const type = entity.kind === 'stairs' ? 'stairs' : 'signal';
    for (const id of listLinkedIds(entity)) {
      const target = placedById.get(id);
      if (!target) continue;
      if (sourceDepth === depth && target.depth === depth)
        links.push({ type, from: entity, to: target.entity });
      else if (sourceDepth === depth) {
        const label = createLabel(entity, target.depth, 'to', 1);
        links.push({ type, from: entity, to: label.point, label });
      } else if (target.depth === depth && type === 'signal') {
        const label = createLabel(target.entity, sourceDepth, 'from', -1);
        links.push({ type, from: label.point, to: target.entity, label });
      }
    }
  }
  return links;
}

/** Draws `links` over what `drawMap` has drawn with the same `camera`. */
export function drawEntityLinks(
  context: CanvasRenderingContext2D,
  camera: MapCamera,
  links: readonly EntityLink[],
): void {
  const { scale } = camera;
  if (scale < MIN_ARROW_SCALE_PX) return;
  const { canvas } = context;
  const marginPx = LINK_MARGIN * scale;
  context.save();
  context.lineCap = context.lineJoin = 'round';
  for (const { type, from, to, label } of links) {
    const [start, end] = [mapToPixel(camera, canvas, from), mapToPixel(camera, canvas, to)];
    const isOutside = (axis: 'x' | 'y', lengthPx: number): boolean =>
      Math.max(start[axis], end[axis]) < -marginPx ||
      Math.min(start[axis], end[axis]) > lengthPx + marginPx;
    if (isOutside('x', canvas.width) || isOutside('y', canvas.height)) continue;
    if (type !== 'stairs') drawArrow(context, start, end, scale, LINK_COLORS[type]);
    if (label && scale >= MIN_LABEL_SCALE_PX)
      drawLabel(context, label.text, mapToPixel(camera, canvas, label.point), scale, type);
  }
  context.restore();
}

function drawArrow(
  context: CanvasRenderingContext2D,
  start: Point,
  end: Point,
  scale: number,
  color: string,
): void {
  const angle = Math.atan2(end.y - start.y, end.x - start.x);
  const getOffsetPoint = ({ x, y }: Point, distance: number, turn = 0): [number, number] => [
    x + distance * scale * Math.cos(angle + turn),
    y + distance * scale * Math.sin(angle + turn),
  ];
  // Both ends stop short, so that the icons stay visible.
  const [x, y] = getOffsetPoint(end, -0.24);
  context.beginPath();
  context.moveTo(...getOffsetPoint(start, 0.24));
  context.lineTo(x, y);
  context.moveTo(...getOffsetPoint({ x, y }, -0.24, 0.55));
  context.lineTo(x, y);
  context.lineTo(...getOffsetPoint({ x, y }, -0.24, -0.55));
  const lineWidth = Math.max(1, scale * 0.06);
  context.strokeStyle = OUTLINE_COLOR;
  context.lineWidth = 2.2 * lineWidth;
  context.stroke();
  context.strokeStyle = color;
  context.lineWidth = lineWidth;
  context.stroke();
}

function drawLabel(
  context: CanvasRenderingContext2D,
  text: string,
  { x, y }: Point,
  scale: number,
  type: EntityLink['type'],
): void {
  context.font = `bold ${0.28 * scale}px sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineWidth = 0.12 * scale;
  context.strokeStyle = OUTLINE_COLOR;
  context.strokeText(text, x, y, 2 * LINK_MARGIN * scale);
  context.fillStyle = LINK_COLORS[type];
  context.fillText(text, x, y, 2 * LINK_MARGIN * scale);
}
