// The tween of each event in a level that has objects.

import { getDistance, rotateDirection } from '../../core/grid/direction.ts';
import { PLAYER_ID } from '../../core/world/entity.ts';
import type { AnimationRequest } from '../../presentation/animation-request.ts';
import { HIT_STOP_MS } from '../../presentation/effect-definition.ts';
import { createSecretWallTween } from '../animation/door-tweens.ts';
import { CELEBRATION_SECONDS } from '../animation/event-animator.ts';
import { movePoint } from '../animation/motion.ts';
import { extendTween, type Tween } from '../animation/timeline.ts';
import { createBumpTween, createStepTween, createTurnTween } from '../camera/camera-controller.ts';
import { drawCelebration } from '../effects/effect-player.ts';
import { showSplash } from '../terrain/ground-effects.ts';
import { FIRE_FLASH, HEAL_FLASH } from './action-effects.ts';
import {
  showDamage,
  showDestruction,
  showPlayerDamage,
  showSwitch,
  showTravel,
} from './instant-events.ts';
import type { MissileFlight } from './state/object-scene.ts';
import {
  type EventOptions,
  isFirstEvent,
  REACH_TIMING,
  type RequestOf,
  type TurnContext,
} from './turn-context.ts';

type TweenCallbacks = Pick<Tween, 'onStart' | 'onUpdate'>;

const ATTACK_RECOVERY_MS = 260;
/** The strength of the camera's kick when the player's blow lands. */
const BLOW_SHAKE_STRENGTH = 0.7;
/** A heavy blow shakes the camera within this many squares. */
const SHAKE_RANGE = 6;

export function createEventTween(
  context: TurnContext,
  request: AnimationRequest,
  options: EventOptions,
): TweenCallbacks | undefined {
  const { state, scene, player, effects, levelRenderer, playEffect } = context;
  const isReducedMotion = context.isReducedMotion();
  const isPlayer = 'entity' in request && request.entity?.id === PLAYER_ID;
  switch (request.type) {
    case 'turned':
      if (isPlayer) return createTurnTween(state, request.quarterTurns);
      return {
        onStart() {
          const object = scene.objects.get(request.entity.id);
          object?.turnTo(rotateDirection(object.state.facing ?? 'north', request.quarterTurns));
        },
      };
    case 'bumped':
      return isPlayer ? createBumpTween(state, request.heading, isReducedMotion) : undefined;
    case 'stepped':
      return isPlayer
        ? createStepTween(state, request.heading, isReducedMotion)
        : createObjectStepTween(context, request, options);
    case 'revealed':
      return extendTween(createSecretWallTween(state, request.position, levelRenderer), {
        onStart: () => scene.applyTerrain(options.snapshot),
      });
    case 'attacked':
      return createAttackTween(context, request, options);
    case 'launched':
      return createFlightTween(context, request, options);
    case 'travelled':
      return { onStart: () => showTravel(context, request) };
    case 'damaged':
      return { onStart: () => (isPlayer ? showPlayerDamage : showDamage)(context, request) };
    case 'destroyed':
      return {
        onStart() {
          if (isPlayer) player.isFalling = request.cause === 'fall';
          else showDestruction(context, request);
        },
      };
    case 'switched':
      return { onStart: () => showSwitch(context, request, options) };
    case 'announced':
      return {
        onStart() {
          const object = scene.objects.get(request.entity.id);
          object?.turnTo(request.heading);
          object?.updateCreature({ status: 'winding-up' });
        },
      };
    case 'woke':
      return {
        onStart: () => scene.objects.get(request.entity.id)?.updateCreature({ status: 'awake' }),
      };
    case 'healed':
      return {
        onStart() {
          scene.objects.get(request.entity.id)?.updateCreature({ health: request.health });
          if (!isPlayer) return;
          player.startFlash(HEAL_FLASH);
          effects.showHealing(request.amount);
        },
      };
    case 'exploded':
      return {
        onStart() {
          player.startFlash(FIRE_FLASH);
          player.startShake(0.6);
          effects.showFlames(request.position, request.squares);
        },
      };
    case 'collected':
      return {
        onStart() {
          scene.removeObject(request.entity.id);
          effects.showPickup(request.entity.kind, request.position);
        },
      };
    case 'celebrated':
      return { onStart: () => playEffect(CELEBRATION_SECONDS, drawCelebration) };
    default:
      return undefined;
  }
}

function createObjectStepTween(
  { scene, state, player, playEffect }: TurnContext,
  { entity, from, heading }: RequestOf<'stepped'>,
  options: EventOptions,
): TweenCallbacks {
  const { previous } = options;
  // Alternating by square gives alternate feet, with no state.
  const clipName = (from.x + from.y) % 2 ? 'walk' : 'walkMirrored';
  let isWalking = false;
  return {
    onStart() {
      const object = scene.objects.get(entity.id);
      const status = object?.state.creature?.status;
      const isPulled = previous?.type === 'launched' && previous.missile === 'hook';
      isWalking = status !== undefined && status !== 'stone' && status !== 'down' && !isPulled;
      const target = movePoint(from, heading, 1);
      if (object && state.level.getGround?.(target.x, target.y) === 'water')
        showSplash(playEffect, target);
      if (isWalking) object?.turnTo(heading);
      else if (entity.kind === 'block' && isFirstEvent(options))
        player.rightHand.play('reach', REACH_TIMING);
    },
    onUpdate(progress) {
      const object = scene.objects.get(entity.id);
      if (!object) return;
      Object.assign(object, movePoint(from, heading, progress));
      object.walkClip = isWalking && progress < 1 ? { clipName, progress } : undefined;
    },
  };
}

function createAttackTween(
  { scene, state, player, effects }: TurnContext,
  { entity, position, style, heading, squares }: RequestOf<'attacked'>,
  { durationMs }: EventOptions,
): TweenCallbacks {
  const timing = { impactMs: durationMs, hitStopMs: HIT_STOP_MS, recoveryMs: ATTACK_RECOVERY_MS };
  return {
    onStart() {
      if (entity.id === PLAYER_ID) player.rightHand.play('attack', timing);
      const object = scene.objects.get(entity.id);
      const isWindingUp = object?.state.creature?.status === 'winding-up';
      object?.turnTo(heading);
      object?.playClip(isWindingUp ? 'strike' : 'lunge', timing);
      if (style !== 'breath') return;
      player.startFlash(FIRE_FLASH);
      effects.showFlames(position, squares);
    },
    onUpdate(progress) {
      if (progress < 1) return;
      if (entity.id === PLAYER_ID) player.startShake(BLOW_SHAKE_STRENGTH, heading);
      if (style === 'sweep') effects.showSweep(squares);
      if (style !== 'smash' && style !== 'charge') return;
      effects.showImpact(squares);
      player.startShake(Math.max(0, 1 - getDistance(position, state.cameraPose) / SHAKE_RANGE));
    },
  };
}

function createFlightTween(
  { scene, player, effects }: TurnContext,
  { entity, missile, heading, position, destination }: RequestOf<'launched'>,
  { previous }: EventOptions,
): TweenCallbacks {
  // A launcher is on the wall of its square.
  const from = movePoint(position, heading, entity.kind === 'launcher' ? -0.4 : 0.2);
  const flight: MissileFlight = { missile, heading, from, to: destination, progress: 0 };
  return {
    onStart() {
      scene.flights.add(flight);
      const isContinued = previous?.type === 'launched' && previous.entity.id === entity.id;
      if (isContinued) return;
      if (entity.id === PLAYER_ID) player.rightHand.play('reach', REACH_TIMING);
      const object = scene.objects.get(entity.id);
      if (!object?.state.creature) return;
      object.turnTo(heading);
      object.playClip('lunge', REACH_TIMING);
    },
    onUpdate(progress) {
      flight.progress = progress;
      if (progress < 1) return;
      scene.flights.delete(flight);
      effects.showTrail(flight);
    },
  };
}
