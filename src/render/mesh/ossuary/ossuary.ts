import { findColumnCorner, hashCell } from '../../layout/cell-layout.ts';
import type { Construction } from '../construction.ts';
import {
  buildFlatFloor,
  buildModularCell,
  getNeighborSpaces,
  type ModularKit,
} from '../mesh-builder.ts';
import { createLodParts } from '../patch.ts';
import { buildPortalFrame, buildWallAbovePortal } from '../portal-frame.ts';
import { buildDoorFrame } from '../shafts.ts';
import { buildFalseWall, buildWallFaceLod } from '../walls.ts';
import {
  buildBoneDrum,
  buildLedges,
  buildSkullPost,
  buildUpperWall,
  LEDGE_HEIGHT,
  SHELF_HEIGHT,
  STACK_HEIGHT,
} from './bone-walls.ts';
import {
  buildClosedGable,
  buildOpenGable,
  createCofferLookup,
  GABLE_HEIGHT,
  PORTAL_OUTLINE,
} from './ceilings.ts';

/** The ceiling rises by `rise` one cell away from a hall's walls. */
function createKit(wallHeight: number, rise: number) {
  const getCoffer = createCofferLookup(wallHeight, rise);
  const column = createLodParts((isNear) => buildBoneDrum(wallHeight + rise, isNear));
  const wallFace = buildWallFaceLod(LEDGE_HEIGHT, SHELF_HEIGHT, [0.32, 0.58], 0.55);
  const buildPassagePost = (isNear: boolean) => buildSkullPost(SHELF_HEIGHT + 0.03, isNear);
  const kit: ModularKit = {
    passage: {
      wallFace,
      wallFaceHeight: SHELF_HEIGHT,
      wallSurround: createLodParts((isNear) => [...buildLedges(isNear), ...buildClosedGable()]),
      opening: createLodParts(() => [...buildPortalFrame(PORTAL_OUTLINE), ...buildOpenGable()]),
      post: createLodParts(buildPassagePost),
    },
    hall: {
      wallFace,
      wallFaceHeight: SHELF_HEIGHT,
      wallSurround: createLodParts((isNear) => [
        ...buildLedges(isNear),
        ...buildUpperWall(SHELF_HEIGHT, wallHeight),
      ]),
      opening: createLodParts(() => [
        ...buildPortalFrame(PORTAL_OUTLINE),
        buildWallAbovePortal(PORTAL_OUTLINE, STACK_HEIGHT),
        ...buildUpperWall(STACK_HEIGHT, wallHeight),
      ]),
      post: createLodParts((isNear) => buildSkullPost(wallHeight + 0.1, isNear)),
    },
    doorFrame: createLodParts((isNear) =>
      buildDoorFrame(buildPassagePost(isNear), buildPortalFrame(PORTAL_OUTLINE)),
    ),
    buildHallCeiling({ layout, cell, lod, neighborSpaces }) {
      const { variants } = getCoffer(neighborSpaces);
      const hash = hashCell(layout.getCanonicalCell(cell.x, cell.y), 3);
      return [
        ...(column[lod][findColumnCorner(layout, cell.x, cell.y)] ?? []),
        ...(variants[Math.floor(hash * variants.length)] ?? []),
      ];
    },
    buildFloor: buildFlatFloor,
  };
  return { kit, getCoffer };
}

/** A castle's room is higher than other halls, because a dragon must fit in it. */
const [HALL, CASTLE_ROOM] = [
  createKit(STACK_HEIGHT, 0.04),
  createKit(2 * STACK_HEIGHT - SHELF_HEIGHT, 0.3),
];

/** Stacked bones under low roofs: gabled passages, and halls with coffers on drums of bone. */
export const OSSUARY: Construction = {
  passageHeight: GABLE_HEIGHT,
  wallRecess: 0,
  getCeilingHeight: (layout, cell) =>
    layout.getSpace(cell.x, cell.y) === 'hall'
      ? (layout.contents === 'furniture' ? CASTLE_ROOM : HALL).getCoffer(
          getNeighborSpaces(layout, cell),
        ).centerHeight
      : GABLE_HEIGHT,
  buildCell: (layout, cell, options) =>
    buildModularCell(
      (layout.contents === 'furniture' ? CASTLE_ROOM : HALL).kit,
      layout,
      cell,
      options,
    ),
  buildFalseWall: (_layout, _cell, side) => buildFalseWall(side, GABLE_HEIGHT),
};
