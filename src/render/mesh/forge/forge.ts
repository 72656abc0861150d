import { findColumnCorner } from '../../layout/cell-layout.ts';
import type { Construction } from '../construction.ts';
import { buildModularCell, type ModularKit, selectRibs } from '../mesh-builder.ts';
import { createLodParts, createSidePatches } from '../patch.ts';
import { buildPortalFrame } from '../portal-frame.ts';
import { buildDoorFrame } from '../shafts.ts';
import { buildFalseWall, buildWallFace } from '../walls.ts';
import { buildBasaltWall, buildHallRoof } from './basalt.ts';
import { HALL_HEIGHT, PASSAGE_HEIGHT, PLATE_HEIGHT } from './dimensions.ts';
import { addLavaLight, buildForgeFloor, getGratingLights } from './forge-floor.ts';
import {
  buildColumn,
  buildHalfTruss,
  buildRail,
  buildRoofPlate,
  buildStanchion,
  PORTAL_OUTLINE,
} from './ironwork.ts';

/** Models a part for a cell's north side, lit by the lava at the foot of the walls. */
const createLitParts: typeof createLodParts = (build) =>
  createLodParts((isNear) => build(isNear).map(addLavaLight));

const wallFace = createLitParts((isNear) => [
  isNear
    ? buildWallFace([-0.44, -0.22, 0, 0.22, 0.44], [-0.04, 0.16, 0.48, PLATE_HEIGHT], 0.8)
    : buildWallFace([-0.44, 0, 0.44], [-0.04, 0.3, PLATE_HEIGHT], 0.85),
]);
const COLUMN = createLitParts(buildColumn);
const TRUSS = createSidePatches(...buildHalfTruss().map(addLavaLight));
const HALL_ROOF = buildHallRoof();

const KIT: ModularKit = {
  passage: {
    wallFace,
    wallFaceHeight: PLATE_HEIGHT,
    wallSurround: createLitParts((isNear) => [
      buildRail(PLATE_HEIGHT, isNear),
      ...buildBasaltWall(PLATE_HEIGHT, PASSAGE_HEIGHT, isNear),
      buildRoofPlate(),
    ]),
    opening: createLitParts(() => [...buildPortalFrame(PORTAL_OUTLINE), buildRoofPlate()]),
    post: createLitParts((isNear) => buildStanchion(PASSAGE_HEIGHT, isNear)),
  },
  hall: {
    wallFace,
    wallFaceHeight: PLATE_HEIGHT,
    wallSurround: createLitParts((isNear) => [
      buildRail(PLATE_HEIGHT, isNear),
      ...buildBasaltWall(PLATE_HEIGHT, HALL_HEIGHT, isNear),
    ]),
    opening: createLitParts((isNear) => [
      ...buildPortalFrame(PORTAL_OUTLINE),
      buildRail(PASSAGE_HEIGHT - 0.02, isNear),
      ...buildBasaltWall(PASSAGE_HEIGHT, HALL_HEIGHT, isNear),
    ]),
    post: createLitParts((isNear) => buildStanchion(HALL_HEIGHT, isNear)),
  },
  doorFrame: createLitParts((isNear) =>
    buildDoorFrame(buildStanchion(PASSAGE_HEIGHT, isNear), buildPortalFrame(PORTAL_OUTLINE)),
  ),
  buildHallCeiling: (context) => [
    ...(COLUMN[context.lod][findColumnCorner(context.layout, context.cell.x, context.cell.y)] ??
      []),
    ...selectRibs(context, TRUSS),
    HALL_ROOF,
  ],
  buildFloor: buildForgeFloor,
};

/** Riveted iron, bronze and columnar basalt over lava: framed passages, and tall halls with trusses. */
export const FORGE: Construction = {
  passageHeight: PASSAGE_HEIGHT,
  wallRecess: 0,
  getCeilingHeight: (layout, { x, y }) =>
    layout.getSpace(x, y) === 'hall' ? HALL_HEIGHT : PASSAGE_HEIGHT,
  buildCell: (...parameters) => buildModularCell(KIT, ...parameters),
  buildFalseWall: (_layout, _cell, side) => buildFalseWall(side, PASSAGE_HEIGHT).map(addLavaLight),
  getLights: getGratingLights,
};
