// Each marker has its own shape, so that none depends on its color.

import type { Rgb } from '../../../../assets/lighting-presets.ts';
import {
  DIRECTIONS,
  isSamePoint,
  type Point,
  rotateDirection,
} from '../../../core/grid/direction.ts';
import { willStrike } from '../../../core/world/world-object.ts';
import { movePoint } from '../../animation/motion.ts';
import { toYaw } from '../../animation/scene-state.ts';
import { WATER, WHITE } from '../../effects/colors.ts';
import type { Vec3 } from '../../sprites/sprite-renderer.ts';
import type { SquareSnapshot } from '../state/level-snapshot.ts';
import type { PresentedObject } from '../state/presented-object.ts';
import {
  getLabelScale,
  getViewDepth,
  isBehindWall,
  MIN_LABEL_DEPTH,
  type ObjectFrame,
} from './object-frame.ts';

export const DANGER: Rgb = [1, 0.2, 0.12];
export const WARNING: Rgb = [1, 0.78, 0.2];
const LINK_COLOR: Rgb = [0.9, 0.6, 1];

/** From 0 to 1, and constant under reduced motion. */
export const getWarningPulse = (seconds: number): number => 0.5 + 0.5 * Math.cos(6 * seconds);

/** Four small quads cover far fewer pixels than one for the whole square. */
function drawDangerCorners({ overlay }: ObjectFrame, square: Point): void {
  for (const side of DIRECTIONS) {
    const center = movePoint(movePoint(square, side, 0.33), rotateDirection(side, -1), 0.33);
    overlay.addDecal('corner', center, 0.13, toYaw(side), { color: DANGER });
  }
}

/** The letter that a teleporter shares with its destination. */
function drawLinkLabel(frame: ObjectFrame, label: string, anchor: Vec3): void {
  if (getViewDepth(frame, anchor) < MIN_LABEL_DEPTH || isBehindWall(frame, anchor)) return;
  const height = 0.07 * getLabelScale(frame, anchor);
  frame.overlay.addText(label, anchor, [0, 0], height, { color: LINK_COLOR });
}

export function drawMarker(frame: ObjectFrame, square: SquareSnapshot): void {
  const { overlay, seconds } = frame;
  const { x, y, marker, destinationLabel } = square;
  if (destinationLabel) {
    overlay.addDecal('ring', square, 0.46, 0, { color: LINK_COLOR, opacity: 0.85 });
    drawLinkLabel(frame, destinationLabel, { x, y, z: 0.14 });
  }
  if (!marker) return;
  if (marker.isTargeted) {
    const opacity = 0.65 + 0.25 * getWarningPulse(seconds);
    overlay.addDecal('target', square, 0.48, 0, { color: DANGER, opacity });
  }
  if (marker.stepHeading) {
    const style = { color: WARNING, opacity: 0.85 };
    // Toward the monster, which leaves the near half of the square for the damage.
    const center = movePoint(square, marker.stepHeading, -0.06);
    overlay.addDecal('arrow', center, 0.22, toYaw(marker.stepHeading), style);
  }
  if (marker.damage === 0 || getViewDepth(frame, square) < MIN_LABEL_DEPTH) return;
  if (!marker.isTargeted) drawDangerCorners(frame, square);
  const anchor = { x, y, z: -0.09 };
  const height = 0.075 * getLabelScale(frame, square);
  const text = `-${marker.damage}`;
  overlay.addText(text, anchor, [-0.4 * height, 0], height, { color: WHITE });
  const heartX = 0.3 * height * text.length + 0.1 * height;
  overlay.addSymbol('heart', anchor, [heartX, 0, height / 2, height / 2], { color: DANGER });
}

export const isTargeted = ({ scene }: ObjectFrame, square: Point): boolean =>
  scene.markedSquares.some((marked) => marked.marker?.isTargeted && isSamePoint(marked, square));

/** A wall has no floor to mark, and may hide the monster that is about to break it. */
export function drawWallMarker(frame: ObjectFrame, center: Vec3): void {
  const { overlay, sprites, seconds } = frame;
  const depth = getViewDepth(frame, center);
  if (depth < MIN_LABEL_DEPTH) return;
  const pulse = getWarningPulse(seconds);
  sprites.addSprite('glow', center, 0.45, DANGER, 0.5 + 0.3 * pulse);
  const radius = 0.2 / depth;
  const style = { color: DANGER, opacity: 0.65 + 0.25 * pulse };
  overlay.addSymbol('target', center, [0, 0, radius, radius], style);
  overlay.addText('!', center, [0, 0], 0.14 * getLabelScale(frame, center), { color: WARNING });
}

/** The player's own square is below the view, so its marker is a glow at the lower edge. */
export function drawOwnSquareMarker(frame: ObjectFrame): void {
  const { state, overlay, seconds } = frame;
  if (!isTargeted(frame, state.playerCell)) return;
  const opacity = 0.55 + 0.25 * getWarningPulse(seconds);
  overlay.addScreenSymbol('glow', [0, -1, 1, 0.36], { color: DANGER, opacity });
}

/** Shows what the model alone does not: a link, a timer, spikes about to rise, or a pit that is a drop. */
export function drawMechanismMarker(
  frame: ObjectFrame,
  object: PresentedObject,
  center: Vec3,
): void {
  const { overlay } = frame;
  const { kind, turnsLeft, isActive, isDrop, link } = object.state;
  if (link) drawLinkLabel(frame, link.label, { ...center, z: 0.7 });
  if (kind === 'spikes' && willStrike(object.state)) drawDangerCorners(frame, object);
  const hasLabel = isDrop || (kind === 'button' && isActive);
  if (!hasLabel || getViewDepth(frame, center) < MIN_LABEL_DEPTH || isBehindWall(frame, center))
    return;
  const size = 0.07 * getLabelScale(frame, center);
  if (kind === 'button' && turnsLeft)
    overlay.addText(`${turnsLeft}`, { ...center, z: center.z + 0.2 }, [0, 0], size, {
      color: WARNING,
    });
  if (isDrop && (kind === 'pit' || isActive))
    overlay.addSymbol('drop', { ...center, z: 0.12 }, [0, 0, size / 2, size / 2], { color: WATER });
}
