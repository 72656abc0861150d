import { Vector3 } from 'three';
import { FIBER_SPECULAR, SCALE_SPECULAR } from '../format.ts';
import { createMaterial, type VertexMaterial as KitPaint } from '../parametric/material.ts';

/** A vertex material, or a matte color as 0xRRGGBB. */
export type CreatureMaterial = KitPaint | number;

/** A material's output for one vertex. */
export type SurfaceSample = Readonly<ReturnType<KitPaint>>;

const DEFAULT_INPUT = {
  position: new Vector3(),
  normal: new Vector3(0, 0, 1),
  seed: 0,
  u: 0,
  v: 0,
  worldY: 0,
};

export const sampleMaterial = (material: CreatureMaterial): SurfaceSample =>
  (typeof material === 'number' ? createMaterial(material) : material)(DEFAULT_INPUT);

export function mixSurfaces(from: SurfaceSample, to: SurfaceSample, factor: number): SurfaceSample {
  if (factor <= 0) return from;
  if (factor >= 1) return to;
  return {
    color: from.color.clone().lerp(to.color, factor),
    specular: from.specular + (to.specular - from.specular) * factor,
    emissive: from.emissive + (to.emissive - from.emissive) * factor,
  };
}

export const createEmissiveMaterial = (color: number): KitPaint =>
  createMaterial(color, { emissive: 1 });
export const createFurMaterial = (color: number): KitPaint =>
  createMaterial(color, { specular: FIBER_SPECULAR });
export const createScaleMaterial = (color: number): KitPaint =>
  createMaterial(color, { specular: SCALE_SPECULAR });

export const BLADE_EDGE = createMaterial(0x9ca0a4, { specular: 0.9 });
export const IVORY = createMaterial(0xd0c29c, { specular: 0.18 });
/** A tooth or claw, darker at the root. */
export const FANG: [CreatureMaterial, CreatureMaterial] = [
  0x70542c,
  createMaterial(0xe0d4b0, { specular: 0.18, emissive: 0.15 }),
];
export const BRASS = createMaterial(0x94703a, { specular: 0.7 });
export const OLD_STEEL = createMaterial(0x64686c, { specular: 0.7 });
export const JET = createMaterial(0x1d181b, { specular: 0.5 });
export const THROAT = 0x2c080a;
export const LEATHER = 0x553823;
