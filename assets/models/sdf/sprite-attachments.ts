import type { Rgb } from '../../lighting-presets.ts';
import type { SpriteAttachment } from '../format.ts';
import type { RadiusPoint } from './primitives.ts';
import { type ModelJoint, toVector3 } from './skeleton.ts';

function attachSprite(
  joint: ModelJoint,
  shape: SpriteAttachment['shape'],
  point: RadiusPoint,
  color: Rgb,
): void {
  const { model, bone, size } = joint;
  const position = bone.localToWorld(toVector3(point)).toArray();
  model.attachments.push({ bone, shape, position, radius: point[3] * size, color });
}

/**
 * Attaches an animated flame. It rises to about twice its radius, regardless of the joint's
 * rotation.
 */
export const attachFlame = (joint: ModelJoint, point: RadiusPoint): void =>
  attachSprite(joint, 'flame', point, [1, 0.42, 0.1]);

export const attachHalo = (joint: ModelJoint, point: RadiusPoint, color: Rgb): void =>
  attachSprite(joint, 'glow', point, color);

/** Attaches a blob shadow on the ground, which fades as the joint rises. */
export const attachShadow = (joint: ModelJoint, point: RadiusPoint): void =>
  attachSprite(joint, 'shadow', point, [0, 0, 0]);
