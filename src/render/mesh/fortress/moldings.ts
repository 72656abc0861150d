import { HALL_WALL_HEIGHT, VAULT_BASE_HEIGHT } from '../../layout/dimensions.ts';
import type { MoldingProfile } from '../molding.ts';
import { createPatch, type Patch, subdivideRange } from '../patch.ts';
import { buildWallMolding, WALL_OVERLAP, WALL_TEXTURE_HEIGHT } from '../walls.ts';

export const PLINTH_TOP = 0.105;

function buildCornice(top: number, height: number, isNear: boolean): Patch {
  const [topPoint, bottom] = [[0.3 * height, top, 1] as const, top - 1.06 * height];
  const nearProfile: MoldingProfile = [
    topPoint,
    [0.12 * height, top - height, 0.95],
    [-0.002, bottom, 0.4],
  ];
  return buildWallMolding('frieze', nearProfile, [topPoint, [-0.002, bottom, 0.9]], isNear);
}

function buildPlinth(isNear: boolean): Patch {
  const [top, bottom] = [
    [-0.002, PLINTH_TOP + 0.008, 0.9],
    [0.03, -WALL_OVERLAP, 0.4],
  ] as const;
  return buildWallMolding('plain', [top, [0.03, 0.085, 0.95], bottom], [top, bottom], isNear);
}

const buildHallCornice = (isNear: boolean): Patch =>
  buildCornice(HALL_WALL_HEIGHT + 0.06, 0.17, isNear);

export const buildPassageMoldings = (isNear: boolean): Patch[] => [
  buildPlinth(isNear),
  buildCornice(VAULT_BASE_HEIGHT + 0.045, 0.085, isNear),
];

export const buildHallMoldings = (isNear: boolean): Patch[] => [
  buildHallCornice(isNear),
  buildPlinth(isNear),
];

/** The wall of a hall above the arch by which a passage enters it. */
export const buildWallAboveArch = (): Patch[] => [
  buildHallCornice(true),
  createPatch('wall', subdivideRange(Math.PI, 0, 4), [false, true], (angle, isTop) => {
    const z = isTop ? HALL_WALL_HEIGHT - 0.1 : VAULT_BASE_HEIGHT + 0.5 * Math.sin(angle);
    return {
      x: 0.5 * Math.cos(angle),
      y: 0.5,
      z,
      v: z / WALL_TEXTURE_HEIGHT,
      ambientOcclusion: 0.68,
    };
  }),
];
