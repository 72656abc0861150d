import memoize from 'p-memoize';
import { type Camera, Group, type Material, Object3D } from 'three';
import { enqueueLoad } from '../../platform/load-queue.ts';
import { loadInBackground } from '../../platform/retry.ts';
import type { QualityTier } from '../passes/quality-tier.ts';
import type { SpriteRenderer } from '../sprites/sprite-renderer.ts';
import { ModelInstances } from './model-instances.ts';
import type { ModelMeshes } from './model-meshes.ts';
import type { ModelDetail, ModelPlacement } from './model-placement.ts';
import {
  createPlaceholderGeometry,
  DOOR_PLACEHOLDER,
  type ModelPlaceholder,
} from './placeholder.ts';

/** A model that loads sooner than this never shows its placeholder. */
const PLACEHOLDER_DELAY_MS = 1500;
/** The deviation that a level of detail may have on the screen. */
const MAX_ERROR_PX: Record<QualityTier, number> = { low: 2, medium: 1, high: 1 };

const transform = new Object3D();

/** Loads and draws models. Instances are added every frame. */
export class ModelRenderer {
  /** Hidden until its shader has compiled. */
  readonly group = Object.assign(new Group(), { visible: false });
  /**
   * Keyed by model URL. A model without a placeholder, such as a sconce, is not drawn until it
   * loads.
   */
  readonly placeholders = new Map<string, ModelPlaceholder>();
  /** Whether a model or placeholder has arrived since the last frame began. */
  hasNewMesh = false;
  private readonly models = new Map<string, ModelMeshes>();
  private readonly placeholderMeshes = new Map<string, ModelInstances>();
  private readonly loadModelOnce = memoize((url: string) => this.fetchModel(url));
  private readonly loadModelImmediately = memoize(async (url: string) => {
    setTimeout(() => this.showPlaceholder(url), PLACEHOLDER_DELAY_MS);
    await loadInBackground('models', () => this.loadModelOnce(url));
    this.showPlaceholder(url);
  });
  private readonly material: Material;
  private readonly sprites: SpriteRenderer;
  private detail: ModelDetail = { maxErrorRadians: 0, isCulling: false };

  constructor(material: Material, sprites: SpriteRenderer) {
    this.material = material;
    this.sprites = sprites;
  }

  /** Returns a mesh that needs no download, for compiling the shader. */
  createWarmUpMesh(): ModelInstances {
    return new ModelInstances(createPlaceholderGeometry(DOOR_PLACEHOLDER), this.material);
  }

  /** Loads models through the load queue. `drawModel` loads a missing model immediately. */
  async preloadModels(urls: readonly string[]): Promise<void> {
    const missingUrls = urls.filter((url) => !this.models.has(url));
    await Promise.all(
      missingUrls.map((url) => enqueueLoad('prefetch', () => this.loadModelOnce(url))),
    );
  }

  private async fetchModel(url: string): Promise<void> {
    const { ModelMeshes } = await import('./model-meshes.ts');
    const { material, sprites, addMesh } = this;
    this.models.set(url, await ModelMeshes.load(url, { material, sprites, addMesh }));
    this.placeholderMeshes.get(url)?.removeFromParent().geometry.dispose();
    this.placeholderMeshes.delete(url);
  }

  private showPlaceholder(url: string): void {
    const placeholder = this.placeholders.get(url);
    if (!placeholder || this.models.has(url) || this.placeholderMeshes.has(url)) return;
    const mesh = new ModelInstances(createPlaceholderGeometry(placeholder), this.material);
    this.placeholderMeshes.set(url, mesh);
    this.addMesh(mesh);
  }

  private readonly addMesh = (mesh: ModelInstances): void => {
    this.group.add(mesh);
    this.hasNewMesh = true;
  };

  /** Selects the levels of detail for a drawing buffer that is `heightPx` high. */
  setDetail(tier: QualityTier, { projectionMatrix }: Camera, heightPx: number): void {
    const pixelsPerRadian = (projectionMatrix.elements[5] * heightPx) / 2;
    this.detail = {
      maxErrorRadians: MAX_ERROR_PX[tier] / pixelsPerRadian,
      isCulling: tier !== 'high',
    };
  }

  clear(): void {
    for (const mesh of this.group.children as ModelInstances[]) mesh.clearInstances();
    this.hasNewMesh = false;
  }

  drawModel(url: string, placement: ModelPlacement): void {
    const { x, y, z, facing, scale = 1, light, isBarrier } = placement;
    transform.position.set(x, z, -y);
    transform.rotation.y = Math.PI - facing;
    transform.scale.setScalar(scale);
    transform.updateMatrix();
    const model = this.models.get(url);
    const placeholder = this.placeholderMeshes.get(url);
    if (model) model.drawInstance(transform, placement, this.detail);
    else if (placeholder?.hasCapacity(isBarrier)) placeholder.addInstance(transform, light);
    else if (this.group.visible) this.loadModelImmediately(url);
  }
}
