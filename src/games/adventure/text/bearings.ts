// Where a square is from the player: by the facing, or by the compass in the overhead view.

import {
  DIRECTION_OFFSETS,
  type Point,
  type Pose,
  rotateDirection,
} from '../../../core/grid/direction.ts';

interface RelativeOffset {
  /** Negative is behind. */
  readonly ahead: number;
  /** Negative is left. */
  readonly right: number;
}

export function getRelativeOffset(pose: Pose, { x, y }: Point): RelativeOffset {
  const project = (axis: Point): number => (x - pose.x) * axis.x + (y - pose.y) * axis.y;
  return {
    ahead: project(DIRECTION_OFFSETS[pose.facing]),
    right: project(DIRECTION_OFFSETS[rotateDirection(pose.facing, 1)]),
  };
}

/** A diagonal counts as a side, because a narrow screen does not show it. */
export function getSide(pose: Pose, point: Point): 'ahead' | 'left' | 'right' | 'behind' {
  const { ahead, right } = getRelativeOffset(pose, point);
  if (Math.abs(ahead) > Math.abs(right)) return ahead > 0 ? 'ahead' : 'behind';
  return right < 0 ? 'left' : 'right';
}

/** "2 ahead, 1 left", or with `isCompass` "2 north, 1 west". */
export function describeOffset(pose: Pose, point: Point, isCompass: boolean): string {
  const { ahead, right } = getRelativeOffset(
    isCompass ? { ...pose, facing: 'north' } : pose,
    point,
  );
  const [front, back, rightSide, leftSide] = isCompass
    ? ['north', 'south', 'east', 'west']
    : ['ahead', 'behind', 'right', 'left'];
  const parts = [
    ahead !== 0 && `${Math.abs(ahead)} ${ahead > 0 ? front : back}`,
    right !== 0 && `${Math.abs(right)} ${right > 0 ? rightSide : leftSide}`,
  ];
  return parts.filter(Boolean).join(', ') || 'here';
}
