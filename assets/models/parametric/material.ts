import { Color, LinearSRGBColorSpace, MathUtils, type Vector3 } from 'three';
import { getJitter, sampleNoise } from '../../noise.ts';

/** The vertex that a material is evaluated at, in its part's local space. */
export interface MaterialInput {
  readonly position: Vector3;
  readonly normal: Vector3;
  /** Surface parameters from 0 to 1. */
  readonly u: number;
  readonly v: number;
  /** The vertex's y in model space. */
  readonly worldY: number;
  /** The part's index in the model. */
  readonly seed: number;
}

export type VertexMaterial = (input: MaterialInput) => {
  color: Color;
  specular: number;
  emissive: number;
};

interface SolidMaterialOptions {
  readonly specular?: number;
  readonly emissive?: number;
  /** Amplitude of the random brightness offset per part. */
  readonly partVariation?: number;
  /** Amplitude of the brightness noise within a part. */
  readonly mottle?: number;
}

export function createMaterial(
  hex: number,
  { specular = 0, emissive = 0, partVariation = 0, mottle = 0 }: SolidMaterialOptions = {},
): VertexMaterial {
  // Passing the working color space stops three from converting the color.
  const base = new Color().setHex(hex, LinearSRGBColorSpace);
  return ({ position, seed }) => {
    const brightness =
      1 + getJitter(partVariation, seed) + mottle * sampleNoise(position, 14, seed);
    return { color: base.clone().multiplyScalar(brightness), specular, emissive };
  };
}

/** Interpolates through `materials` as `getFactor` goes from 0 to 1. */
export function blendMaterials(
  materials: readonly VertexMaterial[],
  getFactor: (input: MaterialInput) => number,
): VertexMaterial {
  return (input) => {
    const index = MathUtils.clamp(getFactor(input), 0, 1) * (materials.length - 1);
    const from = (materials[Math.floor(index)] as VertexMaterial)(input);
    const to = (materials[Math.ceil(index)] as VertexMaterial)(input);
    return {
      color: from.color.lerp(to.color, index % 1),
      specular: MathUtils.lerp(from.specular, to.specular, index % 1),
      emissive: MathUtils.lerp(from.emissive, to.emissive, index % 1),
    };
  };
}

/** A gradient through fully emissive `colors`. */
export const createEmissiveGradient = (
  colors: readonly number[],
  getFactor: (input: MaterialInput) => number,
): VertexMaterial =>
  blendMaterials(
    colors.map((color) => createMaterial(color, { emissive: 1 })),
    getFactor,
  );

/** A gradient through glossy, partly emissive `colors`. */
export const createGlassGradient = (
  colors: readonly number[],
  getFactor: (input: MaterialInput) => number,
  emissive = 0.8,
): VertexMaterial =>
  blendMaterials(
    colors.map((color) => createMaterial(color, { specular: 0.7, emissive })),
    getFactor,
  );

/** Gives each facet vertex a pseudorandom color from `colors`, ordered dark to light. */
export function createGemMaterial(colors: readonly number[], emissive = 0.45): VertexMaterial {
  return blendMaterials(
    colors.map((color) => createMaterial(color, { specular: 1, emissive })),
    ({ position, normal }) =>
      0.45 + getJitter(0.36, ...normal) + getJitter(0.3, ...normal.clone().add(position)),
  );
}
