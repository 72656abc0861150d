import { createDetailTexture, createGrainTexture, GRAIN_GLSL } from '../shaders/grain.ts';
import { BloomPass } from './bloom-pass.ts';
import { PIXEL_GLSL } from './medium-pipeline.ts';
import type { PipelineResources, TierPipeline } from './quality-tier.ts';
import { SHADOW_GLSL, TorchShadowPass } from './torch-shadow-pass.ts';

/** Enough for the shadow of a column to leave the view before the column is culled. */
const SHADOW_MARGIN = 0.5;

/** Adds shadows, MSAA and bloom to Medium. Resolves once its programs have compiled. */
export async function createPipeline(resources: PipelineResources): Promise<TierPipeline> {
  const { renderer, lighting, shaderCompiler } = resources;
  const shading = {
    defines: { PER_PIXEL: true, HIGH_QUALITY: true },
    fragmentPrefix: PIXEL_GLSL + GRAIN_GLSL + SHADOW_GLSL,
  };
  lighting.grainMap.value = createGrainTexture();
  lighting.detailMap.value = createDetailTexture();
  const shadowPass = new TorchShadowPass(renderer, lighting);
  const bloomPass = new BloomPass(renderer);
  await Promise.all([
    shaderCompiler.addVariants((material) => [
      material.createVariant(shading),
      ...(material.castsShadow ? [shadowPass.getDepthMaterial(material)] : []),
    ]),
    ...bloomPass.meshes.map((mesh) => shaderCompiler.compile(mesh)),
  ]);
  return {
    shading,
    shadowMargin: SHADOW_MARGIN,
    render(scene, camera) {
      shadowPass.render(scene, camera);
      bloomPass.render(scene, camera);
    },
    releaseTargets() {
      shadowPass.releaseTargets();
      bloomPass.releaseTargets();
    },
  };
}
