import { MathUtils } from 'three';
import type { Direction } from '../../core/grid/direction.ts';
import {
  BUMP_DURATION_MS,
  getBumpDistance,
  getStepDuration,
  movePoint,
  TURN_DURATION_MS,
} from '../animation/motion.ts';
import { getParabolicPulse } from '../animation/parabolic-pulse.ts';
import { type SceneState, toYaw } from '../animation/scene-state.ts';
import type { Tween } from '../animation/timeline.ts';
import { type CameraPose, getEyePosition } from './camera-rig.ts';

const { smoothstep } = MathUtils;

const HEAD_BOB_HEIGHT = 0.009;
const AVOIDANCE_DISTANCE = 0.68;

/** Creates a tween that moves the camera relative to its pose when the tween starts. */
export function createCameraTween(
  state: SceneState,
  durationMs: number,
  getPose: (startPose: Readonly<CameraPose>, progress: number) => Partial<CameraPose>,
): Tween {
  let startPose = state.cameraPose;
  return {
    durationMs,
    onStart() {
      startPose = { ...state.cameraPose };
    },
    onUpdate: (progress) => Object.assign(state.cameraPose, getPose(startPose, progress)),
  };
}

export function createTurnTween(state: SceneState, quarterTurns: number): Tween {
  return createCameraTween(state, TURN_DURATION_MS, ({ yaw }, t) => ({
    yaw: yaw + (t * quarterTurns * Math.PI) / 2,
  }));
}

export function createStepTween(
  state: SceneState,
  heading: Direction,
  isReducedMotion: boolean,
): Tween {
  if (state.layout.stepMotion === 'glide') return createGlideTween(state, heading, isReducedMotion);
  return createCameraTween(state, getStepDuration(state.layout), (startPose, t) => ({
    ...movePoint(startPose, heading, t),
    heightOffset: isReducedMotion ? 0 : HEAD_BOB_HEIGHT * getParabolicPulse(t),
  }));
}

export function createBumpTween(
  state: SceneState,
  heading: Direction,
  isReducedMotion: boolean,
): Tween {
  return createCameraTween(state, BUMP_DURATION_MS, (startPose, t) =>
    movePoint(startPose, heading, isReducedMotion ? 0 : getBumpDistance(t)),
  );
}

function createGlideTween(state: SceneState, heading: Direction, isReducedMotion: boolean): Tween {
  return createCameraTween(state, getStepDuration(state.layout), (startPose, progress) => {
    state.persistentLayer = undefined;
    const t = (progress + smoothstep(progress, 0, 1)) / 2;
    const isSideways = Math.abs(Math.sin(startPose.yaw - toYaw(heading))) > 0.5;
    // Moving sideways, the eye must come forward to line up with the archway.
    const alignment = isSideways ? smoothstep(Math.min(t, 1 - t), 0, 0.3) : 0;
    const { x, y } = movePoint(startPose, heading, t * state.layout.stride);
    const sideOffset =
      isSideways || isReducedMotion ? 0 : getAvoidanceOffset(state, { ...startPose, x, y });
    return {
      x: x + sideOffset * Math.cos(startPose.yaw),
      y: y - sideOffset * Math.sin(startPose.yaw),
      backOffset: startPose.backOffset * (1 - alignment),
    };
  });
}

/** Returns the offset to the right that takes the eye around the entity in a chamber. */
function getAvoidanceOffset({ layout }: SceneState, cameraPose: CameraPose): number {
  const eye = getEyePosition(cameraPose);
  const [x = 0, y = 0] = [eye.x, eye.y].map(
    (cell) => Math.round(cell / layout.stride) * layout.stride,
  );
  const entityKind = layout.getEntity(x, y)?.kind;
  if (!entityKind || entityKind === 'entrance') return 0;
  return (
    AVOIDANCE_DISTANCE *
    (1 - smoothstep(Math.hypot(eye.x - x, eye.y - y), 0.1, cameraPose.backOffset - 0.01))
  );
}
