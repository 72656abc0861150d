// Draws every object that is not a creature: mechanisms, blocks, items and fire.

import { MathUtils } from 'three';
import type { AdventureAppearance } from '../../../../assets/adventure-appearance.ts';
import type { Rgb } from '../../../../assets/lighting-presets.ts';
import { ADVENTURE_APPEARANCES, LOCK_PARTS } from '../../../../assets/theme/adventure.ts';
import {
  type Direction,
  getDistance,
  type Point,
  reverseDirection,
} from '../../../core/grid/direction.ts';
import type { EntityKind } from '../../../core/world/entity-kinds.ts';
import type { WorldObject } from '../../../core/world/world-object.ts';
import { movePoint } from '../../animation/motion.ts';
import { toYaw } from '../../animation/scene-state.ts';
import { BLACK, FIRE, FIRELIGHT, GOLD, STEEL, WATER } from '../../effects/colors.ts';
import { drawSparkles, getCirclePoint } from '../../effects/looping-particles.ts';
import { addEffectLight } from '../../effects/primitives/lights.ts';
import { drawBeacon } from '../../entities/draw-beacon.ts';
import { getModelLight, getPhase } from '../../entities/draw-entity.ts';
import { DAYLIGHT } from '../../entities/draw-gate.ts';
import { getWallSides } from '../../layout/cell-layout.ts';
import { getDoorLeaves } from '../../layout/door-leaves.ts';
import type { BuiltCell } from '../../mesh/cell-mesh-cache.ts';
import { WATER_LEVEL } from '../../terrain/liquid-surface.ts';
import { getWadingDepth } from '../../terrain/wading-depth.ts';
import type { PresentedObject } from '../state/presented-object.ts';
import { getObjectAppearance } from './appearances.ts';
import { drawMechanismMarker, drawWallMarker, isTargeted } from './draw-markers.ts';
import { drawParts, type PartPlacement, toWorldPoint } from './draw-parts.ts';
import type { ObjectFrame } from './object-frame.ts';

/** These would fill the view from their own square, so they are not drawn there. */
const TALL_KINDS: readonly EntityKind[] = ['stairs-up', 'exit', 'block'];
/** A wall mechanism that is closer than this is around the eye. */
const MIN_WALL_DISTANCE = 0.22;
const MIN_AURA_DISTANCE = 0.75;
/** The distance of each item from the center of a square that has several. */
const ITEM_SPREAD = 0.2;
/** Keeps an item above a plate. */
const ITEM_LIFT = 0.02;
const EXIT_BEACON_COLOR: Rgb = [0.45 * DAYLIGHT[0], 0.45 * DAYLIGHT[1], 0.45 * DAYLIGHT[2]];
const FLAME_CENTER_OFFSET = 0.7;
/** Short, because walls do not block a moving light. */
const FIRE_LIGHT_RANGE = 2.2;
/** A wall mechanism is edge-on from along its wall, so it glints. */
const WALL_GLINT_COLORS: Partial<Record<EntityKind, Rgb>> = {
  note: GOLD,
  lever: STEEL,
  button: STEEL,
};

/** An unbroken wall is drawn by `drawCracks`. A note without a wall lies on the floor. */
function getAppearanceName({ kind, facing, isFixed }: WorldObject): string {
  if (isFixed) return 'bars';
  if (kind === 'cracked-wall') return 'rubble';
  return kind === 'note' && !facing ? 'parchment' : kind;
}

export function drawMechanism(frame: ObjectFrame, cell: BuiltCell, object: PresentedObject): void {
  const { kind, facing, lock } = object.state;
  const appearance = getObjectAppearance(getAppearanceName(object.state));
  if (!appearance) return;
  const light = getModelLight(frame, cell, getDistance(frame.eye, object));
  const activation = object.activation.value;
  if (appearance.mount === 'passage') {
    const parts = lock ? [...appearance.parts, LOCK_PARTS[lock]] : appearance.parts;
    for (const leaf of getDoorLeaves(frame.state.layout, cell))
      drawParts(frame, parts, { ...leaf, z: 0, facing: toYaw(leaf.facing), light, activation });
  } else if (appearance.mount === 'floor') drawOnFloor(frame, cell, object, appearance, light);
  else if (facing) {
    const placement = { ...getWallPlacement(object, facing), light, activation };
    if (getDistance(frame.eye, placement) < MIN_WALL_DISTANCE) return;
    drawParts(frame, appearance.parts, placement);
    const center = toWorldPoint(placement, [0, appearance.centerHeight ?? 0, 0.14]);
    const glintColor = WALL_GLINT_COLORS[kind];
    if (glintColor && activation === 0 && getDistance(frame.eye, center) > 1)
      drawSparkles(frame, center, glintColor, getPhase(object.state.id));
    drawMechanismMarker(frame, object, center);
  }
}

/** Draws the face of `wall` from which `cell` lies toward `side`. */
export function drawCracks(
  frame: ObjectFrame,
  cell: BuiltCell,
  side: Direction,
  wall: Point,
): void {
  const { parts, centerHeight = 0 } = ADVENTURE_APPEARANCES['cracked-wall'];
  const placement = {
    ...getWallPlacement(cell, reverseDirection(side)),
    light: getModelLight(frame, cell, getDistance(frame.eye, cell)),
  };
  drawParts(frame, parts, placement);
  if (isTargeted(frame, wall))
    drawWallMarker(frame, toWorldPoint(placement, [0, centerHeight, 0.2]));
}

const getWallPlacement = (square: Point, side: Direction) => ({
  ...movePoint(square, side, 0.5),
  z: 0,
  facing: toYaw(side) + Math.PI,
});

function drawOnFloor(
  frame: ObjectFrame,
  cell: BuiltCell,
  object: PresentedObject,
  appearance: AdventureAppearance,
  light: Rgb,
): void {
  const { sprites, eye } = frame;
  const { state, exit } = object;
  const {
    glintColor,
    shadowRadius,
    centerHeight = 0,
    restHeight = ITEM_LIFT,
    supportUrl,
    aura,
  } = appearance;
  const phase = getPhase(state.id);
  const activation = object.activation.value;
  const eyeDistance = getDistance(eye, object);
  const { x, y } = glintColor ? getItemPosition(frame, object) : object;
  const scale =
    object.scale.value *
    (exit?.style === 'shrink' ? 1 - exit.progress.value : 1) *
    (TALL_KINDS.includes(state.kind) ? Number(eyeDistance > 0.55) : 1);
  const wadingDepth = getWadingDepth(frame.state, object);
  // Anything smaller than a block would be hidden by the water, so it lies at the surface.
  const z =
    object.height - (state.kind === 'block' ? wadingDepth : Math.min(wadingDepth, -WATER_LEVEL));
  const placement: PartPlacement = {
    ...{ x, y, z: z + (glintColor ? restHeight * scale : 0) },
    facing: getFloorFacing(frame, cell, object, appearance),
    ...{ light, activation, scale },
  };
  drawParts(frame, appearance.parts, placement);
  if (supportUrl) drawParts(frame, [{ modelUrl: supportUrl }], { ...placement, z, facing: 0 });
  if (state.kind === 'pit' && activation > 0)
    drawParts(frame, ADVENTURE_APPEARANCES.block.parts, placement);

  const floor = { x, y, z: 0.004 };
  if (shadowRadius > 0 && !exit)
    sprites.addSprite('shadow', floor, shadowRadius, BLACK, 0.8 * scale);
  if (glintColor && !exit) drawSparkles(frame, { x, y, z: centerHeight }, glintColor, phase);
  if (aura && activation >= 0.5 && eyeDistance > MIN_AURA_DISTANCE)
    frame.auras?.[aura](frame, { x, y, z: centerHeight });
  if (appearance.flames && activation > 0) drawFlames(frame, appearance, placement, phase);
  if (state.kind === 'fire') sprites.addSprite('sheen', floor, 0.6, FIRE, 0.6 * scale);
  if (state.kind === 'note' && eyeDistance > 1) drawSparkles(frame, { x, y, z: 0.05 }, GOLD, phase);
  if (state.kind === 'exit') drawBeacon(frame, floor, EXIT_BEACON_COLOR);
  if (state.isDrop && (state.kind === 'pit' || state.isActive))
    sprites.addSprite('sheen', { x, y, z: -0.1 }, 0.55, WATER, 0.8);
  drawMechanismMarker(frame, object, { x, y, z: centerHeight });
}

/** Spreads the items of one square around its center. */
function getItemPosition({ scene }: ObjectFrame, object: PresentedObject): Point {
  const items = scene.terrain
    .getSquare(Math.round(object.x), Math.round(object.y))
    .objects.filter(({ kind }) => getObjectAppearance(kind)?.glintColor);
  const index = items.findIndex(({ id }) => id === object.state.id);
  if (items.length < 2 || index < 0) return object;
  const angle = 2 * Math.PI * (index / items.length + 1 / 8);
  return {
    x: object.x + ITEM_SPREAD * Math.cos(angle),
    y: object.y + ITEM_SPREAD * Math.sin(angle),
  };
}

function getFloorFacing(
  { eye, state: { layout, cameraPose } }: ObjectFrame,
  cell: BuiltCell,
  { x, y, state }: PresentedObject,
  { orientationMode, glintColor, floorHole }: AdventureAppearance,
): number {
  if (orientationMode === 'still') return Math.PI;
  const yawToEye = Math.atan2(eye.x - x, eye.y - y);
  if (glintColor) return cameraPose.yaw + Math.PI;
  // Furniture has its back to a wall, and never its front.
  const walls = getWallSides(layout, cell);
  if (state.facing && !walls.includes(state.facing)) return toYaw(state.facing);
  const fronts = walls.map(reverseDirection).filter((side) => !walls.includes(side));
  const [front] = fronts;
  if (front && (fronts.length === 1 || state.facing)) return toYaw(front);
  // What is built into the floor must not swivel.
  return floorHole ? toYaw(front ?? 'south') : yawToEye;
}

export function drawFlames(
  frame: ObjectFrame,
  { flames = [] }: Pick<AdventureAppearance, 'flames'>,
  placement: PartPlacement,
  phase: number,
): void {
  const { sprites, seconds, eye } = frame;
  const { activation = 1, scale = 1 } = placement;
  for (const [index, { position, radius }] of flames.entries()) {
    const time = seconds + 9 * phase + index;
    const flicker = 1 + 0.08 * Math.sin(7.3 * time) + 0.05 * Math.sin(12.1 * time);
    const base = toWorldPoint(placement, position);
    const size = radius * flicker * activation * scale;
    const center = { ...base, z: base.z + FLAME_CENTER_OFFSET * size };
    const strength = MathUtils.smoothstep(getDistance(eye, base), 0.1, 0.35);
    sprites.addSprite('flame', center, size, FIRE, strength);
    if (index > 0) continue;
    sprites.addSprite('glow', center, 1.4 * size, FIRE, 0.4 * strength);
    const lightPosition = getCirclePoint(center, 0.05, 3.1 * time, 0.1);
    addEffectLight(frame, lightPosition, FIRELIGHT, 22 * size * flicker ** 2, FIRE_LIGHT_RANGE);
  }
}
