import type { AnimationRequest } from '../../presentation/animation-request.ts';
import type { PresentedViews } from '../../presentation/presentation-state.ts';
import type { PlayEffect } from '../animation/effect-tween.ts';
import type { AnimatorContext } from '../animation/event-animator.ts';
import type { SceneState } from '../animation/scene-state.ts';
import type { ActionEffects } from './action-effects.ts';
import type { LevelSnapshot } from './state/level-snapshot.ts';
import type { ObjectScene } from './state/object-scene.ts';
import type { PresentedPlayer } from './state/presented-player.ts';

export interface TurnContext extends AnimatorContext {
  readonly presentation: PresentedViews;
  readonly state: SceneState;
  readonly scene: ObjectScene;
  readonly player: PresentedPlayer;
  readonly effects: ActionEffects;
  readonly playEffect: PlayEffect;
}

export interface EventOptions {
  /** The request before this one in its turn. */
  readonly previous: AnimationRequest | undefined;
  readonly durationMs: number;
  /** The level after the action. */
  readonly snapshot: LevelSnapshot;
}

export type RequestOf<Type> = Extract<AnimationRequest, { type: Type }>;

export const REACH_TIMING = { impactMs: 90, recoveryMs: 220 };

/** Whether the player's own action, and no earlier event, caused the event. */
export const isFirstEvent = ({ previous }: EventOptions): boolean =>
  previous === undefined || previous.type === 'turned';
