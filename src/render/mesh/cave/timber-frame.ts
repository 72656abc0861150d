import { Vector3 } from 'three';
import type { Triple } from '../../../../assets/math.ts';
import { DIRECTION_OFFSETS, DIRECTIONS, type Point } from '../../../core/grid/direction.ts';
import { type CellLayout, NEIGHBOR_OFFSETS } from '../../layout/cell-layout.ts';
import { getDoorLeaves } from '../../layout/door-leaves.ts';
import { getTrimU, getTrimV, type TrimStrip } from '../molding.ts';
import { createPatch, type Patch, rotatePatch, translatePatch } from '../patch.ts';
import { MAX_PASSAGE_HEIGHT } from './cave-ceiling.ts';
import { WALL_RECESS } from './cave-walls.ts';

const POST_X = 0.5;
const POST_HALF_WIDTH = 0.06;
const LINTEL_HEIGHT = 1.15;
const BLOCK_LENGTH = 0.25;
const NORTH = new Vector3(0, 1, 0);

/** Builds the four long faces of a box whose axis is in the plane y = 0. */
function buildTimber(
  strip: TrimStrip,
  from: Triple,
  to: Triple,
  halfWidth: number,
  halfDepth = halfWidth,
): Patch[] {
  const [start, end] = [new Vector3(...from), new Vector3(...to)];
  const across = NORTH.clone().cross(end.clone().sub(start)).setLength(halfWidth);
  const edges = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ] as const;
  return edges.slice(1).map((edge, i) =>
    createPatch('trim', [edges[i] ?? edge, edge], [start, end], (column, center) => ({
      ...center
        .clone()
        .addScaledVector(across, column[0])
        .addScaledVector(NORTH, column[1] * halfDepth),
      u: getTrimU(strip, Number(column === edge)),
      v: getTrimV(center.distanceTo(start) / BLOCK_LENGTH + i),
      ambientOcclusion: center.z < 0 ? 0.6 : 0.95,
    })),
  );
}

/** Builds a post and its brace. `hasRock` adds the boards that close the hollow beside it. */
const buildJamb = (side: number, hasRock: boolean): Patch[] => [
  ...buildTimber(
    'arch',
    [side * POST_X, 0, -0.06],
    [side * POST_X, 0, LINTEL_HEIGHT],
    POST_HALF_WIDTH,
    0.07,
  ),
  ...buildTimber('arch', [side * POST_X, 0, 0.88], [side * 0.24, 0, LINTEL_HEIGHT], 0.055, 0.055),
  ...(hasRock
    ? buildTimber(
        'frieze',
        [side * (POST_X + WALL_RECESS / 2), 0, -0.06],
        [side * (POST_X + WALL_RECESS / 2), 0, MAX_PASSAGE_HEIGHT],
        WALL_RECESS / 2,
        0.03,
      )
    : []),
];

const HEAD = [
  ...buildTimber(
    'arch',
    [-0.58, 0, LINTEL_HEIGHT],
    [0.58, 0, LINTEL_HEIGHT],
    POST_HALF_WIDTH,
    0.08,
  ),
  ...[1.3, 1.5].flatMap((z) => buildTimber('frieze', [-POST_X, 0, z], [POST_X, 0, z], 0.1, 0.045)),
];

/** Builds a frame of timbers around each leaf of the door in `cell`. */
export function buildTimberFrames(layout: CellLayout, cell: Point): Patch[] {
  return getDoorLeaves(layout, cell).flatMap(({ x, y, facing }) => {
    const side = DIRECTIONS.indexOf(facing);
    const hasRock = (turns: number): boolean => {
      const offset = NEIGHBOR_OFFSETS[(side + turns) % 4] as Point;
      return layout.getSpace(cell.x + offset.x, cell.y + offset.y) === 'rock';
    };
    const distance =
      (x - cell.x) * DIRECTION_OFFSETS[facing].x + (y - cell.y) * DIRECTION_OFFSETS[facing].y;
    return [...HEAD, ...buildJamb(1, hasRock(1)), ...buildJamb(-1, hasRock(3))].map((patch) =>
      rotatePatch(translatePatch(patch, 0, distance === 0 ? 0 : 0.5), side),
    );
  });
}
