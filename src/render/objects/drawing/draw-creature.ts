import { MathUtils } from 'three';
import type { Rgb } from '../../../../assets/lighting-presets.ts';
import { MONSTER_TRANSFORMS } from '../../../../assets/theme/adventure.ts';
import { getDistance } from '../../../core/grid/direction.ts';
import type { Monster } from '../../../core/world/entity-kinds.ts';
import { movePoint } from '../../animation/motion.ts';
import { getParabolicPulse } from '../../animation/parabolic-pulse.ts';
import { BLACK, GOLD, SILK } from '../../effects/colors.ts';
import { drawSparkles } from '../../effects/looping-particles.ts';
import { getModelLight, getPhase, MAX_IDLE_OFFSET_SECONDS } from '../../entities/draw-entity.ts';
import type { BuiltCell } from '../../mesh/cell-mesh-cache.ts';
import { createSpriteTransform, drawAtlasSprite } from '../../sprites/atlas-sprite.ts';
import { getWadingDepth } from '../../terrain/wading-depth.ts';
import type { PresentedObject } from '../state/presented-object.ts';
import { drawCreatureLabel } from './draw-creature-label.ts';
import { getWarningPulse } from './draw-markers.ts';
import type { ObjectFrame } from './object-frame.ts';

/** A nearer creature is around the eye, as when it swaps squares with the player. */
const MIN_DISTANCE = 0.5;
const KNOCKBACK_DISTANCE = 0.14;
/** Added to the light at a distance, where a dark monster would not be noticed. */
const FILL_LIGHT = 0.5;
const HURT_TINT: Rgb = [1.5, 0.3, 0.2];
const WIND_UP_TINT: Rgb = [0.9, 0.16, 0];

export function drawCreature(frame: ObjectFrame, cell: BuiltCell, object: PresentedObject): void {
  const { models, sprites, eye, seconds } = frame;
  const { id, kind, creature } = object.state;
  const appearance = frame.assets.appearances[kind];
  const eyeDistance = getDistance(eye, object);
  const { exit, recoil, recoilHeading } = object;
  if (!appearance || !creature || (eyeDistance < MIN_DISTANCE && !exit)) return;
  const { corridorScale, yawOffset } = MONSTER_TRANSFORMS[kind as Monster];
  const { status } = creature;
  const exitProgress = exit?.progress.value ?? 0;
  const scale =
    corridorScale * object.scale.value * (exit?.style === 'shrink' ? 1 - exitProgress : 1);
  if (scale === 0) return;

  const knockback = KNOCKBACK_DISTANCE * getParabolicPulse(Math.sqrt(1 - recoil.value));
  const { x, y } = recoilHeading ? movePoint(object, recoilHeading, knockback) : object;
  const phase = getPhase(id);
  const windUpGlow = status === 'winding-up' && !exit ? 0.4 + 0.6 * getWarningPulse(seconds) : 0;
  const ambientLight = getModelLight(frame, cell, eyeDistance);
  const fill = FILL_LIGHT * MathUtils.smoothstep(eyeDistance, 1, 5);
  const getLightChannel = (channel: 0 | 1 | 2): number =>
    fill +
    ambientLight[channel] +
    recoil.value * HURT_TINT[channel] +
    windUpGlow * WIND_UP_TINT[channel];
  const isStill = status === 'stone' || status === 'webbed';
  models.drawModel(appearance.modelUrl, {
    ...{ x, y, z: object.height - getWadingDepth(frame.state, object) },
    facing: object.yaw.value + yawOffset,
    scale,
    light: [getLightChannel(0), getLightChannel(1), getLightChannel(2)],
    viewState: {
      eye,
      seconds: isStill ? 0 : seconds + MAX_IDLE_OFFSET_SECONDS * phase,
      clipState: object.clipState,
    },
  });
  const shadowStrength = exit?.style === 'fall' ? 0 : 0.8 * (1 - exitProgress);
  sprites.addSprite(
    'shadow',
    { x, y, z: 0.004 },
    appearance.shadowRadius * scale,
    BLACK,
    shadowStrength,
  );
  if (exit) return;
  sprites.addSprite('sheen', { x, y, z: 0.008 }, 0.6, WIND_UP_TINT, windUpGlow);

  const centerHeight = (appearance.centerHeight ?? 0.5) * corridorScale;
  // In front of the body, which would otherwise hide these sprites.
  const fraction = 0.36 / eyeDistance;
  const front = { x: MathUtils.lerp(x, eye.x, fraction), y: MathUtils.lerp(y, eye.y, fraction) };
  if (status === 'webbed') {
    const transform = createSpriteTransform(0.12 + 0.5 * centerHeight);
    const style = { color: SILK, heat: 1.1, density: 1.4 };
    drawAtlasSprite(frame, 'web', { ...front, z: centerHeight }, transform, style);
  }
  if (creature.carriedKinds.length > 0)
    drawSparkles(frame, { ...front, z: 0.6 * centerHeight }, GOLD, phase);
  drawCreatureLabel(frame, creature, object);
}
