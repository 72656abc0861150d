import type { IconDefinition } from '../../../assets/theme/icons.ts';
import { theme } from '../../../assets/theme.ts';
import type { Point } from '../../core/grid/direction.ts';
import type { EntityKind } from '../../core/world/entity-kinds.ts';
import type { Tile } from '../../core/world/level-view.ts';
import type { Glyphs } from '../components/icon.tsx';
import { getIconSprite } from './icon-sprites.ts';
import type { MapDrawOptions } from './map-draw-options.ts';
import type { SquarePixelBox } from './projection.ts';

/** Below this many pixels per square, squares and entities are drawn as flat color. */
export const MIN_DETAIL_SCALE_PX = 9;

const ICONS: Readonly<Partial<Record<string, IconDefinition>>> = theme.icons;

export interface MapDrawTarget {
  readonly context: CanvasRenderingContext2D;
  readonly glyphs: Glyphs;
}

function findIcon(
  { level, showsHidden }: MapDrawOptions,
  tile: Tile,
  x: number,
  y: number,
): IconDefinition | undefined {
  const entity = tile === 'wall' && !showsHidden ? undefined : level.getEntity(x, y);
  return entity && ICONS[entity.kind];
}

/** The color of a square below MIN_DETAIL_SCALE_PX. */
export function getFlatColor(options: MapDrawOptions, x: number, y: number): string {
  const tile = options.level.getTile(x, y);
  return findIcon(options, tile, x, y)?.color ?? theme.tileColors[tile];
}

export function drawSquare(
  target: MapDrawTarget,
  options: MapDrawOptions,
  { x, y }: Point,
  box: SquarePixelBox,
): void {
  const { context } = target;
  const { level } = options;
  const tile = level.getTile(x, y);
  const isDetailed = options.scale >= MIN_DETAIL_SCALE_PX;
  context.fillStyle = isDetailed
    ? theme.tileColors[tile === 'door' ? 'floor' : tile]
    : getFlatColor(options, x, y);
  context.fillRect(box.x, box.y, box.size, box.size);
  if (!isDetailed) return;

  options.drawTexture?.(context, options, { x, y }, box);
  // A level with objects has its doors among them.
  if ((tile === 'door' || tile === 'doorway') && !level.getObjects)
    drawIcon(target, theme.icons[tile], box, 0.96);
  const icon = findIcon(options, tile, x, y);
  if (icon) drawIcon(target, icon, box, 0.74);
}

export function drawRoom(
  target: MapDrawTarget,
  box: SquarePixelBox,
  isKnown: boolean,
  entityKind: EntityKind | undefined,
): void {
  const { context } = target;
  const gap = Math.max(1, box.size / 24);
  context.fillStyle = theme.tileColors[isKnown ? 'room' : 'unknown'];
  context.beginPath();
  context.roundRect(box.x + gap, box.y + gap, box.size - 2 * gap, box.size - 2 * gap, 2 * gap);
  context.fill();
  const icon = isKnown && entityKind && ICONS[entityKind];
  if (icon) drawIcon(target, icon, box, 0.74);
}

/** An unknown room is a dot. Both kinds have a dark border, for contrast on any background. */
export function drawTransparentRoom(
  target: MapDrawTarget,
  box: SquarePixelBox,
  isKnown: boolean,
  entityKind: EntityKind | undefined,
): void {
  const fillCenteredSquare = (color: string, side: number): void => {
    const inset = Math.floor((box.size - side) / 2);
    target.context.fillStyle = color;
    target.context.fillRect(box.x + inset, box.y + inset, side, side);
  };
  const borderWidth = Math.round(box.size / 16);
  const side = isKnown ? box.size : 4 * borderWidth;
  fillCenteredSquare(theme.tileColors.unknown, side);
  fillCenteredSquare(theme.tileColors.floor, side - 2 * borderWidth);
  const icon = isKnown && entityKind && ICONS[entityKind];
  if (icon) drawIcon(target, icon, box, 0.74);
}

export function drawIcon(
  { context, glyphs }: MapDrawTarget,
  { id, color }: IconDefinition,
  box: SquarePixelBox,
  sizeFraction: number,
): void {
  const glyph = glyphs[id];
  if (!glyph) return;
  const sprite = getIconSprite(glyph, color ?? '#fff', Math.round(box.size * sizeFraction));
  const margin = Math.round((box.size - sprite.width) / 2);
  context.drawImage(sprite, box.x + margin, box.y + margin);
}
