import { DIRECTIONS, getNeighbor } from '../../src/core/grid/direction.ts';
import { getCell, getCellPoint, getTerrain, Terrain } from '../../src/core/grid/grid.ts';
import { getStartLevel } from '../../src/core/world/world-definition.ts';

/** A brute-force search that shares no code with the item placement that it verifies. */
export function createDoorSearch(world) {
  const { grid, start } = getStartLevel(world);
  const getIndex = ({ x, y }) => y * grid.width + x;

  /** For each cell, the steps to its neighbors that are not walls. */
  const edges = Array.from(grid.cells, (_, from) =>
    DIRECTIONS.map((heading) => {
      const next = getNeighbor(getCellPoint(grid, from), heading);
      const terrain = getTerrain(getCell(grid, next.x, next.y));
      const isLocked = terrain === Terrain.LockedDoor;
      return (
        terrain !== Terrain.Wall && { cellIndex: getIndex(next), isLocked, step: { heading, from } }
      );
    }).filter(Boolean),
  );

  /**
   * Breadth-first search with the doors in `opened` open. Also returns the locked doors at the
   * boundary.
   */
  function floodFill(from, opened) {
    const paths = new Map([[getIndex(from), undefined]]);
    const doors = new Set();
    // A Map's iterator also visits the entries added during iteration, so `paths` is the queue.
    for (const current of paths.keys()) {
      for (const { cellIndex, isLocked, step } of edges[current]) {
        if (paths.has(cellIndex)) continue;
        if (isLocked && !opened.includes(cellIndex)) doors.add(cellIndex);
        else paths.set(cellIndex, step);
      }
    }
    return { paths, doors };
  }

  const cache = new Map();
  function findReachable(opened, from = start) {
    const cacheKey = `${getIndex(from)}:${opened.toSorted()}`;
    if (!cache.has(cacheKey)) cache.set(cacheKey, floodFill(from, opened));
    return cache.get(cacheKey);
  }

  /**
   * Returns a sequence of doors that satisfies `isDone`. `countKeys` gives the keys available in an
   * area.
   */
  function findDoors(countKeys, isDone, opened = [], visited = new Set()) {
    const cacheKey = `${opened.toSorted()}`;
    if (visited.has(cacheKey)) return undefined;
    visited.add(cacheKey);
    const { paths, doors } = findReachable(opened);
    if (isDone(paths, opened)) return opened;
    if (countKeys(paths, opened) <= opened.length) return undefined;
    for (const door of doors) {
      const solution = findDoors(countKeys, isDone, [...opened, door], visited);
      if (solution) return solution;
    }
    return undefined;
  }

  return { findReachable, findDoors };
}

/** Returns the indices of the cells that hold one of `entityKinds`. */
export function findEntityCells(driver, ...entityKinds) {
  const level = driver.getView().getLevel(0);
  const cellIndices = [];
  for (let y = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++) {
      if (entityKinds.includes(level.getEntity(x, y)?.kind)) cellIndices.push(y * level.width + x);
    }
  }
  return cellIndices;
}
