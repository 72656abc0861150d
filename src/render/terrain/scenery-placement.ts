import { MathUtils } from 'three';
import { SCENERY_APPEARANCES, type SceneryAppearance } from '../../../assets/theme/scenery.ts';
import type { Point } from '../../core/grid/direction.ts';
import { getCornerOffset, isScenery } from '../../core/world/scenery.ts';
import type { WorldObject } from '../../core/world/world-object.ts';
import { toYaw } from '../animation/scene-state.ts';

/** A hanging piece stays above the eye, and low enough to be seen from a few squares away. */
const HANGING_HEIGHT_RANGE = [0.8, 1.1] as const;
const CEILING_CLEARANCE = 0.08;
/** A piece on a corner must leave room to walk past it. */
const MAX_CORNER_SCALE = 0.65;

export const getSceneryAppearance = ({ kind }: WorldObject): SceneryAppearance | undefined =>
  isScenery(kind) ? SCENERY_APPEARANCES[kind] : undefined;

/** Fits a set piece under a ceiling of `ceilingHeight`. */
export function placeScenery(
  { height, isHanging }: SceneryAppearance,
  { facing = 'south', corner }: WorldObject,
  { x, y }: Point,
  ceilingHeight: number,
) {
  const headroom = ceilingHeight - CEILING_CLEARANCE;
  const z = isHanging ? MathUtils.clamp(headroom - height, ...HANGING_HEIGHT_RANGE) : 0;
  const scale = Math.min((headroom - z) / height, corner ? MAX_CORNER_SCALE : 1);
  const offset = corner ? getCornerOffset(corner) : { x: 0, y: 0 };
  return { x: x + offset.x, y: y + offset.y, z, facing: toYaw(facing), scale };
}
