import type { Point } from '../../../core/grid/direction.ts';
import { HALL_HEIGHT, HALL_WALL_HEIGHT } from '../../layout/dimensions.ts';
import { getTrimU, getTrimV } from '../molding.ts';
import {
  type ControlPoint,
  createPatch,
  createSidePatches,
  type Patch,
  rotatePatch,
  subdivideRange,
} from '../patch.ts';
import { WALL_TEXTURE_HEIGHT } from '../walls.ts';
import { COLUMN_SLAB_HALF_WIDTH } from './posts.ts';

// A hall's ceiling curves up from every wall and column, and is flat one cell away from them. Each
// cell's part therefore depends only on its neighbours, and rows of columns form groin vaults.

const VAULT_RISE = HALL_HEIGHT - HALL_WALL_HEIGHT;
const RIB_HALF_WIDTH = 0.1;
const RIB_DEPTH = 0.13;
/** Scales `RIB_DEPTH` for a wall's rib, and for a column's rib where the two join. */
const CEILING_RIB_SCALE = 1.2;

/** A point of the ceiling over a cell's north side. `inward` is the ceiling's normal there. */
interface RibPoint {
  readonly x: number;
  readonly z: number;
  readonly inward: readonly [x: number, z: number];
  readonly blockOffset: number;
}

/** Builds this cell's half of the rib along its north side. `points` run from west to east. */
function buildHalfRib(points: readonly RibPoint[]): Patch[] {
  const innerY = 0.5 - RIB_HALF_WIDTH;
  const buildStrip = (
    name: 'arch' | 'plain',
    ...edges: (readonly [number, number, number, number])[]
  ) =>
    createPatch(
      'trim',
      edges,
      points,
      ([y, depth, fraction, ambientOcclusion], { x, z, inward, blockOffset }) => ({
        x: x + depth * inward[0],
        y,
        z: z + depth * inward[1],
        u: getTrimU(name, fraction),
        v: getTrimV(blockOffset),
        ambientOcclusion,
      }),
    );
  return [
    buildStrip('arch', [innerY, -0.04, 0, 0.7], [innerY, RIB_DEPTH, 1, 1]),
    buildStrip('plain', [innerY, RIB_DEPTH, 0, 0.82], [0.5, RIB_DEPTH, 0.5, 0.68]),
  ];
}

const getGridLines = (walls: readonly Point[]): number[] =>
  subdivideRange(-0.5, 0.5, walls.length > 0 ? 3 : 1);

/**
 * Builds the ceiling of a cell with no column. `walls` are the offsets of its non-hall neighbours.
 */
export function buildHallCeiling(walls: readonly Point[]): Patch[] {
  const gridLines = getGridLines(walls);
  const getControlPoint = (x: number, y: number): ControlPoint => {
    const z = getHallCeilingHeight(walls, x, y);
    const getUvShift = (dx: number, dy: number): number =>
      0.6 *
      (HALL_HEIGHT -
        getHallCeilingHeight(
          walls.filter((wall) => wall.x === dx && wall.y === dy),
          x,
          y,
        ));
    const uvOffset = {
      x: getUvShift(1, 0) - getUvShift(-1, 0),
      y: getUvShift(0, 1) - getUvShift(0, -1),
    };
    return { x, y, z, uvOffset, ambientOcclusion: z > HALL_WALL_HEIGHT ? 0.85 : 0.6 };
  };
  return [createPatch('wall', gridLines, gridLines.toReversed(), getControlPoint)];
}

/** Builds the cell's half of a rib for each of its four sides. */
export function buildHallRibs(walls: readonly Point[]): Patch[][] {
  let rotatedWalls = walls;
  return [0, 1, 2, 3].map((side) => {
    const points = getGridLines(walls).map((x): RibPoint => {
      const z = getHallCeilingHeight(rotatedWalls, x, 0.5);
      // A rib tapers to zero depth at the wall, so that the post's capital hides its end.
      return {
        x,
        z,
        inward: [0, z > HALL_WALL_HEIGHT ? -CEILING_RIB_SCALE : -0.01],
        blockOffset: 6 * (x + 0.5),
      };
    });
    rotatedWalls = rotatedWalls.map(({ x, y }) => ({ x: -y, y: x }));
    return buildHalfRib(points).map((half) => rotatePatch(half, side));
  });
}

export function getHallCeilingHeight(walls: readonly Point[], x: number, y: number): number {
  const getAxisDistance = (from: number, to: number): number =>
    Math.max(Math.abs(to - from) - 0.5, 0);
  const distance = Math.min(
    1,
    ...walls.map((wall) => Math.hypot(getAxisDistance(x, wall.x), getAxisDistance(y, wall.y))),
  );
  return HALL_WALL_HEIGHT + VAULT_RISE * (1 - (1 - distance) ** 2);
}

const VAULT_ANGLES = subdivideRange(0, Math.PI / 2, 4);
/** Keeps the vault's ribs within the slab on top of the column. */
const VAULT_INSET = COLUMN_SLAB_HALF_WIDTH - RIB_DEPTH - 0.01;
const getVaultRadius = (angle: number): number => 1 - (1 - VAULT_INSET) * Math.cos(angle);
const getVaultHeight = (angle: number): number => HALL_WALL_HEIGHT + VAULT_RISE * Math.sin(angle);

/** Reflects a patch across the diagonal through the cell's north-east corner. */
function mirrorPatch({ layer, columnCount, vertices }: Patch): Patch {
  const rows = subdivideRange(
    0,
    vertices.length / columnCount - 1,
    vertices.length / columnCount - 1,
  );
  return createPatch(
    layer,
    subdivideRange(columnCount - 1, 0, columnCount - 1),
    rows,
    (column, row) => {
      const point = vertices[row * columnCount + column] as Patch['vertices'][number];
      return { ...point, x: point.y, y: point.x };
    },
  );
}

const VAULT_PANEL = createPatch('wall', [false, true], VAULT_ANGLES, (isOnDiagonal, angle) => ({
  x: 0.5 - getVaultRadius(angle),
  y: isOnDiagonal ? 0.5 - getVaultRadius(angle) : 0.5,
  z: getVaultHeight(angle),
  v: (HALL_WALL_HEIGHT + angle * VAULT_RISE) / WALL_TEXTURE_HEIGHT,
  ambientOcclusion: isOnDiagonal ? 0.95 : 0.6,
}));

const VAULT_RIB = buildHalfRib(
  VAULT_ANGLES.toReversed().map((angle, i) => ({
    x: 0.5 - getVaultRadius(angle),
    z: getVaultHeight(angle),
    inward: [-Math.cos(angle), i === 0 ? -CEILING_RIB_SCALE : -Math.sin(angle)],
    blockOffset: 2 * i,
  })),
);

/** The ceiling of a cell with a column at its north-east corner: two panels and their ribs. */
export const COLUMN_VAULT = createSidePatches(
  ...[VAULT_PANEL, ...VAULT_RIB].flatMap((patch) => [patch, mirrorPatch(patch)]),
);
