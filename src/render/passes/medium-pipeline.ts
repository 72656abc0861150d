import { BUMP_GLSL } from '../shaders/bump-glsl.ts';
import { LIGHTING_GLSL } from '../shaders/lighting-glsl.ts';
import type { TierShading } from '../shaders/lit-material.ts';
import type { PipelineResources, TierPipeline } from './quality-tier.ts';

/** The fragment shader code of every per-pixel tier. */
export const PIXEL_GLSL = LIGHTING_GLSL + BUMP_GLSL;

/** With no shadow to apply to it, the torch is added to the other lights at each vertex. */
const shading: TierShading = {
  defines: { PER_PIXEL: true, HIGH_QUALITY: false },
  fragmentPrefix: `#define TORCH_IS_MERGED\n${PIXEL_GLSL}`,
};

/** Lights each pixel, and draws straight to the canvas. Resolves once its programs have compiled. */
export async function createPipeline({
  renderer,
  shaderCompiler,
}: PipelineResources): Promise<TierPipeline> {
  await shaderCompiler.addVariants((material) => [material.createVariant(shading)]);
  return { shading, render: (scene, camera) => renderer.render(scene, camera) };
}
