import { Vector3 } from 'three';
import type { Decoration, DecorSet } from '../../../assets/decor/decoration.ts';
import type { RoomThemes } from '../../../assets/decor/rooms/room-themes.ts';
import type { Point } from '../../core/grid/direction.ts';
import { getRoomOffset } from '../layout/room-layout.ts';
import type { StaticLight } from '../lighting/baked-light.ts';
import type { CellDecorator } from '../mesh/cell-mesh-cache.ts';
import { isFloorOpen, type WallFixture } from '../mesh/construction.ts';
import { createLodPair, createSidePatches, type LodPair, type Patch } from '../mesh/patch.ts';
import type { LoadedModel } from '../models/load-model.ts';
import { createShaftDecor } from '../terrain/shaft-decor.ts';
import { createNicheFixture } from './niche-wall.ts';
import { buildPropPatch, buildQuadPatch, toCellSpace } from './ornament-patches.ts';
import { selectFurniture } from './rooms/select-furniture.ts';
import { hasDiagonalPaving, type OrnamentPlacement, selectOrnaments } from './select-ornaments.ts';

/** The patches of an ornament, for each side of a cell. */
interface OrnamentGeometry {
  readonly patches: LodPair;
  /** Defined if it is on a wall. */
  readonly wallFixture: WallFixture | undefined;
}

type PropModels = ReadonlyMap<string, Pick<LoadedModel, 'near' | 'far'>>;

/** A quad that is closer than this to a wall hangs on it. */
const MAX_WALL_QUAD_OFFSET = 0.05;
const QUARTER_TURN = Math.PI / 2;
const UP = new Vector3(0, 0, 1);

/**
 * Returns a factory of decorators by decor set and depth. Ornament geometry is built on first use.
 */
export function createDecoratorFactory(
  models: PropModels,
): (decorSet: DecorSet, depth: number, roomThemes?: RoomThemes) => CellDecorator {
  const geometryCache = new Map<Decoration, OrnamentGeometry>();
  const getGeometry = (ornament: Decoration): OrnamentGeometry => {
    const geometry = geometryCache.get(ornament) ?? buildOrnamentGeometry(ornament, models);
    geometryCache.set(ornament, geometry);
    return geometry;
  };

  return (decorSet, depth, roomThemes) => (layout, cell, torch, construction) => {
    const furnishing = layout.getFurnishing?.(cell.x, cell.y);
    // The hashes are salted by depth, so a furnished room's seed varies them in its stead.
    const variant = furnishing ? furnishing.seed & 0xffff : depth;
    const placements =
      (furnishing && roomThemes && selectFurniture(roomThemes, furnishing, cell, torch)) ??
      selectOrnaments(layout, cell, torch, decorSet, variant);
    const isDiagonal = hasDiagonalPaving(layout, cell, depth);
    if (placements.length === 0 && !isDiagonal) return undefined;
    const shaft = placements.some(({ ornament }) => ornament.some(({ kind }) => kind === 'shaft'))
      ? createShaftDecor(cell, construction.getCeilingHeight(layout, cell))
      : undefined;
    return {
      staticLights: [
        ...placements.flatMap((placement) => getOrnamentLights(placement, cell)),
        ...(shaft?.staticLights ?? []),
      ],
      getWallFixture: (wallSide) =>
        placements
          .filter(({ side }) => side === wallSide)
          .map(({ ornament }) => getGeometry(ornament).wallFixture)
          .find(Boolean),
      decoratePatches(uncutPatches, options) {
        const { lod, floor } = options;
        const basePatches = shaft?.decoratePatches(uncutPatches, options) ?? uncutPatches;
        const isVisible = ({ vertices }: Patch): boolean =>
          !isFloorOpen(floor) || vertices.some(({ z }) => z > 0.01);
        const ornamentPatches = placements.flatMap(
          ({ ornament, side }) => getGeometry(ornament).patches[lod][side] ?? [],
        );
        return [
          ...(isDiagonal ? basePatches.map((patch) => rotatePavingUvs(patch, cell)) : basePatches),
          ...ornamentPatches.filter(isVisible),
        ];
      },
    };
  };
}

function buildOrnamentGeometry(ornament: Decoration, models: PropModels): OrnamentGeometry {
  const buildPartPatches = (part: Decoration[number], isNear: boolean): Patch[] => {
    if (part.kind === 'quad') return [buildQuadPatch(part)];
    if (part.kind !== 'model') return [];
    const model = models.get(part.prop)?.[isNear ? 'near' : 'far'];
    return model ? [buildPropPatch(part, model)] : [];
  };
  const niche = ornament.find((part) => part.kind === 'niche');
  const isOnWall = ornament.some(
    (part) => part.kind === 'quad' && part.position[2] < MAX_WALL_QUAD_OFFSET,
  );
  return {
    patches: createLodPair((isNear) =>
      createSidePatches(...ornament.flatMap((part) => buildPartPatches(part, isNear))),
    ),
    wallFixture: niche ? createNicheFixture(niche) : isOnWall ? {} : undefined,
  };
}

function getOrnamentLights({ ornament, side }: OrnamentPlacement, cell: Point): StaticLight[] {
  return ornament.flatMap((part) => {
    if (part.kind !== 'light') return [];
    const { x, y, z } = toCellSpace(new Vector3(...part.position)).applyAxisAngle(
      UP,
      -side * QUARTER_TURN,
    );
    return { x: cell.x + x, y: cell.y + y, z, color: part.color, range: part.range };
  });
}

/** Rotates the floor texture by 45° about the room's center. */
function rotatePavingUvs(patch: Patch, cell: Point): Patch {
  // A floor with its own texture coordinates is not paving.
  if (patch.layer !== 'floor' || patch.vertices[0]?.u !== undefined) return patch;
  const vertices = patch.vertices.map((vertex) => {
    const x = getRoomOffset(cell.x) + vertex.x;
    const y = getRoomOffset(cell.y) + vertex.y;
    return { ...vertex, u: 0.4 * (x + y), v: 0.4 * (y - x) };
  });
  return { ...patch, vertices };
}
