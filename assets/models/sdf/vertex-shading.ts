import { Color, MathUtils, Vector3 } from 'three';
import { createArray } from '../../math.ts';
import { sampleNoise } from '../../noise.ts';
import type { ModelVertex } from '../parametric/vertices.ts';

const DESATURATION = 0.26;
const MUD = new Color(0.17, 0.135, 0.1);

/** Desaturates a vertex, adds brightness and hue noise, and blends toward mud near the floor. */
export function applyWeathering<V extends ModelVertex>(vertex: V, modelHeight: number): V {
  const { position, color, emissive } = vertex;
  const normalized = position.clone().divideScalar(modelHeight);
  const patches = MathUtils.smoothstep(
    sampleNoise(normalized, 8) + 0.6 * sampleNoise(normalized, 19, 2),
    -0.1,
    0.7,
  );
  const streaks = sampleNoise(normalized.clone().setY(normalized.y / 4), 42, 3);
  const brightness = (1 - 0.32 * patches) * (1 + 0.13 * streaks);
  const warmth = 0.1 * sampleNoise(normalized, 6, 1);
  const mud = 0.55 * (1 - MathUtils.smoothstep(normalized.y + 0.08 * streaks, 0, 0.45));
  const luminance = 0.3 * color.r + 0.55 * color.g + 0.15 * color.b;
  const weathered = color
    .clone()
    .lerp(new Color(luminance, luminance, luminance), DESATURATION)
    .lerp(MUD, mud)
    .multiply(new Color(1 + warmth, 1, 1 - warmth))
    .multiplyScalar(brightness);
  return { ...vertex, color: weathered.lerp(color, emissive) };
}

/**
 * Perturbs a vertex's normal and brightness. With per-vertex lighting, this is the only surface
 * detail.
 */
export function applySurfaceNoise<V extends ModelVertex>(vertex: V): V {
  const { position, normal, color, emissive } = vertex;
  const perturbation = new Vector3(...createArray(3, (axis) => sampleNoise(position, 70, axis)));
  return {
    ...vertex,
    normal: normal.clone().addScaledVector(perturbation, 0.22).normalize(),
    color: color.clone().multiplyScalar(1 - 0.14 * (1 - emissive) * (1 + perturbation.z)),
  };
}

/**
 * Green falls off fastest, so shadows are tinted instead of gray. Emissive vertices are unaffected.
 */
export function applyBakedLight<V extends ModelVertex>(vertex: V, light: number): V {
  const level = MathUtils.lerp(0.16 + 1.26 * light ** 1.35, 1, vertex.emissive);
  const { r, g, b } = vertex.color;
  const color = new Color(
    Math.min(1, r * level),
    Math.min(1, g * level ** 1.05),
    Math.min(1, b * level ** 0.92),
  );
  return { ...vertex, color };
}
