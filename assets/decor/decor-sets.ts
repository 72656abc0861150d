import type { Decoration, DecorSet } from './decoration.ts';
import * as room from './room-decorations.ts';
import * as wall from './wall-decorations.ts';

const createSlot = (probability: number, ...decorations: Decoration[]) => ({
  probability,
  decorations,
});

// The height is just below a corridor's vault.
const LOW_GRATE = room.createSkylight(1.265, 0.3);

const DUNGEON: DecorSet = {
  wall: createSlot(
    0.4,
    wall.createBanner('red-banner'),
    wall.createBanner('blue-banner'),
    wall.MANACLES,
    wall.PRISONER,
    wall.CELL_WINDOW,
    wall.SHRINE,
    wall.STATUE_NICHE,
    wall.BARREL,
    wall.DRAIN,
  ),
  hallWall: createSlot(
    0.55,
    wall.createLongBanner('red-banner'),
    wall.createLongBanner('red-banner'),
    wall.createLongBanner('blue-banner'),
    wall.MANACLES,
    wall.CELL_WINDOW,
    wall.STATUE_NICHE,
    wall.SHRINE,
    wall.OUTFALL,
    wall.TALL_IVY,
  ),
  floor: createSlot(
    0.3,
    room.RUBBLE,
    room.FALLEN_BLOCKS,
    room.FLOOR_DRAIN,
    room.STRAW,
    room.PUDDLE,
    room.BONES,
  ),
  vault: createSlot(
    0.3,
    LOW_GRATE,
    room.COBWEB,
    room.createHanging('roots'),
    room.createHanging('hooks'),
  ),
  roof: createSlot(0.1, room.DAYLIGHT_SHAFT, room.CHANDELIER),
  corner: createSlot(0.85, room.BARRELS, room.STATUE, room.RUBBLE_PILE, room.URNS),
};

const OSSUARY_WALL = createSlot(
  0.55,
  wall.BURIAL_SHELVES,
  wall.CANDLELIT_SHELVES,
  wall.CANDLELIT_SHELVES,
  wall.BURIAL,
  wall.SHRINE,
  wall.CANDLES,
  wall.SKULL_PILE,
  wall.EPITAPH,
  wall.URN_NICHE,
  wall.createBanner('black-banner'),
);

const CRYPT: DecorSet = {
  wall: OSSUARY_WALL,
  hallWall: OSSUARY_WALL,
  floor: createSlot(0.2, room.BONES),
  vault: createSlot(0.25, room.COBWEB),
  roof: createSlot(0),
  corner: createSlot(0.85, room.STATUE, room.URNS, room.RUBBLE_PILE),
};

const CISTERN: DecorSet = {
  wall: createSlot(0.2, wall.createFungus(1.2), wall.createFungus(2)),
  hallWall: createSlot(0.26, ...[1.2, 1.6, 2.4].map(wall.createFungus), room.RUBBLE),
  floor: createSlot(0.2, room.RUBBLE, room.RUBBLE, room.BONES),
  vault: createSlot(0.3, room.createHanging('roots', 1.4), room.createHanging('ivy', 1.4)),
  roof: createSlot(0.08, room.DAYLIGHT_SHAFT),
  corner: createSlot(0.85, room.TOADSTOOLS, room.RUBBLE_PILE, room.BARRELS),
};

const FORGE: DecorSet = {
  wall: createSlot(0.16, wall.FURNACE, wall.FURNACE, wall.CELL_WINDOW),
  hallWall: createSlot(0.3, wall.FURNACE, wall.FURNACE, wall.SMITHY, wall.CELL_WINDOW),
  floor: createSlot(0.18, room.SLAG),
  vault: createSlot(0.3, room.createHanging('hooks', 1.42)),
  roof: createSlot(0.16, room.CRUCIBLE, room.LONG_CHAIN),
  corner: createSlot(0.85, room.BRAZIER, room.ANVIL, room.BARRELS, room.RUBBLE_PILE),
};

export const DECOR_SETS = { dungeon: DUNGEON, crypt: CRYPT, cistern: CISTERN, forge: FORGE };
