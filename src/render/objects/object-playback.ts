import type { LightingPreset } from '../../../assets/lighting-presets.ts';
import type { PresentedViews } from '../../presentation/presentation-state.ts';
import { type AnimatorContext, bindPlayEffect } from '../animation/event-animator.ts';
import { SceneState } from '../animation/scene-state.ts';
import type { CameraPose } from '../camera/camera-rig.ts';
import { ActionEffects } from './action-effects.ts';
import { createObjectLayout } from './object-layout.ts';
import type { OverlayPainter } from './overlay/overlay-renderer.ts';
import { LevelSnapshot } from './state/level-snapshot.ts';
import { ObjectScene } from './state/object-scene.ts';
import { PresentedPlayer } from './state/presented-player.ts';
import { TurnAnimator } from './turn-animator.ts';

/** Keeps the first frame after a stall or a pause from skipping an animation that has just begun. */
const MAX_DELTA_MS = 100;
/** Replaces an infinite speed, whose product with a delta of 0 is NaN. */
const MAX_SPEED = 1000;

/** The animation state of a level that has objects. It needs no WebGL. */
export class ObjectPlayback {
  readonly state: SceneState;
  readonly scene: ObjectScene;
  readonly player = new PresentedPlayer();
  readonly animator: TurnAnimator;
  readonly presentation: PresentedViews;
  readonly isReducedMotion: () => boolean;
  private lastTime: number | undefined;

  constructor(
    presentation: PresentedViews,
    lighting: LightingPreset,
    context: AnimatorContext,
    overlay: OverlayPainter,
  ) {
    const view = presentation.rulesView.peek();
    const snapshot = new LevelSnapshot(view);
    const scene = new ObjectScene(snapshot, (square) => state.cells.invalidateAround(square));
    const state = new SceneState(presentation, lighting, (level) =>
      createObjectLayout(level, (x, y) => scene.terrain.getSquare(x, y)),
    );
    const { player } = this;
    scene.reset(snapshot);
    player.reset(view.health === 0);
    state.exposure = player.exposure;
    const playEffect = bindPlayEffect(context);
    const effects = new ActionEffects(playEffect, overlay);
    this.animator = new TurnAnimator({
      ...context,
      ...{ presentation, state, scene, player, effects, playEffect },
    });
    this.state = state;
    this.scene = scene;
    this.presentation = presentation;
    this.isReducedMotion = context.isReducedMotion;
  }

  /** Advances what plays by the clock. Returns whether the image has changed. */
  advanceTo(now: number, speed: number): boolean {
    const { scene, player, state } = this;
    const elapsedMs = Math.max(0, now - (this.lastTime ?? now));
    const deltaMs = Math.min(elapsedMs, MAX_DELTA_MS) * Math.min(speed, MAX_SPEED);
    this.lastTime = now;
    player.death.target = Number(this.presentation.view.peek().health === 0);
    const hasChanged = [scene.advanceBy(deltaMs), player.advanceBy(deltaMs)].includes(true);
    state.exposure = player.exposure;
    state.flash = player.getFlash(this.isReducedMotion());
    state.handClips = player.handClips;
    return hasChanged;
  }

  getCameraPose(): CameraPose {
    const { cameraPose } = this.state;
    return this.isReducedMotion() ? cameraPose : this.player.offsetCameraPose(cameraPose);
  }
}
