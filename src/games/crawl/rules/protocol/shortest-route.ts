// A* over the squares that change the state: prizes, keys and locked doors. With several of them
// the problem is NP-hard, so the search is bounded.

import { PriorityQueue } from '../../../../core/engine/search/priority-queue.ts';
import { isSamePoint } from '../../../../core/grid/direction.ts';
import { FloodFill } from '../../../../core/grid/flood-fill.ts';
import {
  findCells,
  type Grid,
  getCellIndex,
  getItem,
  Item,
  isGoal,
  Terrain,
} from '../../../../core/grid/grid.ts';
import { getStartLevel } from '../../../../core/world/world-definition.ts';
import { isPrize, listCellValues } from '../items.ts';
import { toCell, toSquare } from './cell-frame.ts';
import type { ProtocolMaze } from './protocol-maze.ts';
import { createTourEstimator, type WeightedGraph } from './tour-estimator.ts';

/** A set of waypoints is a bit mask, in which a waypoint's bit is its node number. */
const MAX_WAYPOINT_COUNT = 30;
const GOAL_NODE = 31;
const NODE_COUNT = 32;
const MAX_STATE_COUNT = 100_000;

interface SearchState {
  readonly node: number;
  readonly visitedMask: number;
  readonly keyCount: number;
  /** In squares. */
  readonly distance: number;
}

/**
 * Returns the fewest steps that solve `maze` without a reset. Returns undefined if none do, or if
 * there are too many prizes, keys and doors for an exact answer.
 */
export function computeShortestStepCount({
  world,
  layout,
  frame,
}: ProtocolMaze): number | undefined {
  const { grid, goalCount, totalCount } = layout;
  const isWaypoint = (cell: number): boolean =>
    getItem(cell) === Item.Key ||
    (cell === Terrain.LockedDoor && world.keyCount > 0) ||
    (goalCount === 0 && isPrize(cell));
  const waypoints = findCells(grid, listCellValues(isWaypoint), MAX_WAYPOINT_COUNT + 1);
  // The mouse cannot turn around in a gap of a thin wall, which this graph would allow.
  const areOnCells = waypoints.every((square) =>
    isSamePoint(square, toSquare(frame, toCell(frame, square))),
  );
  if (goalCount + totalCount === 0 || waypoints.length > MAX_WAYPOINT_COUNT || !areOnCells)
    return undefined;

  const cellIndices = waypoints.map((square) => getCellIndex(grid, square));
  const startIndex = getCellIndex(grid, getStartLevel(world).start);
  // The start is the node after the last waypoint.
  const graph = [...cellIndices, startIndex].map((index) =>
    findEdges(grid, index, cellIndices, frame.squaresPerCell),
  );
  const cells = cellIndices.map((index) => grid.cells[index] as number);
  const distance = searchGraph(graph, cells, goalCount > 0);
  return distance && Math.ceil(distance / frame.squaresPerCell);
}

/** `cells` has the cell of each waypoint. Returns the shortest distance to a win, in squares. */
function searchGraph(
  graph: WeightedGraph,
  cells: readonly number[],
  hasGoal: boolean,
): number | undefined {
  const prizeMask = cells.reduce(
    (mask, cell, node) => (isPrize(cell) ? mask | (1 << node) : mask),
    0,
  );
  const estimateTour = createTourEstimator(graph);
  const states: SearchState[] = [{ node: cells.length, visitedMask: 0, keyCount: 0, distance: 0 }];
  const distanceByKey = new Map<number, number>();
  const queue = new PriorityQueue();
  queue.push(0, 0);
  while (queue.size > 0 && states.length <= MAX_STATE_COUNT) {
    const state = states[queue.pop()] as SearchState;
    if (hasGoal ? state.node === GOAL_NODE : (prizeMask & ~state.visitedMask) === 0)
      return state.distance;
    for (const [node, length] of graph[state.node] ?? []) {
      const next = enterNode(state, node, length, cells[node]);
      const key = next.visitedMask * NODE_COUNT + node;
      if (next.keyCount < 0 || next.distance >= (distanceByKey.get(key) ?? Infinity)) continue;
      distanceByKey.set(key, next.distance);
      const priority = next.distance + estimateTour(node, prizeMask & ~next.visitedMask);
      if (priority < Infinity) queue.push(states.push(next) - 1, priority);
    }
  }
  return undefined;
}

/** `cell` is undefined for the goal. A negative `keyCount` in the result means a door is locked. */
function enterNode(
  state: SearchState,
  node: number,
  length: number,
  cell: number | undefined,
): SearchState {
  const distance = state.distance + length;
  if (cell === undefined || state.visitedMask & (1 << node)) return { ...state, node, distance };
  return {
    node,
    visitedMask: state.visitedMask | (1 << node),
    keyCount:
      state.keyCount + Number(getItem(cell) === Item.Key) - Number(cell === Terrain.LockedDoor),
    distance,
  };
}

/** Returns the distance to each node that `sourceIndex` reaches without crossing another. */
function findEdges(
  grid: Grid,
  sourceIndex: number,
  waypointIndices: readonly number[],
  squaresPerCell: number,
): Map<number, number> {
  const edges = new Map<number, number>();
  function visitSquare(index: number, distance: number): boolean {
    const node = isGoal(grid.cells[index] as number) ? GOAL_NODE : waypointIndices.indexOf(index);
    if (node >= 0 && !edges.has(node)) edges.set(node, distance);
    return false;
  }
  // The fill reports each locked door in order of distance, so every node is made one.
  const floodFill = new FloodFill(grid, visitSquare);
  const { cells } = floodFill.unvisitedGrid;
  for (let index = 0; index < cells.length; index++)
    if (isGoal(cells[index] as number)) cells[index] = Terrain.LockedDoor;
  for (const index of waypointIndices) cells[index] = Terrain.LockedDoor;
  // A square takes effect only when it is entered, so a prize at the start needs a round trip.
  if (floodFill.fillFrom([sourceIndex]) > 1) visitSquare(sourceIndex, 2 * squaresPerCell);
  return edges;
}
