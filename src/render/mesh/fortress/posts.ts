import { COLUMN_RADIUS, HALL_WALL_HEIGHT, VAULT_BASE_HEIGHT } from '../../layout/dimensions.ts';
import { buildMolding } from '../molding.ts';
import { createLodPair, createSidePatches, type LodPair, type Patch } from '../patch.ts';
import { buildShaft, buildSquareMolding, buildSquareShaft, createRoundPath } from '../shafts.ts';

const CAPITAL_OVERHANG = 0.042;
const CAPITAL_HEIGHT = 0.145;

/** Builds a square post from `bottom` to `top`, including its carved capital. */
function buildSquarePost(radius: number, bottom: number, top: number, isNear: boolean): Patch[] {
  const shaftTop = top - CAPITAL_HEIGHT;
  const capitalRadius = radius + CAPITAL_OVERHANG;
  if (!isNear) {
    return [
      ...buildSquareMolding('frieze', [
        [capitalRadius, top, 1],
        [radius, shaftTop, 0.9],
      ]),
      ...buildSquareShaft([
        [radius, shaftTop, 0.9],
        [radius, bottom, 0.86],
      ]),
    ];
  }
  return [
    ...buildSquareMolding('plain', [
      [capitalRadius, top, 1],
      [capitalRadius, top - 0.032, 1],
      [capitalRadius - 0.018, top - 0.042, 0.5],
    ]),
    ...buildSquareMolding('frieze', [
      [capitalRadius - 0.018, top - 0.042, 0.75],
      [radius + 0.008, shaftTop + 0.008, 1],
      [radius, shaftTop, 0.7],
    ]),
    ...buildSquareShaft([
      [radius, shaftTop, 0.75],
      [radius, (shaftTop + bottom) / 2, 1],
      [radius, bottom, 0.7],
    ]),
  ];
}

const POST_RADIUS = 0.08;
const POST_BASE = buildSquareMolding('plain', [
  [POST_RADIUS, 0.165, 0.9],
  [0.108, 0.13, 1],
  [0.108, -0.02, 0.42],
]);

export const buildPassagePost = (isNear: boolean): Patch[] => [
  ...POST_BASE,
  ...buildSquarePost(POST_RADIUS, 0.165, VAULT_BASE_HEIGHT + 0.004, isNear),
];

export const buildHallPost = (isNear: boolean): Patch[] => [
  ...buildPassagePost(isNear),
  ...buildSquarePost(0.066, VAULT_BASE_HEIGHT, HALL_WALL_HEIGHT + 0.035, false),
];

/** Half the width of the slab on top of a column, which supports the vault. */
export const COLUMN_SLAB_HALF_WIDTH = 0.27;

export const COLUMN: LodPair = createLodPair((isNear) => {
  const roundPath = createRoundPath(isNear ? 3 : 2);
  const [radius, shaftTop, top] = [
    COLUMN_RADIUS,
    HALL_WALL_HEIGHT - 0.26,
    HALL_WALL_HEIGHT + 0.004,
  ];
  const heights = isNear ? [shaftTop, 1, 0.72, 0.45, 0.2] : [shaftTop, 0.72, 0.2];
  return createSidePatches(
    ...buildSquareMolding('plain', [
      [COLUMN_SLAB_HALF_WIDTH, top, 1],
      [COLUMN_SLAB_HALF_WIDTH, top - 0.07, 0.95],
      [0.1, top - 0.08, 0.5],
    ]),
    buildMolding(
      'frieze',
      [
        [0.23, top - 0.07, 0.7],
        [radius, shaftTop, 1],
      ],
      roundPath,
    ),
    buildShaft(
      heights.map((z) => [radius, z, 1]),
      roundPath,
      0,
      1,
    ),
    buildMolding(
      'plain',
      [
        [radius, 0.2, 0.8],
        [0.2, 0.14, 1],
        [0.21, -0.02, 0.45],
      ],
      roundPath,
    ),
  );
});
