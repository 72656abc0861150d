import { loadModule } from '../../platform/retry.ts';
import type { QualityTier } from '../passes/quality-tier.ts';
import type { FrameSample } from './frame-sampler.ts';
import { QualityController } from './quality-controller.ts';
import { INITIAL_LEVEL, listQualityLevels, type QualityLevel } from './quality-levels.ts';

/** The view that a `QualityManager` controls. */
export interface QualityTarget {
  readonly hasGpu: boolean;
  prepareTier(tier: QualityTier): Promise<void>;
  setQualityLevel(level: QualityLevel): void;
}

export interface Viewport {
  /** The size of the drawing buffer at full resolution. */
  readonly pixelCount: number;
  readonly pixelRatio: number;
}

export interface MeasuredLevel extends QualityLevel, Pick<Viewport, 'pixelCount'> {}

export interface QualityManagerOptions {
  readonly viewport: Viewport;
  /** The tier to try on a GPU that has no `loadResult`. */
  readonly guessedTier: QualityTier;
  loadResult(): MeasuredLevel | undefined;
  saveResult(result: MeasuredLevel): void;
  /** Called with each level that is drawn. */
  onLevelChange(level: QualityLevel): void;
}

/** A change of the pixel count by less than this factor, as by a phone's URL bar, is ignored. */
const RESIZE_FACTOR = 1.5;

/** Applies the quality setting. A level is prepared first, while the previous one keeps drawing. */
export class QualityManager {
  private readonly target: QualityTarget;
  private readonly options: QualityManagerOptions;
  private viewport: Viewport;
  private drawnLevel = INITIAL_LEVEL;
  private requestedLevel = INITIAL_LEVEL;
  private request = new AbortController();
  /** Defined while the level follows the frame times. */
  private controller: QualityController | undefined;

  constructor(target: QualityTarget, options: QualityManagerOptions) {
    this.target = target;
    this.options = options;
    this.viewport = options.viewport;
  }

  setPreference(quality: QualityTier | 'auto'): void {
    this.controller = undefined;
    if (quality !== 'auto') this.requestLevel({ tier: quality, resolutionScale: 1 });
    // Compositing the page costs a software renderer as much as Low, so scaling gains little.
    else if (!this.target.hasGpu) this.requestLevel(INITIAL_LEVEL);
    else {
      const { pixelCount, pixelRatio } = this.viewport;
      const { guessedTier, loadResult } = this.options;
      const result = loadResult();
      this.startController({
        storedLevel: result && result.pixelCount < RESIZE_FACTOR * pixelCount ? result : undefined,
        guessedLevel: listQualityLevels(pixelRatio).findLast(({ tier }) => tier === guessedTier),
      });
    }
  }

  setViewport(viewport: Viewport): void {
    const { pixelCount, pixelRatio } = this.viewport;
    const isSimilar =
      viewport.pixelRatio === pixelRatio &&
      Math.abs(Math.log(viewport.pixelCount / pixelCount)) < Math.log(RESIZE_FACTOR);
    this.controller?.discardSamples();
    if (isSimilar) return;
    this.viewport = viewport;
    if (!this.controller) return;
    if (this.drawnLevel === INITIAL_LEVEL) this.setPreference('auto');
    else this.startController({});
  }

  /** Call in every animation frame, before drawing. Returns whether the frame may draw. */
  beginFrame(sample: FrameSample, isAtRest: boolean): boolean {
    const { controller } = this;
    if (!controller) return true;
    controller.recordFrame(sample, isAtRest);
    if (controller.level !== this.requestedLevel) this.requestLevel(controller.level);
    return !controller.isProbing;
  }

  /** Leaves an automatic tier at once, before the failure would be reported to the player. */
  handleLinkError(): void {
    const { controller, drawnLevel } = this;
    if (!controller || drawnLevel.tier === 'low') return;
    controller.excludeTier(drawnLevel.tier);
    this.applyLevel(INITIAL_LEVEL);
    this.requestLevel(controller.level);
  }

  private startController(
    levels: Partial<Record<'storedLevel' | 'guessedLevel', QualityLevel>>,
  ): void {
    const { pixelRatio } = this.viewport;
    this.controller = new QualityController({
      pixelRatio,
      currentLevel: this.drawnLevel,
      ...levels,
    });
    this.requestLevel(this.controller.level);
  }

  private async requestLevel(level: QualityLevel): Promise<void> {
    const { controller } = this;
    this.requestedLevel = level;
    this.request.abort();
    this.request = new AbortController();
    const { signal } = this.request;
    try {
      // Only a tier that the player asked for is worth a banner.
      if (level.tier !== this.drawnLevel.tier)
        await (controller
          ? this.target.prepareTier(level.tier)
          : this.loadTier(level.tier, signal));
    } catch {
      if (!signal.aborted) controller?.rejectLevel();
      return;
    }
    if (signal.aborted) return;
    if (controller && level !== this.drawnLevel)
      this.options.saveResult({ ...level, pixelCount: this.viewport.pixelCount });
    controller?.confirmLevel();
    this.applyLevel(level);
  }

  /** Retries until `signal` aborts. Offline, Medium may be stored when High is not. */
  private loadTier(tier: QualityTier, signal: AbortSignal): Promise<void> {
    const prepareOrFallBack = async (): Promise<void> => {
      try {
        await this.target.prepareTier(tier);
      } catch (error) {
        if (tier === 'high' && this.drawnLevel.tier === 'low') {
          await this.target.prepareTier('medium');
          if (!signal.aborted) this.applyLevel({ tier: 'medium', resolutionScale: 1 });
        }
        throw error;
      }
    };
    return loadModule(`the files for ${tier} quality`, prepareOrFallBack, signal);
  }

  private applyLevel(level: QualityLevel): void {
    this.drawnLevel = level;
    this.options.onLevelChange(level);
    this.target.setQualityLevel(level);
  }
}
