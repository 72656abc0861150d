import { DIRECTIONS, type Point } from '../../core/grid/direction.ts';
import {
  type CellLayout,
  type CellSpace,
  isRibLine,
  NEIGHBOR_OFFSETS,
} from '../layout/cell-layout.ts';
import { getStraightDoorFacing } from '../layout/door-leaves.ts';
import { type CellMeshOptions, isFloorOpen } from './construction.ts';
import { createPatch, type LodPair, type Patch, type SidePatches } from './patch.ts';
import { buildPitFloor } from './pit-floor.ts';

/** The modular parts of a passage or of a hall. */
export interface SpaceParts {
  /** The part of a wall that a niche replaces, from the floor to `wallFaceHeight`. */
  readonly wallFace: LodPair;
  readonly wallFaceHeight: number;
  /** The rest of a wall. In a passage it includes the ceiling on its side of the diagonals. */
  readonly wallSurround: LodPair;
  /** A passage's side that has no wall, or a hall's side by which a passage enters it. */
  readonly opening: LodPair;
  /** The quarter of a post that lies in the corner to the right of a side. */
  readonly post: LodPair;
}

export interface CellContext extends CellMeshOptions {
  readonly layout: CellLayout;
  readonly cell: Point;
  /** One for each of `NEIGHBOR_OFFSETS`. */
  readonly neighborSpaces: readonly CellSpace[];
}

/** The parts of a construction that follows the grid. */
export interface ModularKit {
  readonly passage: SpaceParts;
  readonly hall: SpaceParts;
  /** Across the center of a straight passage. */
  readonly doorFrame: LodPair;
  /** Includes the cell's quarter of a column. */
  buildHallCeiling(context: CellContext): readonly Patch[];
  /** Builds a floor that has no hole. */
  buildFloor(context: CellContext): readonly Patch[];
}

/**
 * Assembles one open cell from `kit`. A wall is a tall prism and a floor a low one, but only their
 * faces toward open space are built. Every cell has a ceiling.
 */
export function buildModularCell(
  kit: ModularKit,
  layout: CellLayout,
  cell: Point,
  options: CellMeshOptions,
): Patch[] {
  const { lod, floor, getWallFixture } = options;
  const neighborSpaces = getNeighborSpaces(layout, cell);
  const context = { ...options, layout, cell, neighborSpaces };
  const isHall = layout.getSpace(cell.x, cell.y) === 'hall';
  const parts = isHall ? kit.hall : kit.passage;
  const patches: Patch[] = [];
  const addPart = (side: number, part: SidePatches): void => {
    patches.push(...(part[side] ?? []));
  };

  for (let side = 0; side < 4; side++) {
    if (neighborSpaces[side] === 'rock') {
      addPart(
        side,
        getWallFixture(side)?.getNicheWall?.(parts.wallFaceHeight) ?? parts.wallFace[lod],
      );
      addPart(side, parts.wallSurround[lod]);
    } else if (!isHall || neighborSpaces[side] === 'passage') addPart(side, parts.opening[lod]);
    const aroundCorner = [side, (side + 1) % 4, side + 4];
    if (!isHall || aroundCorner.some((i) => neighborSpaces[i] !== 'hall'))
      addPart(side, parts.post[lod]);
  }
  if (isHall) patches.push(...kit.buildHallCeiling(context));
  const doorFacing =
    layout.getTile(cell.x, cell.y).startsWith('door') && getStraightDoorFacing(layout, cell);
  if (doorFacing) addPart(DIRECTIONS.indexOf(doorFacing), kit.doorFrame[lod]);
  patches.push(...(isFloorOpen(floor) ? buildPitFloor(floor) : kit.buildFloor(context)));
  return patches;
}

export const getNeighborSpaces = (layout: CellLayout, { x, y }: Point): CellSpace[] =>
  NEIGHBOR_OFFSETS.map((offset) => layout.getSpace(x + offset.x, y + offset.y));

/** Returns the patches of `ribs` for each side of a hall's cell that lies on a rib line. */
export function selectRibs(
  { layout, cell, neighborSpaces }: CellContext,
  ribs: SidePatches,
): Patch[] {
  return [cell.y, cell.x, cell.y - 1, cell.x - 1].flatMap((line, side) =>
    neighborSpaces[side] === 'hall' && isRibLine(layout, line) ? (ribs[side] ?? []) : [],
  );
}

/** Caches `build` for each combination of neighbours for which `isWall` is true. */
export function memoizeByWalls<T>(
  isWall: (space: CellSpace) => boolean,
  build: (walls: readonly Point[]) => T,
): (neighborSpaces: readonly CellSpace[]) => T {
  const cache: T[] = [];
  return (neighborSpaces) => {
    const key = neighborSpaces.reduce((bits, space) => bits * 2 + Number(isWall(space)), 0);
    cache[key] ??= build(NEIGHBOR_OFFSETS.filter((_, i) => isWall(neighborSpaces[i] as CellSpace)));
    return cache[key];
  };
}

/** Whether the point (`x`, `y`) of a cell is on the edge of one of its neighbours `walls`. */
export const isTouchingWall = (walls: readonly Point[], x: number, y: number): boolean =>
  walls.some((wall) => Math.abs(wall.x - x) <= 0.5 && Math.abs(wall.y - y) <= 0.5);

const getFlatFloors = memoizeByWalls(
  (space) => space === 'rock',
  (walls) => {
    const buildFloor = (gridLines: readonly number[]): Patch =>
      createPatch('floor', gridLines, gridLines, (x, y) => ({
        x,
        y,
        z: 0,
        ambientOcclusion: isTouchingWall(walls, x, y) ? 0.58 : 1,
      }));
    const fine = buildFloor([-0.5, 0, 0.5]);
    return { fine, coarse: walls.length > 0 ? fine : buildFloor([-0.5, 0.5]) };
  },
);

export const buildFlatFloor = ({ neighborSpaces, floor }: CellContext): Patch[] => [
  getFlatFloors(neighborSpaces)[floor === 'fine' ? 'fine' : 'coarse'],
];
