import type { IconDefinition } from '../../../assets/theme/icons.ts';
import { SCENERY_ICONS } from '../../../assets/theme/scenery-icons.ts';
import { theme } from '../../../assets/theme.ts';
import type { Direction, Point } from '../../core/grid/direction.ts';
import { isSwitchKind } from '../../core/world/entity-kinds.ts';
import type { LevelView } from '../../core/world/level-view.ts';
import { isSolidScenery } from '../../core/world/scenery.ts';
import type { SquareMarker, WorldObject } from '../../core/world/world-object.ts';
import { drawIcon, type MapDrawTarget, MIN_DETAIL_SCALE_PX } from './draw-square.ts';
import type { MapDrawOptions } from './map-draw-options.ts';
import {
  ARCHWAY_SHAPE,
  GROUND_SHAPES,
  getStateColor,
  MECHANISM_SHAPES,
  PLINTH_SHAPE,
} from './mechanism-shapes.ts';
import type { SquarePixelBox } from './projection.ts';
import { drawArrowhead, drawLabel, fillShape } from './square-primitives.ts';

const ICONS: Readonly<Partial<Record<string, IconDefinition>>> = {
  ...theme.icons,
  ...SCENERY_ICONS,
};
const LINK_COLOR = theme.icons.teleporter.color;
const LAST_SEEN_OPACITY = 0.6;
const INACTIVE_COLOR = '#9aa0ab';
/** Kinds that are gray while `isActive` has this value: unlit, switched off or emptied. */
const INACTIVE_STATES: Readonly<Record<string, boolean>> = {
  brazier: false,
  teleporter: false,
  chest: true,
};
const STATUS_LABELS: Readonly<Record<string, string>> = {
  asleep: 'z',
  'winding-up': '!',
  webbed: '#',
  resting: '…',
  down: '…',
};

/** Draws the ground, the mechanisms, the marker, the items and the creature of a square, in that order. */
export function drawObjects(
  target: MapDrawTarget,
  { level, scale, showsHidden }: MapDrawOptions,
  { x, y }: Point,
  box: SquarePixelBox,
): void {
  const objects = level.getObjects?.(x, y) ?? [];
  const tile = level.getTile(x, y);
  const ground = tile !== 'wall' && level.getGround?.(x, y);
  if (showsHidden && scale < MIN_DETAIL_SCALE_PX) {
    const color =
      ICONS[objects.at(-1)?.kind ?? '']?.color ?? (ground && GROUND_SHAPES[ground][0]?.[0]);
    if (!color) return;
    target.context.fillStyle = color;
    target.context.fillRect(box.x, box.y, box.size, box.size);
    return;
  }
  const marker = level.getMarker?.(x, y);
  const occupant = objects.find(({ kind, creature }) => creature || kind === 'block');
  if (ground) fillShape(target, box, GROUND_SHAPES[ground]);
  if (tile === 'doorway' && !objects.some(isBarrier))
    fillShape(target, box, ARCHWAY_SHAPE, getBarrierFacing(level, { x, y }));
  for (const object of objects) {
    if (isSolidScenery(object.kind)) fillShape(target, getObjectBox(box, object), PLINTH_SHAPE);
    const shape = object === occupant ? undefined : MECHANISM_SHAPES[object.kind]?.(object);
    if (shape)
      fillShape(
        target,
        box,
        shape,
        isBarrier(object) ? getBarrierFacing(level, { x, y }) : object.facing,
      );
  }
  const destinationLabel = level.getDestinationLabel?.(x, y);
  if (destinationLabel) drawDestinationRing(target, box);
  if (marker) drawMarker(target, box, marker);
  const symbols = objects.filter((object) => object !== occupant && getObjectIcon(object));
  for (const object of objects) {
    const isCrowdedNote = object.kind === 'note' && symbols.length > 1;
    if (object !== occupant) drawSymbol(target, getObjectBox(box, object, isCrowdedNote), object);
  }
  if (occupant?.kind === 'block') fillShape(target, box, MECHANISM_SHAPES.block?.(occupant) ?? []);
  else if (occupant && (showsHidden || level.isVisible?.(x, y)))
    drawCreature(target, box, occupant);
  const lastSeenMonster = level.getLastSeenMonster?.(x, y);
  if (lastSeenMonster) drawLastSeenMonster(target, box, lastSeenMonster);
  const linkLabel = objects.find(({ link }) => link)?.link?.label;
  if (linkLabel) drawLabel(target, box, linkLabel, [0.82, 0.8, 0.4], LINK_COLOR);
  if (destinationLabel) drawLabel(target, box, destinationLabel, [0.18, 0.2, 0.4], LINK_COLOR);
  if (marker?.damage) drawLabel(target, box, `−${marker.damage}`, [0.5, 0.52, 0.46]);
}

const isBarrier = ({ kind }: WorldObject): boolean => kind === 'door' || kind === 'gate';

/** A door or a gate spans the axis on which it has more walls and other barriers beside it. */
export function getBarrierFacing(level: LevelView, { x, y }: Point): Direction {
  const countClosed = (dx: number, dy: number): number =>
    [-1, 1].filter((sign) => {
      const [column, row] = [x + sign * dx, y + sign * dy];
      return (
        level.getTile(column, row) === 'wall' || level.getObjects?.(column, row).some(isBarrier)
      );
    }).length;
  const difference = countClosed(0, 1) - countClosed(1, 0);
  return difference > 0 || (difference === 0 && level.getTile(x, y + 1) === 'wall')
    ? 'east'
    : 'north';
}

/** A set piece on a corner, or a note that `isCrowded`, takes a quarter of the square. */
function getObjectBox(
  box: SquarePixelBox,
  { corner }: WorldObject,
  isCrowded = false,
): SquarePixelBox {
  if (!corner && !isCrowded) return box;
  const size = box.size / 2;
  const [left, top] = [
    Number(corner?.endsWith('east') ?? 0),
    Number(corner?.startsWith('south') ?? 0),
  ];
  return { x: box.x + left * size, y: box.y + top * size, size };
}

function drawDestinationRing({ context }: MapDrawTarget, { x, y, size }: SquarePixelBox): void {
  context.save();
  context.beginPath();
  context.arc(x + size / 2, y + size / 2, 0.4 * size, 0, 2 * Math.PI);
  for (const [color, width] of [
    ['#1a130c', 0.17],
    [LINK_COLOR, 0.09],
  ] as const) {
    context.strokeStyle = color;
    context.lineWidth = width * size;
    context.stroke();
  }
  context.restore();
}

function drawMarker(target: MapDrawTarget, box: SquarePixelBox, marker: SquareMarker): void {
  if (marker.isTargeted || marker.damage > 0)
    fillShape(target, box, [[marker.isTargeted ? '#f02010a8' : '#f0501070', 0, 0, 1, 1]]);
  if (marker.stepHeading) drawArrowhead(target, box, marker.stepHeading, -0.2);
}

/** Returns undefined for what its shape alone shows. */
function getObjectIcon({ kind, isActive, lock }: WorldObject): IconDefinition | undefined {
  if (lock && !isActive) return ICONS[`${lock}-lock`];
  if (kind === 'chest' && isActive) return ICONS['empty-chest'];
  if (kind === 'cracked-wall' && isActive) return undefined;
  return kind in MECHANISM_SHAPES && !isSwitchKind(kind) ? undefined : ICONS[kind];
}

/** Draws the icon and the countdown of anything but a creature. */
function drawSymbol(target: MapDrawTarget, box: SquarePixelBox, object: WorldObject): void {
  const { kind, isActive, turnsLeft } = object;
  const isSwitch = isSwitchKind(kind);
  const icon = getObjectIcon(object);
  const baseColor = isSwitch ? getStateColor(object) : icon?.color;
  const color = INACTIVE_STATES[kind] === isActive ? INACTIVE_COLOR : baseColor;
  if (icon) drawIcon(target, { ...icon, color }, box, kind === 'note' || isSwitch ? 0.52 : 0.7);
  if (turnsLeft) drawLabel(target, box, String(turnsLeft), [0.82, 0.82, 0.32]);
}

function drawLastSeenMonster(
  target: MapDrawTarget,
  box: SquarePixelBox,
  monster: WorldObject,
): void {
  target.context.save();
  target.context.globalAlpha = LAST_SEEN_OPACITY;
  drawCreature(target, box, monster);
  target.context.restore();
  drawLabel(target, box, '?', [0.16, 0.62, 0.4]);
}

function drawCreature(target: MapDrawTarget, box: SquarePixelBox, object: WorldObject): void {
  const { kind, facing = 'south', creature } = object;
  if (!creature) return;
  const { status, health, maxHealth, carriedKinds } = creature;
  const isInert = status === 'stone' || status === 'down';
  const icon = ICONS[kind] ?? theme.icons.monster;
  const fraction = health / maxHealth;
  fillShape(target, box, [['#2a0c08', 0, 0, 0.72, 0.72]]);
  drawArrowhead(target, box, facing, 0.52);
  drawIcon(target, { ...icon, color: isInert ? INACTIVE_COLOR : icon.color }, box, 0.62);
  if (maxHealth === 0) return;
  fillShape(target, box, [
    ['#000', 0, 0.33, 0.72, 0.11],
    ['#ff5a45', 0.34 * (fraction - 1), 0.33, 0.68 * fraction, 0.07],
    ...(carriedKinds.length > 0 ? [['#ffd45e', -0.32, -0.32, 0.18, 0.18] as const] : []),
  ]);
  drawLabel(
    target,
    box,
    STATUS_LABELS[creature.isAsleep ? 'asleep' : status] ?? '',
    [0.84, 0.18, 0.4],
  );
}
