import { MathUtils } from 'three';
import { getDistance, type Point } from '../../../core/grid/direction.ts';
import type { FrameContext } from '../../entities/frame-context.ts';
import type { Vec3 } from '../../sprites/sprite-renderer.ts';
import type { OverlayPainter } from '../overlay/overlay-renderer.ts';
import type { ObjectScene } from '../state/object-scene.ts';

export interface ObjectFrame extends FrameContext {
  readonly eye: Vec3;
  readonly scene: ObjectScene;
  readonly overlay: OverlayPainter;
}

/** Returns the distance of `point` from the eye, along the view direction. */
export function getViewDepth({ eye, state }: FrameContext, { x, y }: Point): number {
  const { yaw } = state.cameraPose;
  return (x - eye.x) * Math.sin(yaw) + (y - eye.y) * Math.cos(yaw);
}

/** A label whose anchor is nearer than this would be outside the view. */
export const MIN_LABEL_DEPTH = 0.6;

const SAMPLES_PER_CELL = 8;
/** Less than half a cell, so that a line through a corner passes. */
const WALL_HALF_WIDTH = 0.48;

/** Whether a wall hides `point`. The occlusion buffer is conservative: it sees a cell into each wall. */
export function isBehindWall({ eye, state }: FrameContext, point: Point): boolean {
  const sampleCount = Math.ceil(SAMPLES_PER_CELL * getDistance(eye, point));
  for (let index = 1; index < sampleCount; index++) {
    const x = MathUtils.lerp(eye.x, point.x, index / sampleCount);
    const y = MathUtils.lerp(eye.y, point.y, index / sampleCount);
    const [cellX, cellY] = [Math.round(x), Math.round(y)];
    const isInterior = Math.max(Math.abs(x - cellX), Math.abs(y - cellY)) < WALL_HALF_WIDTH;
    if (isInterior && state.layout.isOpaque(cellX, cellY)) return true;
  }
  return false;
}

/** Labels shrink a little with distance, so that those of a group do not overlap. */
export const getLabelScale = (frame: FrameContext, point: Point): number =>
  0.6 + 0.62 / Math.max(getViewDepth(frame, point), 1.2);
