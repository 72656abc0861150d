import { MathUtils } from 'three';
import type { ClipName } from '../../../../assets/models/animation/clip.ts';
import type { Direction, Point } from '../../../core/grid/direction.ts';
import type { EntityKind } from '../../../core/world/entity-kinds.ts';
import {
  type CreatureStatus,
  type WorldObject,
  willStrike,
} from '../../../core/world/world-object.ts';
import { toYaw } from '../../animation/scene-state.ts';
import type { ClipState } from '../../models/pose-sampler.ts';
import { ClipPlayer, type ClipTiming } from './clip-player.ts';
import { LinearRamp } from './linear-ramp.ts';

export type ExitStyle = keyof typeof EXIT_DURATIONS_MS;

const EXIT_DURATIONS_MS = { die: 1000, fall: 520, shrink: 300 };
const DEFAULT_ACTIVATION_MS = 200;
const ACTIVATION_DURATIONS_MS: Partial<Record<EntityKind, number>> = {
  door: 340,
  gate: 380,
  chest: 600,
  spikes: 90,
  plate: 110,
  button: 110,
};
/** The activation of spikes that are about to strike. */
export const SPIKE_WARNING_ACTIVATION = 0.45;
/** Spikes stay up this long after a strike, and then show what the next turn will do. */
const SPIKE_STRIKE_MS = 320;
const TURN_MS_PER_RADIAN = 60;

/** The clip that a status holds, the progress at which it is held, and the time to reach that. */
const POSTURES: Partial<Record<CreatureStatus, readonly [ClipName, number, number]>> = {
  asleep: ['sleep', 1, 320],
  'winding-up': ['windUp', 1, 170],
  down: ['die', 0.8, 600],
};

/** Returns the angle that is equivalent to `yaw` and nearest to `referenceYaw`. */
export function unwrapYaw(yaw: number, referenceYaw: number): number {
  return yaw + 2 * Math.PI * Math.round((referenceYaw - yaw) / (2 * Math.PI));
}

function getTargetActivation(state: WorldObject): number {
  const { kind, isActive, turnsLeft } = state;
  if (kind === 'launcher') return Number(turnsLeft === 1);
  if (kind === 'spikes')
    return willStrike(state) ? Number(isActive) || SPIKE_WARNING_ACTIVATION : 0;
  return Number(isActive || kind === 'fire');
}

/** A WorldObject as the player sees it now. Tweens set its position, and the clock eases the rest. */
export class PresentedObject implements Point {
  x: number;
  y: number;
  /** Set with `setState`. */
  state: WorldObject;
  readonly yaw: LinearRamp;
  /** From 0 to 1: closed to open, off to on, and so on. */
  readonly activation: LinearRamp;
  /** Rises to 1 after the object appears. */
  readonly scale = new LinearRamp(160, 1);
  /** Falls from 1 after a blow. */
  readonly recoil = new LinearRamp(380);
  recoilHeading: Direction | undefined;
  /** Set by the tween of a step. */
  walkClip: ClipState | undefined;
  exit: { readonly style: ExitStyle; readonly progress: LinearRamp } | undefined;
  /** Falls from 1 after spikes strike. */
  private readonly strike = new LinearRamp(SPIKE_STRIKE_MS);
  private readonly clipPlayer = new ClipPlayer();
  private postureClip: ClipName | undefined;
  private postureProgress = new LinearRamp(1);

  constructor(state: WorldObject, { x, y }: Point) {
    this.x = x;
    this.y = y;
    this.state = state;
    this.yaw = new LinearRamp(TURN_MS_PER_RADIAN);
    this.activation = new LinearRamp(ACTIVATION_DURATIONS_MS[state.kind] ?? DEFAULT_ACTIVATION_MS);
    this.setState(state);
    for (const ramp of [this.yaw, this.activation, this.postureProgress]) ramp.skipToTarget();
  }

  get clipState(): ClipState | undefined {
    const { exit, postureClip, postureProgress } = this;
    if (exit?.style === 'die') {
      const minProgress = postureClip === 'die' ? postureProgress.value : 0;
      return { clipName: 'die', progress: Math.max(exit.progress.value, minProgress) };
    }
    const posture =
      postureClip && postureProgress.value > 0
        ? { clipName: postureClip, progress: postureProgress.value }
        : undefined;
    return this.clipPlayer.clipState ?? this.walkClip ?? posture;
  }

  setState(state: WorldObject): void {
    if (state.kind === 'spikes' && state.isActive && !this.state.isActive) this.strike.value = 1;
    this.state = state;
    this.updateActivation();
    if (state.facing) this.yaw.target = unwrapYaw(toYaw(state.facing), this.yaw.value);
    const [clipName, progress = 0, durationMs = 1] =
      (state.creature && POSTURES[state.creature.status]) ?? [];
    if (clipName && clipName !== this.postureClip) {
      this.postureClip = clipName;
      this.postureProgress = new LinearRamp(durationMs);
    }
    this.postureProgress.target = progress;
    // A posture shows the state of the game, so it takes priority over a flinch.
    if (clipName && this.clipPlayer.clipState?.clipName === 'hurt') this.clipPlayer.stop();
  }

  updateCreature(changes: Partial<NonNullable<WorldObject['creature']>>): void {
    const { creature } = this.state;
    if (creature) this.setState({ ...this.state, creature: { ...creature, ...changes } });
  }

  turnTo(facing: Direction): void {
    this.setState({ ...this.state, facing });
  }

  /** The posture starts again after the clip. */
  playClip(clipName: ClipName, timing: ClipTiming): void {
    this.clipPlayer.play(clipName, timing);
    this.postureProgress.value = 0;
  }

  startExit(style: ExitStyle): void {
    const progress = new LinearRamp(EXIT_DURATIONS_MS[style]);
    progress.target = 1;
    this.exit = { style, progress };
    if (style === 'fall' && this.state.creature?.status !== 'down')
      this.playClip('struggle', { impactMs: 300, recoveryMs: 220 });
  }

  /** The height of its base, which is negative while it falls or sinks. */
  get height(): number {
    const progress = this.exit?.progress.value ?? 0;
    if (this.exit?.style === 'fall') return -2 * progress * progress;
    return this.exit?.style === 'die' ? -0.7 * MathUtils.smoothstep(progress, 0.78, 1.1) : 0;
  }

  /** Returns whether anything changed. */
  advanceBy(deltaMs: number): boolean {
    const isClipPlaying = this.clipPlayer.advanceBy(deltaMs);
    const posture = isClipPlaying ? undefined : this.postureProgress;
    let hasChanged = isClipPlaying;
    const { yaw, activation, scale, recoil, exit } = this;
    for (const ramp of [yaw, activation, scale, recoil, posture, exit?.progress])
      if (ramp?.advanceBy(deltaMs)) hasChanged = true;
    if (!this.strike.advanceBy(deltaMs)) return hasChanged;
    this.updateActivation();
    return true;
  }

  private updateActivation(): void {
    this.activation.target = this.strike.value > 0 ? 1 : getTargetActivation(this.state);
  }
}
