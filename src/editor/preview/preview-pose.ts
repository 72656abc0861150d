// Where the preview's camera stands, so that a square is in view.

import {
  type Direction,
  getNeighbor,
  type Point,
  type Pose,
  reverseDirection,
  rotateDirection,
} from '../../core/grid/direction.ts';
import { isOpaqueTile, type LevelView } from '../../core/world/level-view.ts';
import { isSolidScenery } from '../../core/world/scenery.ts';
import type { WorldObject } from '../../core/world/world-object.ts';

/** In squares. From nearer, the floor of the target is below the picture. */
const CAMERA_DISTANCE = 2;

const isSolidObject = ({ kind, creature }: WorldObject): boolean =>
  creature !== undefined ||
  isSolidScenery(kind) ||
  ['block', 'chest', 'brazier', 'gate'].includes(kind);

const isOnWall = ({ kind }: WorldObject): boolean =>
  ['lever', 'button', 'launcher', 'note'].includes(kind);

function canHoldCamera(level: LevelView, { x, y }: Point): boolean {
  return !isOpaqueTile(level.getTile(x, y)) && !level.getObjects?.(x, y).some(isSolidObject);
}

/** Returns how many squares behind `target` the camera can stand, up to CAMERA_DISTANCE. */
function measureClearance(level: LevelView, target: Point, facing: Direction): number {
  let distance = 0;
  for (let square = target; distance < CAMERA_DISTANCE; distance++) {
    square = getNeighbor(square, reverseDirection(facing));
    if (!canHoldCamera(level, square)) break;
  }
  return distance;
}

/** Returns undefined if the camera has no square from which to look at `target` along `facing`. */
export function findCameraPose(
  level: LevelView,
  target: Point,
  facing: Direction,
): Pose | undefined {
  const distance = measureClearance(level, target, facing);
  let square: Point = { x: target.x, y: target.y };
  for (let step = 0; step < distance; step++)
    square = getNeighbor(square, reverseDirection(facing));
  return canHoldCamera(level, square) ? { ...square, facing } : undefined;
}

/** Returns the facing that shows the front of what is on `target`, or else the nearest to `facing` with room. */
export function chooseFacing(level: LevelView, target: Point, facing: Direction): Direction {
  const object = level.getObjects?.(target.x, target.y).find((candidate) => candidate.facing);
  if (object?.facing && isOnWall(object) && findCameraPose(level, target, object.facing))
    return object.facing;
  const preferred = object?.facing ? reverseDirection(object.facing) : facing;
  const facings = [0, 1, -1, 2].map((turns) => rotateDirection(preferred, turns));
  return facings.find((candidate) => measureClearance(level, target, candidate) > 0) ?? preferred;
}

/** Returns the first facing that has a pose, by quarter turns from `facing`. `turn` is 1 for clockwise. */
export function rotateFacing(
  level: LevelView,
  target: Point,
  facing: Direction,
  turn: number,
): Direction {
  const facings = [1, 2, 3].map((count) => rotateDirection(facing, count * turn));
  return facings.find((candidate) => findCameraPose(level, target, candidate)) ?? facing;
}
