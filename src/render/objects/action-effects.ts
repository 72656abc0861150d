// The effects of a turn. They are on squares, and play by the clock.

import { MathUtils } from 'three';
import type { Rgb } from '../../../assets/lighting-presets.ts';
import { ADVENTURE_APPEARANCES } from '../../../assets/theme/adventure.ts';
import type { ActionEvent } from '../../core/engine/action-events.ts';
import { getDistance, type Point } from '../../core/grid/direction.ts';
import type { EntityKind } from '../../core/world/entity-kinds.ts';
import type { PlayEffect } from '../animation/effect-tween.ts';
import { getParabolicPulse } from '../animation/parabolic-pulse.ts';
import { toYaw } from '../animation/scene-state.ts';
import { BLOOD, DUST, FIRE, GOLD, GREEN, STEEL, VIOLET, WHITE } from '../effects/colors.ts';
import { CLAW_SLASHES } from '../effects/definitions/combat-effects.ts';
import {
  type BillboardPlane,
  createBurst,
  type EffectFunction,
  easeOutCubic,
  getPointAhead,
  hashToUnit,
  limitToInterval,
  PLAYER_PLANE,
} from '../effects/effect-function.ts';
import { drawSinkingSupport } from '../effects/effect-player.ts';
import { createImpact, createSparks, createStars } from '../effects/primitives/particle-presets.ts';
import { createFireball, createSmoke } from '../effects/primitives/puffs.ts';
import { createHalo, createSlash } from '../effects/primitives/trails.ts';
import type { FrameContext } from '../entities/frame-context.ts';
import type { Vec3 } from '../sprites/sprite-renderer.ts';
import { getObjectAppearance } from './drawing/appearances.ts';
import { DANGER } from './drawing/draw-markers.ts';
import { getFlightPoint, MISSILE_COLORS } from './drawing/draw-missile.ts';
import { drawParts } from './drawing/draw-parts.ts';
import { getLabelScale, getViewDepth } from './drawing/object-frame.ts';
import type { OverlayPainter } from './overlay/overlay-renderer.ts';
import type { MissileFlight } from './state/object-scene.ts';

const { lerp, smoothstep } = MathUtils;

type DamageEvent = Extract<ActionEvent, { type: 'damaged' }>;

export const WOUND_FLASH: Rgb = [0.8, 0, 0];
export const HEAL_FLASH: Rgb = [0.05, 0.5, 0.1];
export const FIRE_FLASH: Rgb = [0.35, 0.12, 0.02];
export const TELEPORT_FLASH: Rgb = [0.9, 0.25, 2];

const NUMBER_SECONDS = 1;
const DAMAGE_NUMBER_COLOR: Rgb = [1, 0.92, 0.5];
/** An effect on a square that is nearer than this would fill the view, at a high cost. */
const MIN_EFFECT_DEPTH = 0.75;
const PROP_LIGHT: Rgb = [0.55, 0.5, 0.42];
/** Mechanisms that a signal moves from afar, which a halo points out. */
const SIGNALLED_KINDS: readonly EntityKind[] = ['gate', 'trapdoor', 'teleporter'];

/** Returns a plane at `height` above `square`, just in front of what stands there. */
const createSquarePlane =
  ({ x, y }: Point, height: number): BillboardPlane =>
  ({ state }, [right, up]) => {
    const [sin, cos] = [Math.sin(state.cameraPose.yaw), Math.cos(state.cameraPose.yaw)];
    return { x: x - 0.25 * sin + right * cos, y: y - 0.25 * cos - right * sin, z: height + up };
  };

/** Left of the next square, whose center has a monster's numbers or a marker's. */
const getPlayerAnchor = (frame: FrameContext): Vec3 => getPointAhead(frame, 1, [-0.46, -0.44]);

const createDust = (square: Point, height: number, size: number): EffectFunction =>
  createSmoke(createSquarePlane(square, height), {
    ...{ color: DUST, count: 5, radius: 0.42 },
    ...{ fallDistance: -0.25, size },
  });

/** Chunks of a wall, which fly out and fall. */
const createDebris =
  ({ x, y }: Point): EffectFunction =>
  (frame, t) => {
    for (let i = 0; i < 12; i++) {
      const distance = (0.25 + 0.55 * hashToUnit(i, 1)) * easeOutCubic(t);
      drawParts(frame, ADVENTURE_APPEARANCES.stone.parts, {
        x: x + distance * Math.cos(2.4 * i),
        y: y + distance * Math.sin(2.4 * i),
        z: Math.max(0, 0.15 + 0.8 * hashToUnit(i, 2) - 2.4 * t * t),
        facing: i + 5 * easeOutCubic(t),
        scale: (0.4 + 0.6 * hashToUnit(i, 3)) * (1 - smoothstep(t, 0.7, 1)),
        light: PROP_LIGHT,
      });
    }
  };

export class ActionEffects {
  private readonly playEffect: PlayEffect;
  private readonly overlay: OverlayPainter;
  /** Successive numbers take different columns, so that simultaneous ones do not overlap. */
  private numberCount = 0;

  constructor(playEffect: PlayEffect, overlay: OverlayPainter) {
    this.playEffect = playEffect;
    this.overlay = overlay;
  }

  showDamage({ position, amount, cause }: DamageEvent): void {
    const plane = createSquarePlane(position, 0.48);
    this.playOnSquare(0.4, position, createImpact(plane, amount === 0 ? STEEL : GOLD, 0.55));
    if (cause === 'sword')
      this.playOnSquare(
        0.22,
        position,
        createSlash(plane, [0.36, 0.3], [-0.34, -0.26], STEEL, 0.04),
      );
    const drawNumber = this.createNumber(amount, DAMAGE_NUMBER_COLOR, (frame) =>
      plane(frame, [0, 0]),
    );
    this.playOnSquare(NUMBER_SECONDS, position, drawNumber);
  }

  /** The edge of the view glows on the side from which the blow came. */
  showPlayerDamage({ amount, heading, cause }: DamageEvent): void {
    this.playEffect(NUMBER_SECONDS, this.createNumber(amount, DANGER, getPlayerAnchor));
    if (amount === 0) {
      this.playEffect(0.4, createImpact(PLAYER_PLANE, STEEL, 0.35));
      return;
    }
    const isMelee = cause === 'strike' || cause === 'counter' || cause === 'sweep';
    this.playEffect(0.5, (frame, t) => {
      // A blow with no heading comes from the floor, and so is shown like one from behind.
      const angle = heading ? toYaw(heading) + Math.PI - frame.state.cameraPose.yaw : Math.PI;
      const [x, y] = [Math.sin(angle), Math.cos(angle)];
      const style = { color: BLOOD, opacity: 0.75 * (1 - t * t) };
      if (y < 0.7)
        this.overlay.addScreenSymbol(
          'glow',
          [x, y, 0.4 + 0.7 * Math.abs(y), 0.6 + 0.6 * Math.abs(x)],
          style,
        );
      else if (isMelee) for (const drawSlash of CLAW_SLASHES) drawSlash(frame, t);
      else createSparks(PLAYER_PLANE, BLOOD, 0.4)(frame, t);
    });
  }

  showHealing(amount: number): void {
    this.playEffect(0.8, createStars(PLAYER_PLANE, GREEN));
    this.playEffect(NUMBER_SECONDS, this.createNumber(-amount, GREEN, getPlayerAnchor));
  }

  /** Fire that spreads from `origin` over `squares`. */
  showFlames(origin: Point, squares: readonly Point[]): void {
    const puffCount = squares.length > 5 ? 3 : 4;
    for (const square of squares) {
      const start = Math.min(0.06 * getDistance(origin, square), 0.3);
      const drawFireball = createFireball(createSquarePlane(square, 0.3), 0.6, puffCount);
      this.playOnSquare(0.8, square, limitToInterval(start, 1, drawFireball));
    }
  }

  showImpact(squares: readonly Point[]): void {
    for (const square of squares) {
      const drawShockwave: EffectFunction = ({ sprites }, t) =>
        sprites.addSprite(
          'ripple',
          { ...square, z: 0.03 },
          0.2 + 0.7 * easeOutCubic(t),
          DUST,
          0.4 * (1 - t),
        );
      const drawSparks = createSparks(createSquarePlane(square, 0.15), GOLD, 0.7);
      this.playOnSquare(0.6, square, drawShockwave, createDust(square, 0.1, 0.2), drawSparks);
    }
  }

  showSweep(squares: readonly Point[]): void {
    for (const square of squares) {
      const plane = createSquarePlane(square, 0.4);
      this.playOnSquare(0.45, square, createSlash(plane, [-0.5, 0.1], [0.5, -0.05], FIRE, 0.06));
    }
  }

  showDust(square: Point): void {
    this.playOnSquare(1.1, square, limitToInterval(0.2, 1, createDust(square, 0.08, 0.16)));
  }

  showTeleport({ x, y }: Point): void {
    const plane = createSquarePlane({ x, y }, 0.4);
    this.playOnSquare(0.5, { x, y }, createHalo(plane, VIOLET, 0.5), createStars(plane, VIOLET));
  }

  showSwitch(kind: EntityKind, square: Point): void {
    const plane = createSquarePlane(square, kind === 'trapdoor' ? 0.1 : 0.5);
    if (kind === 'cracked-wall')
      this.playOnSquare(1, square, createDebris(square), createDust(square, 0.4, 0.34));
    else if (kind === 'brazier') this.playOnSquare(0.6, square, createSparks(plane, GOLD, 0.5));
    else if (SIGNALLED_KINDS.includes(kind))
      this.playOnSquare(
        0.7,
        square,
        createStars(plane, GOLD),
        createHalo(plane, [0.3, 0.24, 0.1], 0.5),
      );
  }

  /** A flight is too short to follow, so its path stays visible for a moment. */
  showTrail(flight: MissileFlight): void {
    const color = MISSILE_COLORS[flight.missile];
    const [from, to] = [getFlightPoint(flight, 0), getFlightPoint(flight, 1)];
    this.playEffect(0.35, ({ sprites }, t) =>
      sprites.addStreak(from, to, 0.014, color, 1.4 * (1 - t)),
    );
    this.playOnSquare(0.3, to, createSparks(createSquarePlane(to, to.z), color, 0.25));
  }

  /** The item flies from `square` to just in front of the camera, and shrinks away in sparks. */
  showPickup(kind: EntityKind, square: Point): void {
    const appearance = getObjectAppearance(kind);
    if (!appearance) return;
    const { parts, glintColor = GOLD, restHeight = 0, supportUrl } = appearance;
    const drawGlints = createBurst('glint', PLAYER_PLANE, {
      color: glintColor,
      count: 16,
      radius: 0.3,
    });
    this.playEffect(0.7, (frame, t) => {
      const to = getPointAhead(frame, 0.72, [0, (restHeight ? -0.12 : -0.2) + 0.12 * t]);
      const approach = smoothstep(t, -0.1, 0.22);
      drawParts(frame, parts, {
        x: lerp(square.x, to.x, approach),
        y: lerp(square.y, to.y, approach),
        z: lerp(restHeight, to.z, approach),
        facing: frame.state.cameraPose.yaw + Math.PI + 0.6 * Math.sin(7 * t),
        scale: lerp(1, 0.6, approach) * (1 - smoothstep(t, 0.55, 0.9)),
        light: PROP_LIGHT,
      });
      drawSinkingSupport(frame, supportUrl, square, t);
      drawGlints(frame, t);
    });
  }

  /** A number that rises and fades. An `amount` of 0 is a shield, and a negative one is a gain. */
  private createNumber(
    amount: number,
    color: Rgb,
    getAnchor: (frame: FrameContext) => Vec3,
  ): EffectFunction {
    const column = [0, 1, -1][this.numberCount++ % 3] as number;
    return (frame, t) => {
      const anchor = getAnchor(frame);
      const scale = getLabelScale(frame, anchor);
      const height = 0.12 * scale * (1 + 0.4 * getParabolicPulse(Math.min(1, 5 * t)));
      const [x, y] = [0.1 * scale * column, 0.13 * scale * easeOutCubic(t)];
      const opacity = 1 - smoothstep(t, 0.7, 1);
      if (amount === 0)
        this.overlay.addSymbol('shield', anchor, [x, y, height / 2, height / 2], {
          color: WHITE,
          opacity,
        });
      else {
        const text = amount > 0 ? `-${amount}` : `+${-amount}`;
        this.overlay.addText(text, anchor, [x, y], height, { color, opacity });
      }
    };
  }

  private playOnSquare(seconds: number, square: Point, ...layers: EffectFunction[]): void {
    this.playEffect(seconds, (frame, t) => {
      if (getViewDepth(frame, square) < MIN_EFFECT_DEPTH) return;
      for (const drawLayer of layers) drawLayer(frame, t);
    });
  }
}
