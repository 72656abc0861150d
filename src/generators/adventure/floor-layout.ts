// Joins rooms end to end, each entrance to the previous exit.

import { pickRandomItem, type Random } from '../../core/engine/random.ts';
import { DIRECTIONS, type Point, type Pose } from '../../core/grid/direction.ts';
import { createWallGrid, getCellIndex } from '../../core/grid/grid.ts';
import type { AdventureFloor } from '../../core/world/adventure-definition.ts';
import { pickDistinctItems, type RoomInstance, transformRoom } from './instantiate-room.ts';

/** Times the square of the room count, the number of layouts to try. */
const ATTEMPT_FACTOR = 0.1;

/** Unique while `x` and `y` are within 2¹⁴ of the origin. */
const toKey = (x: number, y: number): number => x * 2 ** 15 + y;

/** Returns the most compact layout that it tries, or undefined if the rooms overlap in all of them. */
export function layOutFloor(
  rooms: readonly RoomInstance[],
  random: Random,
): Pick<AdventureFloor, 'grid' | 'entities'> | undefined {
  const attemptCount = Math.ceil(rooms.length ** 2 * ATTEMPT_FACTOR);
  const floors = Array.from({ length: attemptCount }, () => chainRooms(rooms, random))
    .filter((chain) => chain !== undefined)
    .map(createFloor);
  const getSize = ({ grid }: (typeof floors)[number]): number => Math.max(grid.width, grid.height);
  return floors.sort((a, b) => getSize(a) - getSize(b))[0];
}

function chainRooms(rooms: readonly RoomInstance[], random: Random): RoomInstance[] | undefined {
  const openKeys = new Set<number>();
  const isTouching = ({ x, y }: Point): boolean =>
    [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => openKeys.has(toKey(x + dx, y + dy))));
  const chain: RoomInstance[] = [];
  let origin: Pose = { x: 0, y: 0, facing: pickRandomItem(random, DIRECTIONS) };
  for (const room of rooms) {
    const placed = pickDistinctItems(random, [false, true], 2)
      .map((isMirrored) => transformRoom(room, origin, isMirrored))
      .find(({ squares }) => !squares.slice(1).some(isTouching));
    if (!placed) return undefined;
    for (const { x, y } of placed.squares) openKeys.add(toKey(x, y));
    chain.push(placed);
    origin = placed.exit ?? origin;
  }
  return chain;
}

/** Moves the rooms into a grid that has a border of wall. */
function createFloor(chain: readonly RoomInstance[]): Pick<AdventureFloor, 'grid' | 'entities'> {
  const squares = chain.flatMap((room) => room.squares);
  const [xs, ys] = [squares.map(({ x }) => x), squares.map(({ y }) => y)];
  const offset: Pose = { x: 1 - Math.min(...xs), y: 1 - Math.min(...ys), facing: 'east' };
  const grid = createWallGrid(Math.max(...xs) + offset.x + 2, Math.max(...ys) + offset.y + 2);
  const rooms = chain.map((room) => transformRoom(room, offset, false));
  for (const square of rooms.flatMap((room) => room.squares))
    grid.cells[getCellIndex(grid, square)] = square.terrain;
  return { grid, entities: rooms.flatMap((room) => room.entities) };
}
