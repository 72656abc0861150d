import { MathUtils, type Matrix4, Vector3 } from 'three';
import type { SpriteAttachment } from '../../../assets/models/format.ts';
import type { SpriteRenderer } from '../sprites/sprite-renderer.ts';
import type { SkeletonPose } from './pose-sampler.ts';

/** A foot's shadow has faded out at this height. */
const SHADOW_FADE_HEIGHT = 0.12;
/** Prevents z-fighting with the floor. */
const SHADOW_FLOOR_OFFSET = 0.005;
/** Height of a flame's center above its base, as a fraction of its radius. */
const FLAME_CENTER_OFFSET = 0.7;

const point = new Vector3();

/** Draws a model's flames, glows and foot shadows at their bones. */
export function drawAttachments(
  sprites: Pick<SpriteRenderer, 'addSprite'>,
  attachments: readonly SpriteAttachment[],
  modelMatrix: Matrix4,
  { matrices, vitality }: SkeletonPose,
  { seconds = 0, hasFootShadows = true }: { seconds?: number; hasFootShadows?: boolean } = {},
): void {
  const modelScale = modelMatrix.getMaxScaleOnAxis();
  for (const [i, { shape, boneIndex, position, radius, color }] of attachments.entries()) {
    if (shape === 'shadow' && !hasFootShadows) continue;
    point.fromArray(position);
    const restHeight = point.y;
    point.applyMatrix4(matrices[boneIndex] as Matrix4);
    const flicker =
      1 + 0.12 * Math.sin(7.3 * seconds + 5 * i) + 0.08 * Math.sin(12.1 * seconds + 2 * i);
    let [size, strength] = [radius, vitality];
    if (shape === 'shadow') {
      strength *= 1 - MathUtils.smoothstep(Math.abs(point.y - restHeight), 0, SHADOW_FADE_HEIGHT);
      point.y = restHeight + SHADOW_FLOOR_OFFSET;
    } else if (shape === 'flame') {
      size *= flicker * vitality;
      point.y += FLAME_CENTER_OFFSET * size;
    } else strength *= flicker;
    const { x, y, z } = point.applyMatrix4(modelMatrix);
    sprites.addSprite(shape, { x, y: -z, z: y }, size * modelScale, color, strength);
  }
}
