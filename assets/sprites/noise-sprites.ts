import { MathUtils } from 'three';
import { getFalloff, type IntensityField, sampleFractalNoise } from './intensity-field.ts';

// Sprites generated from noise.

const { smoothstep } = MathUtils;

/** Spiral arms between a bright rim and a dark center. */
export const sampleVortex: IntensityField = (x, y) => {
  const radius = Math.hypot(x, y);
  const angle = Math.atan2(y, x) + 2.3 * Math.log(radius + 0.04);
  const streaks = sampleFractalNoise(1.3 * Math.cos(angle), 1.3 * Math.sin(angle), 2.4 * radius);
  const arms = 0.5 + 0.5 * Math.sin(3 * angle + 2.2 * streaks);
  const filaments = (1 - Math.abs(streaks)) ** 7;
  const light = 0.14 + 0.36 * arms * arms + 0.26 * filaments + 0.2 * smoothstep(radius, 0.6, 0.9);
  return (
    (0.13 + light * smoothstep(radius, 0.04, 0.6)) * getFalloff(radius + 0.05 * streaks, 0.84, 0.96)
  );
};

/** A puff of smoke or fire. */
export const samplePuff: IntensityField = (x, y) => {
  const billows = 1 - 2 * Math.abs(sampleFractalNoise(1.1 * x, 1.1 * y, 7));
  const radius = Math.hypot(x, y);
  const body = getFalloff(radius - 0.2 * billows, 0.15, 0.85) * getFalloff(radius, 0.85, 1);
  return body * (0.62 + 0.2 * billows + 0.3 * sampleFractalNoise(2.4 * x, 2.4 * y, 2));
};

/** The trail of a blade moving right: a sharp bottom edge and a noisy top edge. */
export const sampleTrail: IntensityField = (x, y) => {
  const depth = (0.8 + y) / (0.05 + 1.75 * Math.sin(Math.PI * ((x + 1) / 2) ** 1.7));
  const wake =
    getFalloff(depth, 0, 1) ** 1.5 * (0.85 + 0.6 * depth * sampleFractalNoise(0.7 * x, 4 * y, 4));
  return 1.15 * wake * getFalloff(-y, 0.72, 0.95) * smoothstep(x, -1, 0) * getFalloff(x, 0.85, 1);
};
