// The part of a level's layout that its grounds and set pieces decide.

import type { Point } from '../../core/grid/direction.ts';
import type { Ground } from '../../core/world/ground.ts';
import type { WorldObject } from '../../core/world/world-object.ts';
import type { CellDecor, TerrainLayout } from '../mesh/cell-mesh-cache.ts';
import { toWorldPoint } from '../objects/drawing/draw-parts.ts';
import { createGroundDecor } from './ground-decor.ts';
import { getSceneryAppearance, placeScenery } from './scenery-placement.ts';
import { buildWaterCurtain, createShaftDecor, SHAFT_DEPTH } from './shaft-decor.ts';

interface TerrainSource {
  getGround(x: number, y: number): Ground | undefined;
  getObjects(x: number, y: number): readonly WorldObject[];
}

export function createTerrainLayout({
  getGround,
  getObjects,
}: TerrainSource): Pick<TerrainLayout, 'isFloorOmitted' | 'isCeilingOpen' | 'getTerrainDecor'> {
  const isCeilingOpen = (x: number, y: number): boolean =>
    getObjects(x, y).some((object) => getSceneryAppearance(object)?.opensCeiling);
  return {
    isFloorOmitted: (x, y) => getGround(x, y) !== undefined,
    isCeilingOpen,
    getTerrainDecor(cell, getCeilingHeight) {
      const { x, y } = cell;
      const ground = getGround(x, y);
      const decor = getObjects(x, y).flatMap(
        (object) => createSceneryDecor(object, cell, getCeilingHeight) ?? [],
      );
      if (isCeilingOpen(x, y)) decor.push(createShaftDecor(cell, getCeilingHeight()));
      if (ground)
        decor.push(
          createGroundDecor(ground, cell, (dx, dy) => getGround(x + dx, y + dy) === ground),
        );
      return decor;
    },
  };
}

function createSceneryDecor(
  object: WorldObject,
  cell: Point,
  getCeilingHeight: () => number,
): CellDecor | undefined {
  const appearance = getSceneryAppearance(object);
  if (!appearance) return undefined;
  const { light, curtains = [] } = appearance;
  const ceilingHeight = getCeilingHeight();
  const placement = placeScenery(appearance, object, cell, ceilingHeight);
  return {
    staticLights: light ? [{ ...light, ...toWorldPoint(placement, light.position) }] : [],
    decoratePatches: (basePatches) => [
      ...basePatches,
      ...curtains.map((curtain) =>
        buildWaterCurtain(curtain, placement.scale, ceilingHeight + SHAFT_DEPTH),
      ),
    ],
  };
}
