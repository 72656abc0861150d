import { getDistance } from '../../core/grid/direction.ts';
import { BLACK } from '../effects/colors.ts';
import { getModelLight, getPhase } from '../entities/draw-entity.ts';
import type { BuiltCell } from '../mesh/cell-mesh-cache.ts';
import { drawFlames } from '../objects/drawing/draw-mechanism.ts';
import { drawParts } from '../objects/drawing/draw-parts.ts';
import type { ObjectFrame } from '../objects/drawing/object-frame.ts';
import type { PresentedObject } from '../objects/state/presented-object.ts';
import { WATER_LEVEL } from './liquid-surface.ts';
import { getSceneryAppearance, placeScenery } from './scenery-placement.ts';

/** Limits the fill light that keeps a distant mechanism legible, which would flatten a set piece. */
const MAX_FILL_DISTANCE = 2;
const SHADOW_RADIUS = 0.66;

export function drawScenery(frame: ObjectFrame, cell: BuiltCell, { state }: PresentedObject): void {
  const appearance = getSceneryAppearance(state);
  if (!appearance?.modelUrl) return;
  const { layout, cells } = frame.state;
  const placement = {
    ...placeScenery(appearance, state, cell, cells.construction.getCeilingHeight(layout, cell)),
    light: getModelLight(frame, cell, Math.min(getDistance(frame.eye, cell), MAX_FILL_DISTANCE)),
  };
  const isInWater = !appearance.isHanging && layout.isFloorOmitted?.(cell.x, cell.y);
  if (isInWater) placement.z = WATER_LEVEL - 0.01;
  drawParts(frame, [{ modelUrl: appearance.modelUrl }], placement);
  drawFlames(frame, appearance, placement, getPhase(state.id));
  if (!appearance.isHanging && !isInWater)
    frame.sprites.addSprite(
      'shadow',
      { ...placement, z: 0.004 },
      SHADOW_RADIUS * placement.scale,
      BLACK,
      0.7,
    );
}
