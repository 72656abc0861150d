import memoize from 'p-memoize';
import { LOW_SHADING } from '../shaders/lit-material.ts';
import type { PipelineResources, QualityTier, TierPipeline } from './quality-tier.ts';

/** The service worker tells a tier's files by their names. */
const PIPELINE_IMPORTERS = {
  medium: () => import('./medium-pipeline.ts'),
  high: () => import('./high-pipeline.ts'),
};

/** Loads each tier's pipeline once, and holds the one that draws. */
export class TierSwitcher {
  tier: QualityTier = 'low';
  pipeline: TierPipeline;
  /** A call that rejected is not cached. */
  readonly loadPipeline = memoize(async (tier: QualityTier): Promise<void> => {
    if (tier === 'low')
      return this.resources.shaderCompiler.addVariants((material) => [
        material.createVariant(LOW_SHADING),
      ]);
    const { createPipeline } = await PIPELINE_IMPORTERS[tier]();
    this.pipelines[tier] = await createPipeline(this.resources);
  });
  private readonly pipelines: Partial<Record<QualityTier, TierPipeline>>;
  private readonly resources: PipelineResources;

  constructor(resources: PipelineResources) {
    this.resources = resources;
    this.pipeline = {
      shading: LOW_SHADING,
      render: (scene, camera) => resources.renderer.render(scene, camera),
    };
    this.pipelines = { low: this.pipeline };
  }

  setTier(tier: QualityTier): void {
    const pipeline = this.pipelines[tier];
    if (!pipeline) throw new Error(`Quality tier "${tier}" was selected before it was prepared`);
    if (tier === this.tier) return;
    this.pipeline.releaseTargets?.();
    this.resources.shaderCompiler.setShading(pipeline.shading);
    this.tier = tier;
    this.pipeline = pipeline;
  }
}
