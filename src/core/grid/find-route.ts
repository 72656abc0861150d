import { type LevelView, wrapPoint } from '../world/level-view.ts';
import { DIRECTIONS, type Direction, getNeighbor, type Point } from './direction.ts';
import { isInGrid } from './grid.ts';

/** Bounds the search, so that a click costs the same on any map. */
const MAX_VISITED_COUNT = 60_000;

export type CanStep = (from: Point, heading: Direction, to: Point) => boolean;

/** `too-far` means that the search stopped at MAX_VISITED_COUNT, so a route may still exist. */
export type RouteResult = Direction[] | 'unreachable' | 'too-far';

/** Finds the shortest route between two squares, as compass moves, by breadth-first search. */
export function findRoute(level: LevelView, from: Point, to: Point, canStep: CanStep): RouteResult {
  if (!isInGrid(level, to.x, to.y)) return 'unreachable';
  const toVisitedKey = ({ x, y }: Point): number => y * (level.width + 2) + x;
  const queue: {
    readonly square: Point;
    readonly heading?: Direction;
    readonly previousIndex?: number;
  }[] = [{ square: from }];
  const visited = new Set([toVisitedKey(from)]);

  for (const [index, { square }] of queue.entries()) {
    if (toVisitedKey(square) === toVisitedKey(to)) {
      const route: Direction[] = [];
      for (let node = queue[index]; node?.heading; node = queue[node.previousIndex ?? 0])
        route.push(node.heading);
      return route.reverse();
    }
    if (index > MAX_VISITED_COUNT) return 'too-far';
    for (const heading of DIRECTIONS) {
      const next = wrapPoint(level, getNeighbor(square, heading));
      if (visited.has(toVisitedKey(next)) || !canStep(square, heading, next)) continue;
      visited.add(toVisitedKey(next));
      queue.push({ square: next, heading, previousIndex: index });
    }
  }
  return 'unreachable';
}
