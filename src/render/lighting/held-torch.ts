import { type Camera, MathUtils, Vector3, type Vector3Like } from 'three';
import type { Rgb } from '../../../assets/lighting-presets.ts';
import type { CellLayout } from '../layout/cell-layout.ts';
import type { StaticLight } from './baked-light.ts';
import type { LightingUniforms } from './lighting-uniforms.ts';

const { lerp, smoothstep } = MathUtils;

/** The flame's position in view space, while no hand is drawn. */
export const DEFAULT_FLAME_OFFSET: Vector3Like = { x: -0.13, y: 0, z: -0.22 };
/**
 * Moves the light from the flame outward and back. A shadow is hidden behind its caster unless the
 * light is well to the side of the eye.
 */
const OFFSET_SCALE = { x: 2, y: 1, z: 0.4 };
const LIGHT_LIFT = 0.07;
/** Keeps the light out of the wall of a corridor. */
const MAX_SIDE_OFFSET = 0.28;
/** A room has no columns and is seen from further back, so there the light moves further out. */
const ROOM_OFFSET_FACTOR = 2.3;
/** In view space. The light moves out only if this point is clear of the walls. */
const CLEARANCE_PROBE = { x: -0.9, y: 0, z: -0.25 };
/** In view space. As an eye adapts, the light dims by how many of these points are inside walls. */
const ADAPTATION_PROBES = [
  { x: -1, y: 0, z: -0.9 },
  { x: 1, y: 0, z: -0.9 },
  { x: 0, y: 0, z: -1.3 },
];
const ENCLOSED_GAIN = 0.4;
const OPEN_GAIN = 1.15;
const POOL_SCALE = { x: 2, y: 1, z: 2.4 };
const POOL_RANGE = 1.35;
/** The amplitude of the flame's drift, in cells. */
const SWAY_RADIUS = 0.014;
const FLICKER_AMPLITUDE = 0.035;

const point = new Vector3();

/** Interpolates between the four nearest cells, so it is continuous: 1 in the open, 0 in a wall. */
function sampleOpenness(layout: CellLayout, camera: Camera, viewPoint: Vector3Like): number {
  const { x, z } = camera.localToWorld(point.copy(viewPoint));
  const [west, south] = [Math.floor(x), Math.floor(-z)];
  const sampleRow = (row: number): number =>
    lerp(Number(layout.isOpaque(west, row)), Number(layout.isOpaque(west + 1, row)), x - west);
  return 1 - lerp(sampleRow(south), sampleRow(south + 1), -z - south);
}

/**
 * Returns the pool of deeper color around the flame. It lies behind the flame as the eye sees it,
 * because the main light is too far back to brighten any wall that is in view.
 */
export function createFlameLight(
  camera: Camera,
  flameOffset: Vector3Like,
  { x: red, y: green, z: blue }: Vector3Like,
): StaticLight {
  const { x, y, z } = camera.localToWorld(point.copy(flameOffset).multiply(POOL_SCALE));
  return { x, y: -z, z: y, color: [0.85 * red, 0.46 * green, 0.14 * blue], range: POOL_RANGE };
}

/** Sets the position and color of the light in the player's left hand at `seconds`. */
export function updateHeldTorch(
  { handLightOffset, handLightColor, viewForward }: LightingUniforms,
  camera: Camera,
  layout: CellLayout,
  flameOffset: Vector3Like,
  color: Rgb,
  seconds: number,
): void {
  // The two frequencies have no common period, so the motion does not visibly repeat.
  const getWave = (frequency: number): number =>
    Math.sin(frequency * seconds) + 0.5 * Math.sin(2.71 * frequency * seconds);
  const offset = handLightOffset.value.copy(flameOffset).multiply(OFFSET_SCALE);
  offset.x = Math.max(offset.x, -MAX_SIDE_OFFSET) + SWAY_RADIUS * getWave(1.7);
  if (layout.hasArchways) {
    const clearance = smoothstep(sampleOpenness(layout, camera, CLEARANCE_PROBE), 0.6, 0.9);
    offset.x *= lerp(1, ROOM_OFFSET_FACTOR, clearance);
  }
  offset.y += LIGHT_LIFT + SWAY_RADIUS * getWave(2.3);
  offset.applyQuaternion(camera.quaternion);
  viewForward.value.set(0, 0, -1).applyQuaternion(camera.quaternion);

  const openness =
    ADAPTATION_PROBES.reduce((sum, probe) => sum + sampleOpenness(layout, camera, probe), 0) /
    ADAPTATION_PROBES.length;
  const gain = lerp(ENCLOSED_GAIN, OPEN_GAIN, openness) * (1 + FLICKER_AMPLITUDE * getWave(4.9));
  handLightColor.value.set(...color).multiplyScalar(gain);
}
