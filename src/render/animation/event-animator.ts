import type { WorldEvent } from '../../core/engine/events.ts';
import type { Point } from '../../core/grid/direction.ts';
import { type Entity, PLAYER_ID } from '../../core/world/entity.ts';
import type { AnimationRequest, QueuedAnimation } from '../../presentation/animation-request.ts';
import type { EffectDefinition } from '../../presentation/effect-definition.ts';
import { createBumpTween, createStepTween, createTurnTween } from '../camera/camera-controller.ts';
import { createTravelTweens } from '../camera/travel-tweens.ts';
import {
  createPickupEffect,
  drawCelebration,
  type EffectPlayer,
} from '../effects/effect-player.ts';
import type { LevelRenderer } from '../mesh/level-renderer.ts';
import { createDoorTween, createSecretWallTween } from './door-tweens.ts';
import { createEffectTween, createWindUpTween, type PlayEffect } from './effect-tween.ts';
import type { SceneState } from './scene-state.ts';
import { extendTween, type Tween } from './timeline.ts';

type MoveEvent = Extract<WorldEvent, { type: 'turned' | 'stepped' | 'bumped' | 'travelled' }>;

export interface AnimatorContext {
  readonly levelRenderer: Pick<LevelRenderer, 'showFalseWall'>;
  readonly effectPlayer: Pick<EffectPlayer, 'playEffect' | 'createFastForward' | 'clear'>;
  isReducedMotion(): boolean;
}

const DEFAULT_FOLLOW_UP_EFFECT: EffectDefinition = { durationMs: 100 };
const PICKUP_SECONDS = 0.7;
export const CELEBRATION_SECONDS = 2.6;
/** With reduced motion, each effect is drawn as a still image at this progress. */
const REDUCED_MOTION_PROGRESS = 0.55;

/** Returns a function that plays an effect by the clock, or as a still image under reduced motion. */
export const bindPlayEffect =
  ({ effectPlayer, isReducedMotion }: AnimatorContext): PlayEffect =>
  (durationSeconds, drawEffect) =>
    effectPlayer.playEffect(
      durationSeconds,
      isReducedMotion() ? (frame) => drawEffect(frame, REDUCED_MOTION_PROGRESS) : drawEffect,
    );

/** Converts one action's animation requests to tweens that update the scene state. */
export class EventAnimator {
  private readonly state: SceneState;
  private readonly context: AnimatorContext;
  private readonly playEffect: PlayEffect;

  constructor(state: SceneState, context: AnimatorContext) {
    this.state = state;
    this.context = context;
    this.playEffect = bindPlayEffect(context);
  }

  createTweens(animations: readonly QueuedAnimation[]): Tween[] {
    const { isStepAnimatedLast, pickupDelayMs } = this.state.layout;
    const ordered = isStepAnimatedLast ? deferPlayerStep(animations) : animations;
    return ordered.flatMap(({ request, onStart, onArrive }): Tween[] => {
      const isTravel = request?.type === 'travelled' && request.entity.id === PLAYER_ID;
      return [
        request?.type === 'effect' && request.effect.windUpMs
          ? createWindUpTween(this.state, request.effect, this.context.isReducedMotion())
          : { durationMs: request?.type === 'collected' ? pickupDelayMs : 0 },
        { durationMs: 0, onStart, onUpdate: isTravel ? undefined : onArrive },
        ...(request ? this.createRequestTweens(request, onArrive) : []),
      ];
    });
  }

  private createRequestTweens(request: AnimationRequest, onArrive?: () => void): Tween[] {
    const { state } = this;
    switch (request.type) {
      case 'turned':
      case 'stepped':
      case 'bumped':
      case 'travelled':
        return request.entity.id === PLAYER_ID ? this.createCameraTweens(request, onArrive) : [];
      case 'unlocked':
        return [createDoorTween(state, request.position)];
      case 'revealed':
        return [createSecretWallTween(state, request.position, this.context.levelRenderer)];
      case 'collected':
        return [
          { durationMs: 0, onStart: () => this.playPickup(request.entity, request.position) },
        ];
      case 'jumped':
        return [{ durationMs: 0, onStart: () => state.jumpToView(request.hasTileChanged) }];
      case 'celebrated':
        return [
          { durationMs: 0, onStart: () => this.playEffect(CELEBRATION_SECONDS, drawCelebration) },
        ];
      case 'effect':
        return [this.createEffectTween(request.effect, request.entity)];
      case 'vanished':
        return this.createVanishTweens(request.entity, request.effect, request.followUpEffect);
      default:
        return [];
    }
  }

  private createCameraTweens(event: MoveEvent, onArrive?: () => void): Tween[] {
    const { state } = this;
    const isReducedMotion = this.context.isReducedMotion();
    switch (event.type) {
      case 'turned':
        return [createTurnTween(state, event.quarterTurns)];
      case 'stepped': {
        const tween = createStepTween(state, event.heading, isReducedMotion);
        return [state.layout.stepMotion === 'glide' ? this.addFastForward(tween) : tween];
      }
      case 'bumped':
        return [createBumpTween(state, event.heading, isReducedMotion)];
      case 'travelled': {
        const { method, destination } = event;
        const [delay, leave, jump, arrive] = createTravelTweens(
          state,
          method,
          destination,
          isReducedMotion,
        );
        return [
          delay,
          this.addFastForward(leave),
          extendTween(jump, { onStart: onArrive }),
          arrive,
        ];
      }
    }
  }

  /** Extends the tween that leaves a room, so that the room's effects finish by its midpoint. */
  private addFastForward(tween: Tween): Tween {
    let fastForward: ((progress: number) => void) | undefined;
    return extendTween(tween, {
      onStart: () => {
        fastForward = this.context.effectPlayer.createFastForward();
      },
      onUpdate: (progress) => fastForward?.(Math.min(1, 2 * progress)),
    });
  }

  /** Plays `effect` on the removed `entity`. The entity that replaces it then rises from the floor. */
  private createVanishTweens(
    entity: Entity,
    effect: EffectDefinition,
    followUpEffect = DEFAULT_FOLLOW_UP_EFFECT,
  ): Tween[] {
    const { state } = this;
    const exitTween = extendTween(this.createEffectTween(effect, entity), {
      onStart: () => state.entities.retainEntity({ entity, ...state.playerCell }),
    });
    const followUpTween = extendTween(this.createEffectTween(followUpEffect), {
      onStart: () => state.entities.delete(entity.id),
      onUpdate(progress) {
        const replacement = state.targetEntity;
        if (replacement) state.entities.update(replacement.id, { sinkProgress: 1 - progress });
      },
    });
    return [exitTween, followUpTween];
  }

  private createEffectTween(effect: EffectDefinition, target?: Entity): Tween {
    const { state, playEffect, context } = this;
    return createEffectTween(state, effect, target, playEffect, context.isReducedMotion());
  }

  private playPickup({ kind }: Entity, square: Point): void {
    const { layout, cameraPose } = this.state;
    const origin = layout.pickupOrigin === 'player' ? { ...cameraPose } : square;
    this.playEffect(PICKUP_SECONDS, createPickupEffect(kind, origin));
  }
}

/** Requests that take no time of their own. They follow the player's previous move. */
const isInstant = (request: AnimationRequest | undefined): boolean =>
  request === undefined || request.type === 'collected' || request.type === 'celebrated';

/**
 * Moves the player's step after the instant requests that follow it. An item is below the view by
 * the end of a step, so its pickup must play first.
 */
function deferPlayerStep(animations: readonly QueuedAnimation[]): readonly QueuedAnimation[] {
  const stepIndex = animations.findIndex(
    ({ request }) => request?.type === 'stepped' && request.entity.id === PLAYER_ID,
  );
  const step = animations[stepIndex];
  if (!step) return animations;
  const otherAnimations = animations.toSpliced(stepIndex, 1);
  const nextIndex = otherAnimations.findIndex(
    ({ request }, i) => i >= stepIndex && !isInstant(request),
  );
  return otherAnimations.toSpliced(nextIndex < 0 ? otherAnimations.length : nextIndex, 0, step);
}
