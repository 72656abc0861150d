import { MathUtils } from 'three';
import type { TravelMethod } from '../../core/engine/events.ts';
import { getDistance, type Point } from '../../core/grid/direction.ts';
import { PLAYER_ID } from '../../core/world/entity.ts';
import type { QueuedAnimation } from '../../presentation/animation-request.ts';
import { toYaw } from '../animation/scene-state.ts';
import type { Tween } from '../animation/timeline.ts';
import { TELEPORT_FLASH } from './action-effects.ts';
import { createEventTween } from './event-tweens.ts';
import { LevelSnapshot } from './state/level-snapshot.ts';
import { unwrapYaw } from './state/presented-object.ts';
import type { TurnContext } from './turn-context.ts';
import { scheduleTurn } from './turn-schedule.ts';

const { lerp } = MathUtils;

export const JUMP_DURATION_MS = 110;
/** A jump eases only what has moved at most this far. Anything else could pass through a wall. */
const MAX_EASED_DISTANCE = 1;
const FADE_DURATION_MS = 200;
/** The camera's vertical movement as it leaves. */
const TRAVEL_RISES: Partial<Record<TravelMethod, number>> = {
  climbed: 0.35,
  descended: -0.35,
  fell: -0.55,
};

const isNear = (a: Point, b: Point): boolean => getDistance(a, b) <= MAX_EASED_DISTANCE;

/** Converts one action's animation requests to tweens, in a level that has objects. */
export class TurnAnimator {
  private readonly context: TurnContext;

  constructor(context: TurnContext) {
    this.context = context;
  }

  /** Call it directly after the action, because it copies the rules' level. */
  createTweens(animations: readonly QueuedAnimation[]): Tween[] {
    const { scene, presentation } = this.context;
    const rulesView = presentation.rulesView.peek();
    const snapshot = new LevelSnapshot(rulesView);
    if (animations.some(({ request }) => request?.type === 'jumped'))
      return [this.createJumpTween(animations, snapshot, rulesView.health === 0)];

    const tweens: Tween[] = [];
    let phase: QueuedAnimation[] = [];
    let arrival: Tween[] = [];
    for (const animation of animations) {
      const { request } = animation;
      if (request?.type !== 'travelled' || request.entity.id !== PLAYER_ID) {
        phase.push(animation);
        continue;
      }
      const [departure, fadeIn] = this.createTravelTweens(animation, request.method, snapshot);
      tweens.push(...this.createPhase(phase, snapshot).tweens, ...departure);
      phase = [];
      arrival = [fadeIn];
    }
    const lastPhase = this.createPhase(phase, snapshot);
    return [
      ...tweens,
      ...arrival,
      ...lastPhase.tweens,
      { offsetMs: lastPhase.resolvedMs, durationMs: 0, onStart: () => scene.applyStates(snapshot) },
      { durationMs: 0, onStart: () => scene.applyPositions(snapshot) },
    ];
  }

  /** A phase is the events between two travels of the player. They play together. */
  private createPhase(animations: readonly QueuedAnimation[], snapshot: LevelSnapshot) {
    const requests = animations.map(({ request }) => request);
    const { slots, resolvedMs } = scheduleTurn(requests);
    const tweens = slots.map(({ offsetMs, durationMs }, index): Tween => {
      const { request, onStart, onArrive } = animations[index] as QueuedAnimation;
      const previous = requests[index - 1];
      const tween =
        request && createEventTween(this.context, request, { previous, durationMs, snapshot });
      return {
        offsetMs,
        durationMs,
        onStart() {
          onStart();
          onArrive?.();
          tween?.onStart?.();
        },
        onUpdate: tween?.onUpdate,
      };
    });
    return { tweens, resolvedMs };
  }

  /** Shorter than the travel between chambers, and without its spin, which would disorient. */
  private createTravelTweens(
    { onStart, onArrive }: QueuedAnimation,
    method: TravelMethod,
    snapshot: LevelSnapshot,
  ): [departure: Tween[], fadeIn: Tween] {
    const { state, scene, player, effectPlayer, isReducedMotion } = this.context;
    const rise = isReducedMotion() ? 0 : (TRAVEL_RISES[method] ?? 0);
    const startFlash = (): void => {
      if (!TRAVEL_RISES[method]) player.startFlash(TELEPORT_FLASH);
    };
    const fadeOut: Tween = {
      durationMs: FADE_DURATION_MS,
      onStart() {
        onStart();
        startFlash();
      },
      onUpdate(t) {
        player.visibility = 1 - t * t;
        state.cameraPose.heightOffset = rise * t * t;
      },
    };
    const move: Tween = {
      durationMs: 0,
      onStart: () => {
        onArrive?.();
        effectPlayer.clear();
        scene.reset(snapshot);
        this.moveCamera(snapshot);
        startFlash();
      },
    };
    const fadeIn: Tween = {
      offsetMs: 0,
      durationMs: FADE_DURATION_MS,
      onUpdate(t) {
        player.visibility = 1 - (1 - t) ** 2;
        state.cameraPose.heightOffset = -rise * (1 - t) ** 2;
      },
    };
    return [[fadeOut, move], fadeIn];
  }

  /** Takes the state of `snapshot` at once, and eases only the camera and positions. */
  private createJumpTween(
    animations: readonly QueuedAnimation[],
    snapshot: LevelSnapshot,
    isDead: boolean,
  ): Tween {
    const { state, scene, player, effectPlayer, isReducedMotion } = this.context;
    const { cameraPose } = state;
    const easedPoints: { point: { x: number; y: number }; from: Point; to: Point }[] = [];
    let [startYaw, endYaw] = [0, 0];
    return {
      durationMs: isReducedMotion() ? 0 : JUMP_DURATION_MS,
      onStart: () => {
        for (const { onStart, onArrive } of animations) {
          onStart();
          onArrive?.();
        }
        const startPose = { ...cameraPose };
        const previousObjects = new Map(scene.objects);
        const isEased = snapshot.depth === state.depth && isNear(startPose, snapshot.pose);
        effectPlayer.clear();
        player.reset(isDead);
        scene.reset(snapshot);
        this.moveCamera(snapshot);
        endYaw = unwrapYaw(toYaw(snapshot.pose.facing), startPose.yaw);
        startYaw = isEased ? startPose.yaw : endYaw;
        if (!isEased) return;
        easedPoints.push({ point: cameraPose, from: startPose, to: snapshot.pose });
        for (const [id, point] of scene.objects) {
          const from = previousObjects.get(id);
          const to = { x: point.x, y: point.y };
          if (from && isNear(from, to)) easedPoints.push({ point, from, to });
        }
      },
      onUpdate(progress) {
        const t = 1 - (1 - progress) ** 2;
        cameraPose.yaw = lerp(startYaw, endYaw, t);
        for (const { point, from, to } of easedPoints) {
          point.x = lerp(from.x, to.x, t);
          point.y = lerp(from.y, to.y, t);
        }
      },
    };
  }

  /** Cell meshes are kept unless the depth changes. */
  private moveCamera({ pose: { x, y }, depth }: LevelSnapshot): void {
    const { state } = this.context;
    if (depth === state.depth) Object.assign(state.cameraPose, { x, y });
    else state.teleportTo({ x, y, depth });
  }
}
