import type { Random } from '../core/engine/random.ts';
import { Terrain } from '../core/grid/grid.ts';
import {
  type Lattice,
  listNeighborNodes,
  rollPercent,
  type SpanningTree,
} from './spanning-tree.ts';

/** A passage between adjacent rooms. `threshold` is the terrain at the entrance of room `to`. */
export interface RoomConnection {
  readonly from: number;
  readonly to: number;
  threshold: Terrain;
}

/**
 * Percentages of, in order: leaf rooms, unconnected neighbors in one zone, loops, other
 * connections.
 */
const SECRET_LEAF_PERCENT = 35;
const LOOP_PERCENT = 55;
const SECRET_LOOP_PERCENT = 35;
const OPEN_DOOR_PERCENT = 35;

/**
 * Chooses the connections between rooms. Locked doors lie in sequence on the path to the farthest
 * room and divide the dungeon into zones. Loops stay within a zone, so no door can be bypassed.
 * Only one locked door is reachable at a time, so no key can be wasted.
 */
export function planConnections(
  lattice: Lattice,
  tree: SpanningTree,
  random: Random,
): RoomConnection[] {
  const { order, parents } = tree;
  const sizes = getSubtreeSizes(tree);
  const lockedRooms = chooseLockedRooms(tree, sizes);
  const zones = new Int32Array(order.length);
  const isSecretRoom = new Uint8Array(order.length);
  const pickOpenThreshold = (): Terrain =>
    rollPercent(random, OPEN_DOOR_PERCENT) ? Terrain.OpenDoor : Terrain.Floor;

  const connections = Array.from(order.subarray(1), (to): RoomConnection => {
    const from = parents[to] as number;
    zones[to] = (zones[from] as number) + Number(lockedRooms.has(to));
    if (lockedRooms.has(to)) return { from, to, threshold: Terrain.LockedDoor };
    isSecretRoom[to] = Number(sizes[to] === 1 && rollPercent(random, SECRET_LEAF_PERCENT));
    return { from, to, threshold: isSecretRoom[to] ? Terrain.Secret : pickOpenThreshold() };
  });

  for (let from = 0; from < order.length; from++) {
    for (const to of listNeighborNodes(lattice, from)) {
      if (to < from || parents[to] === from || parents[from] === to) continue;
      if (zones[to] !== zones[from] || isSecretRoom[to] || isSecretRoom[from]) continue;
      if (!rollPercent(random, LOOP_PERCENT)) continue;
      connections.push({
        from,
        to,
        threshold: rollPercent(random, SECRET_LOOP_PERCENT) ? Terrain.Secret : pickOpenThreshold(),
      });
    }
  }

  if (!connections.some(({ threshold }) => threshold === Terrain.Secret)) {
    // The first zone has at least two rooms, so an unlocked connection exists.
    (
      connections.findLast(({ threshold }) => threshold !== Terrain.LockedDoor) as RoomConnection
    ).threshold = Terrain.Secret;
  }
  return connections;
}

/** Returns the number of rooms in each room's subtree. */
function getSubtreeSizes({ order, parents }: SpanningTree): Int32Array {
  const sizes = new Int32Array(order.length).fill(1);
  for (const room of order.slice(1).reverse()) {
    (sizes[parents[room] as number] as number) += sizes[room] as number;
  }
  return sizes;
}

/**
 * Locks a room on the path to `farthest` whenever the zone before it reaches `minZoneSize` rooms.
 */
function chooseLockedRooms({ parents, farthest }: SpanningTree, sizes: Int32Array): Set<number> {
  const path: number[] = [];
  for (let room = farthest; parents[room] !== room; room = parents[room] as number) path.push(room);

  const minZoneSize = Math.floor(Math.sqrt(parents.length));
  const lockedRooms = new Set<number>();
  let remainingCount = parents.length;
  for (const room of path.reverse()) {
    if (remainingCount - (sizes[room] as number) < minZoneSize) continue;
    lockedRooms.add(room);
    remainingCount = sizes[room] as number;
  }
  return lockedRooms;
}
