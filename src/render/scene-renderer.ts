import { Color, Scene, type WebGLRenderer } from 'three';
import type { EnvironmentId } from '../../assets/theme.ts';
import { getDistance, type Point } from '../core/grid/direction.ts';
import type { SceneState } from './animation/scene-state.ts';
import { CameraRig, getEyePosition } from './camera/camera-rig.ts';
import { OcclusionBuffer } from './camera/occlusion-buffer.ts';
import { findVisibleCells, getLod } from './camera/visible-cells.ts';
import { EffectPlayer } from './effects/effect-player.ts';
import { drawCellEntities, drawSecretGlints } from './entities/cell-entities.ts';
import { getAppearance } from './entities/draw-entity.ts';
import type { FrameContext } from './entities/frame-context.ts';
import { type GraphicsContext, getPixelRatio } from './graphics-context.ts';
import { LightingAnimator } from './lighting/lighting-animator.ts';
import { createLightingUniforms, type LightingUniforms } from './lighting/lighting-uniforms.ts';
import { MovingLights } from './lighting/moving-lights.ts';
import { AssetLoader, type AssetManifest } from './loading/asset-loader.ts';
import { DEFAULT_ENVIRONMENT } from './loading/environment-manifest.ts';
import type { BuiltCell } from './mesh/cell-mesh-cache.ts';
import type { CellMeshOptions } from './mesh/construction.ts';
import { LevelRenderer } from './mesh/level-renderer.ts';
import { createModelMaterial } from './models/model-material.ts';
import { ModelRenderer } from './models/model-renderer.ts';
import type { ObjectPlayback } from './objects/object-playback.ts';
import type { QualityTier } from './passes/quality-tier.ts';
import { TierSwitcher } from './passes/tier-switcher.ts';
import { ShaderCompiler } from './shaders/shader-compiler.ts';
import { SpriteRenderer } from './sprites/sprite-renderer.ts';
import type { ViewPreferences } from './view-preferences.ts';

/** Renders one frame of a scene state, with the assets that have loaded so far. */
export class SceneRenderer {
  readonly effectPlayer = new EffectPlayer();
  readonly lightingAnimator: LightingAnimator;
  readonly levelRenderer: LevelRenderer;
  readonly assetLoader: AssetLoader;
  private readonly scene = new Scene();
  private readonly cameraRig = new CameraRig();
  private readonly occlusionBuffer = new OcclusionBuffer();
  private readonly renderer: WebGLRenderer;
  private readonly manifest: AssetManifest;
  private readonly tierSwitcher: TierSwitcher;
  private readonly lighting: LightingUniforms;
  private readonly lights: MovingLights;
  private readonly modelRenderer: ModelRenderer;
  private readonly sprites: SpriteRenderer;
  private environment = DEFAULT_ENVIRONMENT;
  /** The environment whose geometry and textures are drawn until those of `environment` load. */
  private drawnEnvironment = DEFAULT_ENVIRONMENT;
  /** The tier that `prepareTier` is loading. Textures load for it, as it is about to draw. */
  private pendingTier: QualityTier | undefined;
  private viewportSize: readonly [width: number, height: number] = [innerWidth, innerHeight];
  private resolutionScale = 1;
  private hasTierChanged = false;

  constructor(
    { renderer, hasGpu }: GraphicsContext,
    manifest: AssetManifest,
    preferences: ViewPreferences,
  ) {
    this.renderer = renderer;
    this.manifest = manifest;
    this.lighting = createLightingUniforms(manifest.environments[DEFAULT_ENVIRONMENT].lighting);
    this.lightingAnimator = new LightingAnimator(this.lighting);
    this.levelRenderer = new LevelRenderer(this.lighting);
    this.lights = new MovingLights(this.lighting);
    this.sprites = new SpriteRenderer();
    this.modelRenderer = new ModelRenderer(createModelMaterial(this.lighting), this.sprites);
    const { scene, cameraRig, lighting, levelRenderer, modelRenderer, sprites } = this;
    scene.add(modelRenderer.group, levelRenderer.group);
    const shaderCompiler = new ShaderCompiler(renderer, cameraRig.camera);
    this.tierSwitcher = new TierSwitcher({ renderer, lighting, shaderCompiler });
    this.assetLoader = new AssetLoader(manifest, {
      renderer,
      scene,
      cameraRig,
      lighting,
      levelRenderer,
      modelRenderer,
      sprites,
      shaderCompiler,
    });
    this.configure(preferences);
    // Lets the GPU driver compile shaders while the map downloads and its first cells are built. A
    // software renderer compiles only on a draw call, even an empty one.
    for (const mesh of levelRenderer.surfaceMeshes) shaderCompiler.compile(mesh);
    if (!hasGpu) renderer.render(scene, cameraRig.camera);
    renderer.getContext().flush();
  }

  configure({ fieldOfView, brightness }: ViewPreferences): void {
    this.cameraRig.setProjection(this.cameraRig.camera.aspect, fieldOfView);
    this.lighting.brightness.value = brightness;
  }

  get tier(): QualityTier {
    return this.tierSwitcher.tier;
  }

  /**
   * Downloads and compiles what `tier` needs in the current environment, while the current tier
   * keeps drawing. Rejects if a download fails, and can then be called again.
   */
  async prepareTier(tier: QualityTier): Promise<void> {
    this.pendingTier = tier;
    try {
      await Promise.all([this.tierSwitcher.loadPipeline(tier), this.loadEnvironment()]);
    } finally {
      if (this.pendingTier === tier) this.pendingTier = undefined;
    }
  }

  /** Draws the next frame at `tier`, for which `prepareTier` must have resolved. */
  setTier(tier: QualityTier): void {
    this.hasTierChanged ||= tier !== this.tier;
    this.tierSwitcher.setTier(tier);
  }

  /** Scales the drawing buffer's width and height. This clears the canvas, so render after it. */
  setResolutionScale(scale: number): void {
    if (scale === this.resolutionScale) return;
    this.resolutionScale = scale;
    this.resizeDrawingBuffer();
  }

  loadEnvironment(environment = this.environment): Promise<void> {
    return this.assetLoader.loadEnvironment(environment, this.pendingTier ?? this.tier);
  }

  resize(width: number, height: number, fieldOfView: number): void {
    this.viewportSize = [width, height];
    this.resizeDrawingBuffer();
    this.cameraRig.setProjection(width / height, fieldOfView);
  }

  /** Whether the next frame would differ from the last even if the camera does not move. */
  get isAnimating(): boolean {
    return (
      this.hasTierChanged ||
      this.selectDrawnEnvironment() !== this.drawnEnvironment ||
      this.effectPlayer.isPlaying ||
      this.lightingAnimator.isFading ||
      this.modelRenderer.hasNewMesh
    );
  }

  /**
   * `timeSeconds` drives looping animations, and is constant under reduced motion; `now` is not.
   */
  render(
    state: SceneState,
    environment: EnvironmentId,
    now: number,
    timeSeconds: number,
    objects?: ObjectPlayback,
  ): void {
    const { manifest, modelRenderer, sprites, cameraRig, lighting, occlusionBuffer } = this;
    const { textureCache, getDecorator, auras, objectRenderer, terrainRenderer } = this.assetLoader;
    const { pipeline } = this.tierSwitcher;
    const preset = manifest.environments[environment].lighting;
    this.environment = environment;
    this.drawnEnvironment = this.selectDrawnEnvironment();
    this.hasTierChanged = false;
    const cameraPose = objects?.getCameraPose() ?? state.cameraPose;
    const eye = getEyePosition(cameraPose);
    const frame: FrameContext = {
      state,
      assets: { ...manifest, lighting: preset },
      models: modelRenderer,
      sprites,
      lights: this.lights,
      auras,
      seconds: timeSeconds,
      eye,
      occlusion: occlusionBuffer,
    };

    const textures = textureCache.getTextures(
      manifest.environments[this.drawnEnvironment],
      this.tier,
    );
    if (textures) this.levelRenderer.setTextures(textures);
    state.cells.beginFrame(
      preset,
      getDecorator?.(this.drawnEnvironment, state.depth, 'getFurnishing' in state.level),
      this.assetLoader.constructionCache.get(this.drawnEnvironment),
    );
    this.lightingAnimator.update(state, preset, now);
    lighting.timeSeconds.value = timeSeconds;
    cameraRig.setPose(cameraPose, state.layout.cameraPitchOffset);

    this.assetLoader.requestEnvironment(environment, this.pendingTier ?? this.tier);
    modelRenderer.clear();
    modelRenderer.setDetail(this.tier, cameraRig.camera, this.renderer.domElement.height);
    this.effectPlayer.drawEffects(frame, now);
    sprites.markForeground();
    const cells = this.collectVisibleCells(frame);
    const cellsInRange = cells.filter(
      (cell) => getDistance(cell, eye) < lighting.viewDistance.value,
    );
    if (objects) objectRenderer?.drawScene(frame, objects, cellsInRange);
    else for (const cell of cellsInRange) drawCellEntities(frame, cell);
    this.assetLoader.handRenderer?.drawHands(frame, cameraRig.camera, cells[0]);
    if (state.level.getMarks) this.assetLoader.loadMarkRenderer();
    this.assetLoader.markRenderer?.drawMarks(state, cellsInRange);
    this.assetLoader.requestTerrain(cells);
    terrainRenderer?.update(frame, cells, this.tier, objectRenderer?.overlay.mesh);
    this.levelRenderer.setVisibleCells(cells, {
      camera: cameraRig.camera,
      occlusionBuffer,
      shadowMargin: pipeline.shadowMargin,
    });
    objectRenderer?.overlay.flush();
    sprites.flush();
    this.lights.flush(cameraRig.camera, state.layout, preset.playerTorch, timeSeconds);

    this.renderer.setClearColor(new Color(...preset.fog).multiplyScalar(lighting.exposure.value));
    pipeline.render(this.scene, cameraRig.camera);
    // Lets the GPU driver start while the main thread lays out the HUD.
    this.renderer.getContext().flush();
  }

  /** Returns the visible open cells, nearest first, and queues the glints on the visible walls. */
  private collectVisibleCells(frame: FrameContext): BuiltCell[] {
    const { lightingAnimator, cameraRig } = this;
    const { eye, state } = frame;
    const { layout, cameraPose } = state;
    const viewDistance = this.lighting.viewDistance.value;
    const isOpaque = (x: number, y: number): boolean =>
      layout.isOpaque(x, y) || lightingAnimator.isDark(x, y);
    this.occlusionBuffer.castRays(cameraRig.camera, {
      isOpaque,
      getSpace: layout.getSpace,
      construction: state.cells.construction,
    });
    // Every cell is rebuilt when the decor loads, so the low level of detail is enough until then.
    const selectLod = (point: Point): CellMeshOptions['lod'] =>
      this.assetLoader.getDecorator ? getLod(eye, point) : 'far';
    const cells: BuiltCell[] = [];
    for (const point of findVisibleCells(
      isOpaque,
      eye,
      cameraPose.yaw,
      cameraRig.halfFovX,
      viewDistance,
      this.occlusionBuffer.recessedCells.values(),
    )) {
      if (lightingAnimator.isDark(point.x, point.y)) continue;
      if (layout.getTile(point.x, point.y) === 'wall') drawSecretGlints(frame, point);
      else
        cells.push(
          state.cells.getCell(
            point,
            selectLod(point),
            layout.getFloorHole?.(point.x, point.y) ?? getAppearance(frame, point)?.floorHole,
          ),
        );
    }
    return cells;
  }

  private selectDrawnEnvironment(): EnvironmentId {
    const { environment, assetLoader, tier } = this;
    return assetLoader.hasEnvironment(environment, tier) ? environment : this.drawnEnvironment;
  }

  private resizeDrawingBuffer(): void {
    const pixelRatio = getPixelRatio() * this.resolutionScale;
    this.renderer.setDrawingBufferSize(...this.viewportSize, pixelRatio);
  }
}
