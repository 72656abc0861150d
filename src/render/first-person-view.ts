import type { EnvironmentId } from '../../assets/theme.ts';
import type { Point } from '../core/grid/direction.ts';
import type { EntityKind } from '../core/world/entity-kinds.ts';
import { createLazyLoader } from '../platform/retry.ts';
import type { QueuedAnimation } from '../presentation/animation-request.ts';
import type { PresentedViews } from '../presentation/presentation-state.ts';
import { EventAnimator } from './animation/event-animator.ts';
import { SceneState } from './animation/scene-state.ts';
import { Timeline } from './animation/timeline.ts';
import { getEyePosition } from './camera/camera-rig.ts';
import type { GraphicsContext } from './graphics-context.ts';
import { findSoundSources } from './layout/sound-sources.ts';
import type { AssetManifest } from './loading/asset-loader.ts';
import { DEFAULT_ENVIRONMENT } from './loading/environment-manifest.ts';
import type { ObjectPlayback } from './objects/object-playback.ts';
import type { QualityTier } from './passes/quality-tier.ts';
import { FramePacer } from './quality/frame-pacer.ts';
import { type GraphicsFailureListener, GraphicsMonitor } from './quality/graphics-monitor.ts';
import type { QualityLevel } from './quality/quality-levels.ts';
import type { QualityManager } from './quality/quality-manager.ts';
import { SceneRenderer } from './scene-renderer.ts';
import { DEFAULT_VIEW_PREFERENCES, type ViewPreferences } from './view-preferences.ts';

interface LevelPlayback {
  readonly presentation: PresentedViews;
  readonly state: SceneState;
  readonly eventAnimator: Pick<EventAnimator, 'createTweens'>;
  /** Defined for a level that has `getObjects`, once the object renderer has loaded. */
  readonly objects: ObjectPlayback | undefined;
  timeline: Timeline;
  /** Applies to every level that `environmentsByDepth` does not list. */
  readonly environment: EnvironmentId;
  readonly environmentsByDepth: readonly EnvironmentId[];
}

/** In CSS pixels. */
interface ViewSize {
  readonly width: number;
  readonly height: number;
}

/** The listener's pose and the sound sources near it. Coordinates are in cells. */
export interface AudioSurroundings {
  readonly environment: EnvironmentId;
  readonly eye: Point;
  /** Radians clockwise from north. */
  readonly yaw: number;
  readonly torches: Point[];
  readonly treasures: Point[];
}

function hasObjects({ view }: PresentedViews): boolean {
  const { getLevel, depth } = view.peek();
  return getLevel(depth).getObjects !== undefined;
}

/** The first-person view. It renders any game's presentation state, and animates its events. */
export class FirstPersonView {
  /** Resolves once the preview textures, which the first frame needs, have loaded. */
  readonly ready: Promise<void>;
  readonly rendererName: string;
  readonly hasGpu: boolean;
  /** It loads after the first frame. Without it, the view stays at Low. */
  qualityManager: QualityManager | undefined;
  /** Multiplies the preferred speed while a recording plays. */
  playbackRate = 1;
  private readonly pacer = new FramePacer(performance.now());
  private readonly reducedMotionQuery = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly manifest: AssetManifest;
  private readonly monitor: GraphicsMonitor;
  private readonly sceneRenderer: SceneRenderer;
  private readonly loadObjectRenderer = createLazyLoader<void>('models', async () => {
    await this.sceneRenderer.assetLoader.loadObjectRenderer();
    if (!this.playback || !hasObjects(this.playback.presentation)) return;
    this.finishAnimations();
    const { presentation, environment, environmentsByDepth } = this.playback;
    this.resetView(presentation, environment, environmentsByDepth);
  });
  private playback: LevelPlayback | undefined;
  private preferences: ViewPreferences;
  /** Whether the image has changed since the last frame. */
  private needsRender = true;
  private hasDrawnSinceUpdate = false;
  private windowSize: ViewSize = { width: innerWidth, height: innerHeight };
  private previewSize: ViewSize | undefined;

  constructor(
    graphics: GraphicsContext,
    manifest: AssetManifest,
    preferences = DEFAULT_VIEW_PREFERENCES,
  ) {
    this.rendererName = graphics.rendererName;
    this.hasGpu = graphics.hasGpu;
    this.manifest = manifest;
    this.preferences = preferences;
    // Before `SceneRenderer`, whose constructor links the first program.
    this.monitor = new GraphicsMonitor(graphics.renderer);
    this.sceneRenderer = new SceneRenderer(graphics, manifest, this.preferences);
    this.ready = this.sceneRenderer.assetLoader.textureCache.loadPreview(
      manifest.previewTextureSet,
    );
    graphics.renderer.domElement.addEventListener('webglcontextrestored', this.requestRender);
    this.reducedMotionQuery.addEventListener('change', this.requestRender);
  }

  configure(changes: Partial<ViewPreferences>): void {
    this.preferences = { ...this.preferences, ...changes };
    this.sceneRenderer.configure(this.preferences);
    this.requestRender();
  }

  prepareTier(tier: QualityTier): Promise<void> {
    return this.sceneRenderer.prepareTier(tier);
  }

  /** `prepareTier` must have resolved for the level's tier. */
  setQualityLevel({ tier, resolutionScale }: QualityLevel): void {
    const isSameTier = tier === this.sceneRenderer.tier;
    this.sceneRenderer.setTier(tier);
    this.sceneRenderer.setResolutionScale(resolutionScale);
    if (!isSameTier && this.monitor.hasLinkError) {
      this.monitor.clearLinkError();
      // Immediately, so that a second failure is detected before a recovery is reported.
      this.render();
    }
    this.requestRender();
  }

  /** Reports that the player is there, so that looping animations keep the display's rate. */
  recordInput(now: number): void {
    this.pacer.recordInput(now);
  }

  /** Calls `listener` when rendering fails, and again when it recovers. */
  setFailureListener(listener: GraphicsFailureListener): void {
    this.monitor.setListener(listener);
  }

  resize(width: number, height: number): void {
    if (width === 0 || height === 0) return;
    this.windowSize = { width, height };
    if (!this.previewSize) this.applySize(this.windowSize);
  }

  /**
   * While `size` is defined, the view draws at that size, and only when its image has changed: it
   * plays no looping animation, and its frames are not measured for the choice of quality.
   */
  setPreviewSize(size: ViewSize | undefined): void {
    this.previewSize = size;
    this.applySize(size ?? this.windowSize);
  }

  /** Loads the models that every level uses. No model is visible before this resolves. */
  loadCommonModels(): Promise<void> {
    return this.sceneRenderer.assetLoader.loadCommonModels().then(this.requestRender);
  }

  loadDecor(): Promise<void> {
    return this.sceneRenderer.assetLoader.loadDecor().then(this.requestRender);
  }

  /** Loads the sprite atlas and the auras, which only some games need. */
  loadSpriteAtlas(): Promise<void> {
    return this.sceneRenderer.assetLoader.loadSpriteAtlas().then(this.requestRender);
  }

  /** Preloads the models of `entityKinds`. */
  loadModels(entityKinds: readonly EntityKind[]): Promise<void> {
    return this.sceneRenderer.assetLoader.loadEntityModels(entityKinds);
  }

  loadEnvironment(environment: EnvironmentId = this.environment): Promise<void> {
    return this.sceneRenderer.loadEnvironment(environment).then(this.requestRender);
  }

  async loadAllEnvironments(): Promise<void> {
    for (const environment of Object.keys(this.manifest.environments))
      await this.loadEnvironment(environment as EnvironmentId);
  }

  /**
   * Shows `presentation` as it is now, and discards queued animations.
   */
  resetView(
    presentation: PresentedViews,
    environment: EnvironmentId = DEFAULT_ENVIRONMENT,
    environmentsByDepth: readonly EnvironmentId[] = [],
  ): void {
    const { levelRenderer, effectPlayer, assetLoader } = this.sceneRenderer;
    const { lighting } = this.manifest.environments[environment];
    const context = {
      levelRenderer,
      effectPlayer,
      isReducedMotion: () => this.reducedMotionQuery.matches,
    };
    const needsObjects = hasObjects(presentation);
    const objects = needsObjects
      ? assetLoader.objectRenderer?.createPlayback(presentation, lighting, context)
      : undefined;
    const state = objects?.state ?? new SceneState(presentation, lighting);
    if (needsObjects && !objects) {
      // Without its objects, the level would look safe.
      state.exposure = 0;
      this.loadObjectRenderer();
    }
    this.playback = {
      presentation,
      state,
      eventAnimator: objects?.animator ?? new EventAnimator(state, context),
      objects,
      timeline: new Timeline(),
      environment,
      environmentsByDepth,
    };
    levelRenderer.clear();
    effectPlayer.clear();
    this.render();
  }

  /** Queues the `animations` of one action. If none is playing, the first starts at once. */
  enqueueEvents(animations: readonly QueuedAnimation[], now: number, isContinuous: boolean): void {
    if (!this.playback) return;
    this.recordInput(now);
    if (animations.some(({ request }) => request?.type === 'jumped')) {
      this.finishAnimations();
      this.playback.timeline = new Timeline();
    }
    const { state, eventAnimator, timeline } = this.playback;
    state.refreshLevel();
    timeline.add(now, eventAnimator.createTweens(animations), isContinuous, this.speed);
    timeline.advanceTo(now);
    this.requestRender();
  }

  getSurroundings(): AudioSurroundings {
    const { environment, sceneRenderer } = this;
    if (!this.playback)
      return { environment, eye: { x: 0, y: 0 }, yaw: 0, torches: [], treasures: [] };
    const { layout, cameraPose } = this.playback.state;
    const eye = getEyePosition(cameraPose);
    const sources = findSoundSources(layout, eye, (x, y) =>
      sceneRenderer.lightingAnimator.isDark(x, y),
    );
    return { environment, eye, yaw: cameraPose.yaw, ...sources };
  }

  /** Skips to the end of the timeline, running every queued callback. */
  finishAnimations(): void {
    this.playback?.timeline.advanceTo(Number.POSITIVE_INFINITY);
    this.requestRender();
  }

  /** Decelerates the movement of a held key to a stop. */
  stopContinuousMove(now: number): void {
    this.playback?.timeline.easeToStop(now);
  }

  isMoving(now: number): boolean {
    return this.playback?.timeline.isPlaying(now) ?? false;
  }

  /** Advances the animations to `now`, and renders if the image has changed. */
  update(now: number): void {
    if (!this.playback) return;
    const { sceneRenderer } = this;
    const hasTweens = this.playback.timeline.advanceTo(now);
    if (
      this.playback.objects?.advanceTo(now, this.speed) ||
      hasTweens ||
      sceneRenderer.isAnimating ||
      this.playback.state.cells.hasPendingRebuilds
    )
      this.requestRender();
    if (this.previewSize) {
      if (this.needsRender) this.render(now);
      return;
    }
    const sample = { timeMs: now, hasDrawn: this.hasDrawnSinceUpdate };
    this.hasDrawnSinceUpdate = false;
    if (this.qualityManager?.beginFrame(sample, !this.needsRender) === false) return;
    // A software renderer would fill its queue with idle frames, and delay the next key press.
    const isThrottled = this.preferences.isSavingPower || !this.hasGpu;
    const isLoopDue = !this.reducedMotionQuery.matches && this.pacer.isFrameDue(now, isThrottled);
    if (this.needsRender || isLoopDue) this.render(now);
  }

  private get speed(): number {
    return this.preferences.speed * this.playbackRate;
  }

  private get environment(): EnvironmentId {
    if (!this.playback) return DEFAULT_ENVIRONMENT;
    const { state, environment, environmentsByDepth } = this.playback;
    return environmentsByDepth[state.depth] ?? environment;
  }

  private applySize({ width, height }: ViewSize): void {
    this.sceneRenderer.resize(width, height, this.preferences.fieldOfView);
    this.render();
  }

  private readonly requestRender = (): void => {
    this.needsRender = true;
  };

  private render(now = performance.now()): void {
    if (!this.playback || !this.monitor.canDraw) return;
    this.sceneRenderer.render(
      this.playback.state,
      this.environment,
      now,
      this.reducedMotionQuery.matches ? 0 : now / 1000,
      this.playback.objects,
    );
    this.pacer.recordRender(now);
    this.hasDrawnSinceUpdate = true;
    this.needsRender = false;
    if (this.monitor.hasLinkError) this.qualityManager?.handleLinkError();
  }
}
