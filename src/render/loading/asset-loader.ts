import memoize from 'p-memoize';
import {
  type IUniform,
  type Mesh,
  type Object3D,
  RedFormat,
  type Texture,
  type WebGLRenderer,
} from 'three';
import type { EnvironmentId } from '../../../assets/theme.ts';
import type { EntityKind } from '../../core/world/entity-kinds.ts';
import { createLazyLoader, loadInBackground } from '../../platform/retry.ts';
import type { CameraRig } from '../camera/camera-rig.ts';
import type { DecoratorLookup } from '../decor/load-decor.ts';
import type { AuraDrawers, SceneAssets } from '../entities/frame-context.ts';
import type { HandRenderer } from '../hands/hand-renderer.ts';
import type { LightingUniforms } from '../lighting/lighting-uniforms.ts';
import type { MarkRenderer } from '../marks/mark-renderer.ts';
import type { BuiltCell } from '../mesh/cell-mesh-cache.ts';
import type { LevelRenderer } from '../mesh/level-renderer.ts';
import { MeshBatch } from '../mesh/mesh-batch.ts';
import { TERRAIN_LAYERS } from '../mesh/patch.ts';
import type { ModelRenderer } from '../models/model-renderer.ts';
import { createPlaceholder, DOOR_PLACEHOLDER } from '../models/placeholder.ts';
import type { ObjectRenderer } from '../objects/object-renderer.ts';
import type { QualityTier } from '../passes/quality-tier.ts';
import type { ShaderCompiler } from '../shaders/shader-compiler.ts';
import { createSpriteMaterial } from '../sprites/sprite-material.ts';
import type { SpriteRenderer } from '../sprites/sprite-renderer.ts';
import type { TerrainRenderer } from '../terrain/terrain-renderer.ts';
import { ConstructionCache } from './construction-cache.ts';
import type { EnvironmentManifest } from './environment-manifest.ts';
import { loadTexture } from './load-texture.ts';
import { TextureCache } from './texture-cache.ts';

/** Everything that a theme provides to the renderer. */
export type AssetManifest = Omit<SceneAssets, 'lighting'> & EnvironmentManifest;

/** The parts of `SceneRenderer` that receive loaded assets. */
interface RenderResources {
  readonly renderer: WebGLRenderer;
  readonly scene: Object3D;
  readonly cameraRig: CameraRig;
  readonly lighting: LightingUniforms;
  readonly levelRenderer: LevelRenderer;
  readonly modelRenderer: ModelRenderer;
  readonly sprites: SpriteRenderer;
  readonly shaderCompiler: ShaderCompiler;
}

/** Loads assets, and adds each to the scene once its shader has compiled. */
export class AssetLoader {
  readonly textureCache: TextureCache;
  readonly constructionCache = new ConstructionCache();
  getDecorator: DecoratorLookup | undefined;
  auras: AuraDrawers | undefined;
  objectRenderer: ObjectRenderer | undefined;
  handRenderer: HandRenderer | undefined;
  terrainRenderer: TerrainRenderer | undefined;
  /** Atlas sprites are invisible until this texture has loaded. */
  private readonly spriteAtlas: IUniform<Texture | null> = { value: null };
  private readonly environmentLoaders = {
    low: this.createEnvironmentLoader('low'),
    medium: this.createEnvironmentLoader('medium'),
    high: this.createEnvironmentLoader('high'),
  };
  /** Undefined until a level has `getMarks`. */
  markRenderer: MarkRenderer | undefined;
  readonly loadMarkRenderer = createLazyLoader<void>('the playback', async () => {
    const { MarkRenderer } = await import('../marks/mark-renderer.ts');
    const markRenderer = new MarkRenderer(this.resources.lighting);
    await this.compileShader(markRenderer.mesh);
    this.resources.scene.add(markRenderer.mesh);
    this.markRenderer = markRenderer;
    this.resources.modelRenderer.hasNewMesh = true;
  });
  private readonly loadTerrainOnce = createLazyLoader<void>('textures', () => this.loadTerrain());
  /** False until `loadCommonModels`, so that no download delays the first frame. */
  private hasStarted = false;
  private readonly manifest: AssetManifest;
  private readonly resources: RenderResources;

  constructor(manifest: AssetManifest, resources: RenderResources) {
    this.manifest = manifest;
    this.resources = resources;
    this.textureCache = new TextureCache(resources.renderer);
    const { placeholders } = resources.modelRenderer;
    placeholders.set(manifest.door, DOOR_PLACEHOLDER);
    for (const [entityKind, appearance] of Object.entries(manifest.appearances))
      placeholders.set(appearance.modelUrl, createPlaceholder(entityKind, appearance));
  }

  /** Waits for no download, so that flames, glints and placeholders show without a server. */
  async loadCommonModels(): Promise<void> {
    const { scene, lighting, modelRenderer, sprites } = this.resources;
    this.hasStarted = true;
    loadInBackground('models', () =>
      modelRenderer.preloadModels([this.manifest.sconce, this.manifest.door]),
    );
    const warmUpMesh = modelRenderer.createWarmUpMesh();
    await this.compileShader(warmUpMesh);
    warmUpMesh.geometry.dispose();

    modelRenderer.group.visible = true;
    for (const quadBatch of [sprites.soft, sprites.sharp]) {
      quadBatch.mesh.material = createSpriteMaterial(
        lighting,
        this.spriteAtlas,
        quadBatch === sprites.soft,
      );
      await this.compileShader(quadBatch.mesh);
      scene.add(quadBatch.mesh);
    }
    loadInBackground('models', () => this.loadHands());
    // The scene is drawn in order, and the overlay must be last even if it loaded first.
    if (this.objectRenderer) scene.add(this.objectRenderer.overlay.mesh);
  }

  loadEntityModels(entityKinds: readonly EntityKind[]): Promise<void> {
    const urls = entityKinds.flatMap((entityKind) => {
      const { modelUrl, supportUrl, northGateUrl } = this.manifest.appearances[entityKind] ?? {};
      return [modelUrl, supportUrl, northGateUrl].filter((url) => url !== undefined);
    });
    return this.resources.modelRenderer.preloadModels(urls);
  }

  /** Loads the construction of `environment`, and its textures for `tier`. */
  async loadEnvironment(environment: EnvironmentId, tier: QualityTier): Promise<void> {
    await Promise.all([
      this.constructionCache.load(environment),
      this.textureCache.load(this.manifest.environments[environment], tier),
    ]);
  }

  /** Loads `environment` immediately, bypassing the load queue. Safe to call in every frame. */
  requestEnvironment(environment: EnvironmentId, tier: QualityTier): void {
    if (this.hasStarted) this.environmentLoaders[tier](environment);
  }

  hasEnvironment(environment: EnvironmentId, tier: QualityTier): boolean {
    return (
      this.constructionCache.get(environment) !== undefined &&
      this.textureCache.has(this.manifest.environments[environment], tier)
    );
  }

  /** Loads the terrain renderer if one of `cells` needs it. Safe to call in every frame. */
  requestTerrain(cells: readonly BuiltCell[]): void {
    const hasTerrain = ({ meshes }: BuiltCell): boolean =>
      TERRAIN_LAYERS.some((layer) => meshes[layer].indices.length > 0);
    if (this.hasStarted && !this.terrainRenderer && cells.some(hasTerrain)) this.loadTerrainOnce();
  }

  async loadDecor(): Promise<void> {
    const { renderer, lighting, levelRenderer } = this.resources;
    const [{ loadDecor }, decor] = await Promise.all([
      import('../decor/load-decor.ts'),
      this.manifest.loadDecorManifest(),
    ]);
    const { materials, getDecorator } = await loadDecor(renderer, decor, lighting, () => {
      this.resources.modelRenderer.hasNewMesh = true;
    });
    for (const layer of ['solid', 'transparent'] as const) {
      const batch = new MeshBatch(materials[layer]);
      await this.compileShader(batch.mesh);
      levelRenderer.addLayer(layer, batch);
    }
    this.getDecorator = getDecorator;
  }

  /** Memoized, because a second texture would replace the first without freeing it. */
  readonly loadSpriteAtlas = memoize(async (): Promise<void> => {
    const { AURAS } = await import('../entities/auras.ts');
    this.spriteAtlas.value = await loadTexture(this.resources.renderer, this.manifest.spriteAtlas, {
      format: RedFormat,
    });
    this.auras = AURAS;
  });

  /** Loads the code that draws a level that has `getObjects`. */
  async loadObjectRenderer(): Promise<void> {
    const { ObjectRenderer } = await import('../objects/object-renderer.ts');
    const objectRenderer = new ObjectRenderer(this.resources);
    await this.compileShader(objectRenderer.overlay.mesh);
    this.resources.scene.add(objectRenderer.overlay.mesh);
    this.objectRenderer = objectRenderer;
  }

  private async loadHands(): Promise<void> {
    const { scene, lighting, modelRenderer } = this.resources;
    const { HandRenderer } = await import('../hands/hand-renderer.ts');
    const handRenderer = new HandRenderer(lighting);
    await this.compileShader(handRenderer.flame.mesh);
    await modelRenderer.preloadModels([handRenderer.requiredModelUrl]);
    scene.add(handRenderer.flame.mesh);
    this.handRenderer = handRenderer;
  }

  private async loadTerrain(): Promise<void> {
    const { TerrainRenderer } = await import('../terrain/terrain-renderer.ts');
    this.terrainRenderer = new TerrainRenderer(this.resources);
    this.resources.modelRenderer.hasNewMesh = true;
  }

  private createEnvironmentLoader(tier: QualityTier): (environment: EnvironmentId) => void {
    return createLazyLoader('textures', (environment: EnvironmentId) =>
      this.loadEnvironment(environment, tier),
    );
  }

  private compileShader(mesh: Mesh): Promise<void> {
    return this.resources.shaderCompiler.compile(mesh);
  }
}
