import { MathUtils } from 'three';
import type { EntityAppearance } from '../../../assets/entity-appearance.ts';
import type { Rgb } from '../../../assets/lighting-presets.ts';
import { getDistance, type Point } from '../../core/grid/direction.ts';
import type { Entity, EntityId } from '../../core/world/entity.ts';
import { BLACK } from '../effects/colors.ts';
import { drawSparkles } from '../effects/looping-particles.ts';
import { hashCell } from '../layout/cell-layout.ts';
import { EYE_HEIGHT } from '../layout/dimensions.ts';
import type { BuiltCell } from '../mesh/cell-mesh-cache.ts';
import { drawBeacon } from './draw-beacon.ts';
import { type FrameContext, getAmbientLight } from './frame-context.ts';

/** An entity beyond this distance is in another chamber. */
const FAR_LOD_DISTANCE = 3.4;
/** Added to the light on an entity with a glint, so that it is visible in the dark. */
const GLINT_LIGHT = 0.2;
/** Added beyond the range of the player's torch, where a model would otherwise be a silhouette. */
const FILL_LIGHT = 0.6;
export const MAX_IDLE_OFFSET_SECONDS = 10;

export function getAppearance(
  { state, assets }: Pick<FrameContext, 'state' | 'assets'>,
  cell: Point,
): EntityAppearance | undefined {
  const entityKind = state.getEntity(cell)?.kind;
  return entityKind && assets.appearances[entityKind];
}

/** Returns a constant from 0 to 1 for each `id`, so that entities idle out of phase. */
export function getPhase(id: EntityId): number {
  let hash = 0;
  for (let i = 0; i < id.length; i++) hash = Math.imul(hash, 31) + id.charCodeAt(i);
  return hashCell({ x: hash, y: 0 }, 3);
}

/** Returns the baked light of `cell`, plus the fill light for a model at `eyeDistance`. */
export function getModelLight(frame: FrameContext, cell: BuiltCell, eyeDistance: number): Rgb {
  const [r, g, b] = getAmbientLight(frame, cell);
  const fill = FILL_LIGHT * MathUtils.smoothstep(eyeDistance, 1.4, FAR_LOD_DISTANCE);
  return [r + fill, g + 0.85 * fill, b + 0.7 * fill];
}

export function drawEntity(frame: FrameContext, cell: BuiltCell, { id, kind }: Entity): void {
  const appearance = frame.assets.appearances[kind];
  if (!appearance) return;
  const { state, models, sprites, eye, seconds } = frame;
  const { modelUrl, orientationMode, glintColor, aura } = appearance;
  const { clipState, sinkProgress, knockback, tint } = state.entities.get(id);
  const x = cell.x + knockback * Math.sin(state.cameraPose.yaw);
  const y = cell.y + knockback * Math.cos(state.cameraPose.yaw);
  const eyeDistance = getDistance(eye, { x, y });
  const isFlat = appearance.floorHole || appearance.northGateUrl;
  if (!isFlat && eyeDistance < state.layout.minEntityDistance) return;

  const phase = getPhase(id);
  const { centerHeight: height = 0.1, restHeight = 0, supportUrl } = appearance;
  const yawToEye = Math.atan2(eye.x - x, eye.y - y);
  const facing = {
    still: Math.PI,
    facing: state.cameraPose.yaw + Math.PI,
    watching: yawToEye,
  }[orientationMode];

  const ambientLight = getModelLight(frame, cell, eyeDistance);
  const getLightChannel = (channel: 0 | 1 | 2): number =>
    ambientLight[channel] + GLINT_LIGHT * (glintColor?.[channel] ?? 0) + tint[channel];
  const light: Rgb = [getLightChannel(0), getLightChannel(1), getLightChannel(2)];
  const isFar = eyeDistance > FAR_LOD_DISTANCE;
  const viewState = {
    eye: { ...eye, z: EYE_HEIGHT + state.cameraPose.heightOffset },
    seconds: seconds + MAX_IDLE_OFFSET_SECONDS * phase,
    clipState,
  };
  const z = restHeight - 2 * height * sinkProgress;
  models.drawModel(modelUrl, { x, y, z, facing, light, viewState });
  if (supportUrl)
    models.drawModel(supportUrl, {
      x,
      y,
      z: 0,
      facing: 0,
      light: ambientLight,
      viewState,
    });

  const floor = { x, y, z: 0.004 };
  if (appearance.shadowRadius > 0)
    sprites.addSprite('shadow', floor, appearance.shadowRadius, BLACK, 0.8 * (1 - sinkProgress));
  if (glintColor) drawSparkles(frame, { x, y, z: height }, glintColor, phase);
  if (appearance.beaconColor) drawBeacon(frame, floor, appearance.beaconColor);
  // A vortex is its entity's main shape, so it is the only aura drawn from another chamber.
  if (aura && (!isFar || aura === 'vortex')) frame.auras?.[aura](frame, { x, y, z: height });
}
