import { MathUtils } from 'three';
import type { AdventurePart } from '../../../../assets/adventure-appearance.ts';
import type { Rgb } from '../../../../assets/lighting-presets.ts';
import type { Triple } from '../../../../assets/math.ts';
import type { FrameContext } from '../../entities/frame-context.ts';
import { EYE_HEIGHT } from '../../layout/dimensions.ts';
import type { Vec3 } from '../../sprites/sprite-renderer.ts';

export interface PartPlacement extends Vec3 {
  /** Yaw of the front, in radians clockwise from north. */
  readonly facing: number;
  readonly light: Rgb;
  readonly activation?: number;
  readonly scale?: number;
}

/** Converts a point from model space, where +y is up and +z is the front. */
export function toWorldPoint(
  { x, y, z, facing, scale = 1 }: Omit<PartPlacement, 'light'>,
  [left, up, forward]: Triple,
): Vec3 {
  const [sin, cos] = [scale * Math.sin(facing), scale * Math.cos(facing)];
  return {
    x: x - left * cos + forward * sin,
    y: y + left * sin + forward * cos,
    z: z + scale * up,
  };
}

export function drawParts(
  { models, eye }: FrameContext & { readonly eye: Partial<Vec3> },
  parts: readonly AdventurePart[],
  placement: PartPlacement,
): void {
  const { facing, light, activation = 0, scale = 1 } = placement;
  if (scale <= 0) return;
  const eased = MathUtils.lerp(activation, MathUtils.smoothstep(activation, 0, 1), 0.5);
  const view = {
    eye: { z: EYE_HEIGHT, ...eye },
    seconds: 0,
  };
  for (const part of parts) {
    const { position: [x, y, z] = [0, 0, 0], activeOffset: [dx, dy, dz] = [0, 0, 0] } = part;
    const { visibleWhen, activeClip } = part;
    if (visibleWhen && (visibleWhen === 'active') !== activation >= 0.5) continue;
    const clipState =
      activeClip && activation > 0 ? { clipName: activeClip, progress: activation } : undefined;
    models.drawModel(part.modelUrl, {
      ...toWorldPoint(placement, [x + eased * dx, y + eased * dy, z + eased * dz]),
      facing,
      light,
      scale: scale * (part.scale ?? 1),
      viewState: { ...view, clipState },
      // A mechanism that is not drawn would make its square look safe.
      isBarrier: true,
    });
  }
}
