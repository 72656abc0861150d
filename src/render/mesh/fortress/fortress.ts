import { findColumnCorner } from '../../layout/cell-layout.ts';
import { HALL_WALL_HEIGHT, PASSAGE_HEIGHT, VAULT_BASE_HEIGHT } from '../../layout/dimensions.ts';
import type { Construction } from '../construction.ts';
import {
  buildFlatFloor,
  buildModularCell,
  getNeighborSpaces,
  type ModularKit,
  memoizeByWalls,
  selectRibs,
} from '../mesh-builder.ts';
import { createLodParts } from '../patch.ts';
import { buildDoorFrame } from '../shafts.ts';
import { buildFalseWall, buildWallFaceLod } from '../walls.ts';
import {
  buildHallCeiling,
  buildHallRibs,
  COLUMN_VAULT,
  getHallCeilingHeight,
} from './hall-ceiling.ts';
import {
  buildHallMoldings,
  buildPassageMoldings,
  buildWallAboveArch,
  PLINTH_TOP,
} from './moldings.ts';
import {
  buildHalfArch,
  buildHallArch,
  buildPassageArch,
  CLOSED_VAULT_PANEL,
  OPEN_VAULT_PANEL,
} from './passage-vaults.ts';
import { buildHallPost, buildPassagePost, COLUMN } from './posts.ts';

const getHallCeiling = memoizeByWalls(
  (space) => space !== 'hall',
  (walls) => ({
    ceiling: buildHallCeiling(walls),
    ribs: buildHallRibs(walls),
    centerHeight: getHallCeilingHeight(walls, 0, 0),
  }),
);

const KIT: ModularKit = {
  passage: {
    wallFace: buildWallFaceLod(PLINTH_TOP, VAULT_BASE_HEIGHT - 0.035, [0.3, 0.58], 0.55),
    wallFaceHeight: VAULT_BASE_HEIGHT,
    wallSurround: createLodParts((isNear) => [...buildPassageMoldings(isNear), CLOSED_VAULT_PANEL]),
    opening: createLodParts((isNear) => [...buildPassageArch(isNear), ...OPEN_VAULT_PANEL]),
    post: createLodParts(buildPassagePost),
  },
  hall: {
    wallFace: buildWallFaceLod(PLINTH_TOP, HALL_WALL_HEIGHT - 0.1, [0.38, 0.75, 1.12], 0.75),
    wallFaceHeight: HALL_WALL_HEIGHT,
    wallSurround: createLodParts(buildHallMoldings),
    opening: createLodParts(() => [...buildHallArch(), ...buildWallAboveArch()]),
    post: createLodParts(buildHallPost),
  },
  doorFrame: createLodParts((isNear) => buildDoorFrame(buildPassagePost(isNear), buildHalfArch())),
  buildHallCeiling(context) {
    const corner = findColumnCorner(context.layout, context.cell.x, context.cell.y);
    if (corner >= 0)
      return [COLUMN[context.lod], COLUMN_VAULT].flatMap((part) => part[corner] ?? []);
    const { ceiling, ribs } = getHallCeiling(context.neighborSpaces);
    return [...selectRibs(context, ribs), ...ceiling];
  },
  buildFloor: buildFlatFloor,
};

/** Coursed masonry: barrel-vaulted passages, and halls with columns and groin vaults. */
export const FORTRESS: Construction = {
  passageHeight: PASSAGE_HEIGHT,
  wallRecess: 0,
  getCeilingHeight: (layout, cell) =>
    layout.getSpace(cell.x, cell.y) === 'hall'
      ? getHallCeiling(getNeighborSpaces(layout, cell)).centerHeight
      : PASSAGE_HEIGHT,
  buildCell: (...parameters) => buildModularCell(KIT, ...parameters),
  buildFalseWall: (_layout, _cell, side) => buildFalseWall(side, PASSAGE_HEIGHT),
};
