import type { Rgb } from '../../../../assets/lighting-presets.ts';
import { getDistance, type Point } from '../../../core/grid/direction.ts';
import type { CreatureStatus, WorldObject } from '../../../core/world/world-object.ts';
import { BLACK, STEEL, WHITE } from '../../effects/colors.ts';
import type { OverlaySymbol } from '../overlay/overlay-atlas.ts';
import { CHARACTER_ADVANCE } from '../overlay/overlay-renderer.ts';
import { DANGER, WARNING } from './draw-markers.ts';
import {
  getLabelScale,
  getViewDepth,
  isBehindWall,
  MIN_LABEL_DEPTH,
  type ObjectFrame,
} from './object-frame.ts';

type Creature = NonNullable<WorldObject['creature']>;

const MAX_LABEL_DEPTH = 10;
/** From the creature's feet to its label, in units of depth. The HUD covers the space overhead. */
const LABEL_DROP = 0.055;
/** In cells, so that a distant label stays at the feet and does not hang below a ledge. */
const MAX_LABEL_DROP = 0.08;
/** A counter-attack is shown only for a creature that is within reach. */
const MAX_COUNTER_DISTANCE = 1.5;
const TEXT_HEIGHT = 0.058;
const BAR_HALF_HEIGHT = 0.009;
const BAR_BORDER = 0.004;
const LOST_HEALTH: Rgb = [0.26, 0.22, 0.22];
const INERT_HEALTH: Rgb = [0.68, 0.7, 0.74];
const STATUS_SYMBOLS: Partial<Record<CreatureStatus, OverlaySymbol>> = {
  stone: 'shield',
  resting: 'pause',
  down: 'pause',
};

/** Draws the health as a number and as a bar with one segment for each point, then the status. */
export function drawCreatureLabel(frame: ObjectFrame, creature: Creature, position: Point): void {
  const { overlay, eye } = frame;
  const { health, maxHealth, status, damage, counterDamage } = creature;
  if (maxHealth === 0) return;
  const depth = getViewDepth(frame, position);
  if (depth < MIN_LABEL_DEPTH || depth > MAX_LABEL_DEPTH || isBehindWall(frame, position)) return;
  const scale = getLabelScale(frame, position);
  const drop = Math.min(LABEL_DROP * scale * depth, MAX_LABEL_DROP);
  const anchor = { x: position.x, y: position.y, z: -drop };
  const textHeight = TEXT_HEIGHT * scale;
  const getHalfWidth = (text: string, height: number): number =>
    (text.length * CHARACTER_ADVANCE * height) / 2;

  const halfWidth = scale * (0.03 + 0.0055 * maxHealth);
  const [halfHeight, border] = [scale * BAR_HALF_HEIGHT, scale * BAR_BORDER];
  const background = { color: BLACK, opacity: 0.85 };
  overlay.addSymbol('solid', anchor, [0, 0, halfWidth + border, halfHeight + border], background);
  const segmentWidth = (2 * halfWidth) / maxHealth;
  const gap = scale > 0.95 ? 0.0018 : 0;
  for (let index = 0; index < maxHealth; index++) {
    const color = index >= health ? LOST_HEALTH : status === 'stone' ? INERT_HEALTH : DANGER;
    const x = (index + 0.5) * segmentWidth - halfWidth;
    overlay.addSymbol('solid', anchor, [x, 0, segmentWidth / 2 - gap, halfHeight], { color });
  }
  const margin = halfWidth + 3 * border;
  const healthText = `${health}`;
  const healthX = -margin - getHalfWidth(healthText, textHeight);
  overlay.addText(healthText, anchor, [healthX, 0], textHeight, { color: WHITE });

  const addStatusText = (text: string, height: number, color: Rgb, left = margin): void =>
    overlay.addText(text, anchor, [left + getHalfWidth(text, height), 0], height, { color });
  const symbolRect = [margin + textHeight / 2, 0, textHeight / 2, textHeight / 2] as const;
  const statusSymbol = STATUS_SYMBOLS[status];
  if (status === 'winding-up') addStatusText(`!${damage}`, 1.6 * textHeight, WARNING);
  else if (counterDamage > 0 && getDistance(eye, position) < MAX_COUNTER_DISTANCE) {
    overlay.addSymbol('counter', anchor, symbolRect, { color: WARNING });
    addStatusText(`${counterDamage}`, textHeight, WARNING, margin + textHeight);
  } else if (status === 'asleep') addStatusText('Z', textHeight, STEEL);
  else if (statusSymbol) overlay.addSymbol(statusSymbol, anchor, symbolRect, { color: STEEL });
}
