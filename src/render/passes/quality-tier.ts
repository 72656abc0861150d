import type { PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import type { LightingUniforms } from '../lighting/lighting-uniforms.ts';
import type { TierShading } from '../shaders/lit-material.ts';
import type { ShaderCompiler } from '../shaders/shader-compiler.ts';

/** Tiers share geometry, animation, lights and effects. They differ in materials and passes. */
export type QualityTier = 'low' | 'medium' | 'high';

export interface PipelineResources {
  readonly renderer: WebGLRenderer;
  readonly lighting: LightingUniforms;
  readonly shaderCompiler: ShaderCompiler;
}

/** How one tier draws a frame. */
export interface TierPipeline {
  readonly shading: TierShading;
  /** See `CullContext`. */
  readonly shadowMargin?: number;
  render(scene: Scene, camera: PerspectiveCamera): void;
  /** Frees the render targets, which the next `render` allocates again. */
  releaseTargets?(): void;
}
