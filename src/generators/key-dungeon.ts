import { getRandomInt, type Random } from '../core/engine/random.ts';
import { createWallGrid, type Grid, Terrain } from '../core/grid/grid.ts';
import { createStartPose } from '../core/grid/start-pose.ts';
import { createSingleLevelWorld, type WorldDefinition } from '../core/world/world-definition.ts';
import {
  addCornerWalls,
  canFitPillars,
  carveRect,
  type GridRect,
  getRandomIntInSpan,
  getShortSide,
  getSpanMiddle,
  type Span,
  splitIntoSpans,
} from './carve.ts';
import { planConnections, type RoomConnection } from './room-connections.ts';
import { growSpanningTree, rollPercent } from './spanning-tree.ts';

/** Each room occupies a sector of about this many squares per side, including one wall. */
const SECTOR_SIDE = 7;
/** Enough for two rooms before a locked door, and a secret passage. */
const MIN_ROOM_COUNT = 4;
const BRANCH_PERCENT = 35;
/** The percentage of non-leaf rooms that are reduced to a one-square junction. */
const JUNCTION_PERCENT = 25;
const ROOMS_PER_GEM = 2;

export function generateKeyDungeon(width: number, height: number, random: Random): WorldDefinition {
  const isSmall =
    splitIntoSpans(width - 1, SECTOR_SIDE).length * splitIntoSpans(height - 1, SECTOR_SIDE).length <
    MIN_ROOM_COUNT;
  const [columnSpans, rowSpans] = [width, height].map((side) =>
    splitIntoSectors(side, isSmall ? 2 : 1),
  ) as [Span[], Span[]];
  const lattice = { columns: columnSpans.length, rows: rowSpans.length };
  const startRoom = getRandomInt(random, lattice.columns);
  const tree = growSpanningTree(lattice, startRoom, { branchPercent: BRANCH_PERCENT }, random);
  const connections = planConnections(lattice, tree, random);

  const parentRooms = new Set(tree.parents);
  const sectors = rowSpans.flatMap((ySpan) => columnSpans.map((xSpan) => ({ xSpan, ySpan })));
  const rooms = sectors.map(({ xSpan, ySpan }, roomIndex): GridRect => {
    const isJunction =
      !isSmall &&
      roomIndex !== startRoom &&
      parentRooms.has(roomIndex) &&
      rollPercent(random, JUNCTION_PERCENT);
    const pickSpan = isJunction
      ? getMiddleSpan
      : (sector: Span): Span => pickRoomSpan(sector, random);
    return { xSpan: pickSpan(xSpan), ySpan: pickSpan(ySpan) };
  });

  const grid = createWallGrid(width, height);
  for (const room of rooms) carveRoom(grid, room, random);
  for (const connection of connections) carvePassage(grid, rooms, connection, random);

  const { xSpan, ySpan } = rooms[startRoom] as GridRect;
  return createSingleLevelWorld({
    kind: 'keys',
    grid,
    start: createStartPose(grid, { x: getSpanMiddle(xSpan), y: ySpan[0] }),
    keyCount: connections.filter(({ threshold }) => threshold === Terrain.LockedDoor).length,
    gemCount: Math.floor(rooms.length / ROOMS_PER_GEM),
  });
}

/** Returns the carvable span of each sector, leaving a wall between sectors and at the border. */
function splitIntoSectors(side: number, minCount: number): Span[] {
  return splitIntoSpans(side - 1, SECTOR_SIDE, minCount).map(([first, last]) => [first + 1, last]);
}

const getMiddleSpan = (sector: Span): Span => [getSpanMiddle(sector), getSpanMiddle(sector)];

/**
 * Every room covers the middle of its sector, so a straight passage can connect any two neighbors.
 */
function pickRoomSpan(sector: Span, random: Random): Span {
  const [first, last] = sector;
  const middle = getSpanMiddle(sector);
  return [
    getRandomIntInSpan(random, [first, Math.max(middle - 1, first)]),
    getRandomIntInSpan(random, [Math.min(middle + 1, last), last]),
  ];
}

/** A large enough room may get four pillars, a central pier, or clipped corners. */
function carveRoom(grid: Grid, room: GridRect, random: Random): void {
  carveRect(grid, room);
  if (canFitPillars(room) && rollPercent(random, 70)) addCornerWalls(grid, room, 1);
  else if (getShortSide(room) >= 5 && rollPercent(random, 40)) addCornerWalls(grid, room, 2);
  else if (getShortSide(room) >= 4 && rollPercent(random, 40)) addCornerWalls(grid, room, 0);
}

/** The threshold is at the far end, so that a secret one looks like a dead end. */
function carvePassage(
  grid: Grid,
  rooms: readonly GridRect[],
  connection: RoomConnection,
  random: Random,
): void {
  const [from, to] = [rooms[connection.from], rooms[connection.to]] as [GridRect, GridRect];
  const isHorizontal = from.xSpan[1] < to.xSpan[0] || to.xSpan[1] < from.xSpan[0];
  const [mainAxis, crossAxis] = isHorizontal
    ? (['xSpan', 'ySpan'] as const)
    : (['ySpan', 'xSpan'] as const);
  const crossCoordinate = getRandomIntInSpan(random, [
    Math.max(from[crossAxis][0], to[crossAxis][0]),
    Math.min(from[crossAxis][1], to[crossAxis][1]),
  ]);
  const getPassageIndex = (coordinate: number): number =>
    isHorizontal
      ? crossCoordinate * grid.width + coordinate
      : coordinate * grid.width + crossCoordinate;

  const [begin, end, step] =
    connection.to > connection.from
      ? [from[mainAxis][1], to[mainAxis][0], 1]
      : [from[mainAxis][0], to[mainAxis][1], -1];
  // Both ends are inside their rooms, in case the passage meets a clipped corner.
  for (let coordinate = begin; coordinate !== end + step; coordinate += step)
    grid.cells[getPassageIndex(coordinate)] = Terrain.Floor;
  grid.cells[getPassageIndex(end - step)] = connection.threshold;
}
