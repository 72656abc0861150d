import type { Point } from '../../../core/grid/direction.ts';
import { type CellLayout, NEIGHBOR_OFFSETS } from '../../layout/cell-layout.ts';
import type { CellMeshOptions, Construction } from '../construction.ts';
import { getNeighborSpaces } from '../mesh-builder.ts';
import type { Patch } from '../patch.ts';
import { buildCaveCeiling, getCenterHeight, MAX_PASSAGE_HEIGHT } from './cave-ceiling.ts';
import { createCaveCell } from './cave-corners.ts';
import { buildCaveFloor } from './cave-floor.ts';
import { buildCaveWall, createWallColumns, WALL_RECESS } from './cave-walls.ts';
import { buildPillar, buildStalactites, buildWallDeposits } from './speleothems.ts';
import { buildTimberFrames } from './timber-frame.ts';

/** Natural rock, displaced by noise. Its shell is the same at both levels of detail. */
export const CAVE: Construction = {
  passageHeight: MAX_PASSAGE_HEIGHT,
  wallRecess: WALL_RECESS,
  getCeilingHeight: (layout, cell) => getCenterHeight(createCaveCell(layout, cell)),
  buildCell,
  buildFalseWall,
};

function buildCell(
  layout: CellLayout,
  cell: Point,
  { lod, floor, getWallFixture }: CellMeshOptions,
): Patch[] {
  const cave = createCaveCell(layout, cell);
  const isNear = lod === 'near';
  const hasDoor = layout.getTile(cell.x, cell.y).startsWith('door');
  const walls = getNeighborSpaces(layout, cell)
    .slice(0, 4)
    .map((space, side) =>
      space === 'rock' ? createWallColumns(cave, side, !!getWallFixture(side)) : undefined,
    );
  const ceiling = buildCaveCeiling(cave, walls);
  const hasDeposits = !hasDoor && floor !== 'omitted';
  return [
    ...(hasDoor ? buildTimberFrames(layout, cell) : []),
    ...(hasDoor || layout.isCeilingOpen?.(cell.x, cell.y)
      ? []
      : buildStalactites(cave, ceiling, isNear)),
    ...buildPillar(cave, isNear),
    ...walls.flatMap((columns, side) =>
      columns
        ? [
            ...(hasDeposits && !getWallFixture(side)
              ? buildWallDeposits(cave, columns, isNear)
              : []),
            buildCaveWall(cave, side, columns),
          ]
        : [],
    ),
    ceiling,
    ...buildCaveFloor(cave, walls, floor),
  ];
}

/** Builds the wall as it was before the passage was found, up to the passage's height. */
function buildFalseWall(layout: CellLayout, cell: Point, side: number): Patch[] {
  const offset = NEIGHBOR_OFFSETS[side] as Point;
  const getSpace: CellLayout['getSpace'] = (x, y) =>
    x === cell.x + offset.x && y === cell.y + offset.y ? 'rock' : layout.getSpace(x, y);
  const cave = createCaveCell({ ...layout, getSpace }, cell);
  const wall = buildCaveWall(cave, side, createWallColumns(cave, side, false));
  const vertices = wall.vertices.map((vertex) => ({
    ...vertex,
    z: Math.min(vertex.z, MAX_PASSAGE_HEIGHT),
  }));
  return [{ ...wall, vertices }];
}
