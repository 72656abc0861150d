import { type Camera, Vector3 } from 'three';
import type { Rgb } from '../../../assets/lighting-presets.ts';
import { FLAME_OFFSET, GRIP_POSITION } from '../../../assets/models/hands/anchors.ts';
import { HAND_MODEL_URLS } from '../../../assets/theme/hands.ts';
import { FIRE } from '../effects/colors.ts';
import { hashToUnit } from '../effects/effect-function.ts';
import { forEachLoopingParticle } from '../effects/looping-particles.ts';
import { type FrameContext, getAmbientLight } from '../entities/frame-context.ts';
import type { LightingUniforms } from '../lighting/lighting-uniforms.ts';
import type { BuiltCell } from '../mesh/cell-mesh-cache.ts';
import type { ClipState } from '../models/pose-sampler.ts';
import type { Vec3 } from '../sprites/sprite-renderer.ts';
import { computeHandLayout, getTorchOffset } from './hand-placement.ts';
import { HandSway } from './hand-sway.ts';
import { TorchFlame } from './torch-flame.ts';

// These are in model units.
const GRIP = new Vector3(...GRIP_POSITION);
const FLAME_BASE = new Vector3(...FLAME_OFFSET);
const FLAME_HEIGHT = 0.29;
const SHIELD_OFFSET = new Vector3(-0.14, 0.02, 0.03);

/** Per second. */
const LIGHT_DAMPING = 8;
const EMBER_COUNT = 6;
const EMBER_COLOR: Rgb = [1, 0.55, 0.16];

/** Converts `point` from view space. */
function toCellSpace(camera: Camera, point: Vector3): Vec3 {
  const { x, y, z } = point.clone().applyMatrix4(camera.matrixWorld);
  return { x, y: -z, z: y };
}

/** Draws the player's hands and what they hold. It is loaded lazily. */
export class HandRenderer {
  /** The model that must load before the flame is shown. */
  readonly requiredModelUrl = HAND_MODEL_URLS.torchHand;
  readonly flame: TorchFlame;
  private readonly sway = new HandSway();
  private readonly light = new Vector3();
  private lastSeconds = Number.NEGATIVE_INFINITY;

  constructor(lighting: LightingUniforms) {
    this.flame = new TorchFlame(lighting);
  }

  drawHands(frame: FrameContext, camera: Camera, nearestCell: BuiltCell | undefined): void {
    const { state, models, seconds } = frame;
    const { left: leftClip, right: rightClip } = state.handClips;
    const { weapon, hasShield } = state.equipment;
    const { left, right, scale } = computeHandLayout(camera.projectionMatrix);
    const deltaSeconds = seconds ? Math.max(0, seconds - this.lastSeconds) : Infinity;
    this.lastSeconds = seconds;
    // Eased, because the baked light changes abruptly from one cell to the next.
    if (nearestCell)
      this.light.lerp(
        new Vector3(...getAmbientLight(frame, nearestCell)),
        1 - Math.exp(-LIGHT_DAMPING * deltaSeconds),
      );
    const light = this.light.toArray();
    const drawHeldModel = (url: string, origin: Vector3, clipState?: ClipState): void =>
      models.drawModel(url, {
        ...toCellSpace(camera, origin),
        ...{ facing: state.cameraPose.yaw + Math.PI, scale, light },
        viewState: { eye: toCellSpace(camera, new Vector3()), seconds, clipState },
      });

    this.sway.update(state.cameraPose.yaw, deltaSeconds);
    // The torch swings out of the way of a blow.
    const torchClip = leftClip ?? (rightClip?.clipName === 'attack' ? rightClip : undefined);
    const torchOffset = this.sway.getOffset(frame, -1).add(getTorchOffset(torchClip));
    left.addScaledVector(torchOffset, scale);
    if (hasShield)
      drawHeldModel(HAND_MODEL_URLS.shield, left.clone().addScaledVector(SHIELD_OFFSET, scale));
    drawHeldModel(HAND_MODEL_URLS.torchHand, left.clone().addScaledVector(GRIP, -scale));
    this.drawFlame(frame, camera, left.addScaledVector(FLAME_BASE, scale), FLAME_HEIGHT * scale);
    if (!weapon) return;

    const isUnarmed = weapon === 'fist' || weapon === 'book';
    const clipState: ClipState | undefined =
      isUnarmed && rightClip?.clipName === 'attack'
        ? { ...rightClip, clipName: 'lunge' }
        : rightClip;
    right.addScaledVector(this.sway.getOffset(frame, 1).sub(GRIP), scale);
    drawHeldModel(HAND_MODEL_URLS.weaponHand, right, clipState);
    if (weapon !== 'fist') drawHeldModel(HAND_MODEL_URLS[weapon], right, clipState);
  }

  private drawFlame(frame: FrameContext, camera: Camera, base: Vector3, height: number): void {
    const { sprites, seconds, state } = frame;
    const { left } = state.handClips;
    const opacity = left?.clipName === 'die' ? 1 - left.progress : 1;
    const lean = 0.04 - 0.55 * this.sway.turnLag;
    const getPoint = (x: number, y: number): Vec3 =>
      toCellSpace(camera, new Vector3(x + lean * y * y, y, 0).multiplyScalar(height).add(base));
    frame.lights.setHandLightOffset(base.clone().setY(base.y + 0.4 * height));
    this.flame.update(base, height, lean, opacity, seconds);
    sprites.addSprite('glow', getPoint(0, 0.33), 0.5 * height, FIRE, 0.36 * opacity);
    forEachLoopingParticle(EMBER_COUNT, 0.7 * seconds, (age, particleId) => {
      const getEmberPoint = (t: number): Vec3 =>
        getPoint(
          (hashToUnit(particleId, 1) - 0.5) * (0.25 + 0.4 * t) +
            0.05 * Math.sin(8 * t + particleId),
          0.45 + (0.6 + 0.5 * hashToUnit(particleId, 2)) * t,
        );
      const [from, to] = [getEmberPoint(age), getEmberPoint(age + 0.05)];
      sprites.addStreak(from, to, 0.009 * height, EMBER_COLOR, 4 * (1 - age) * opacity);
    });
  }
}
