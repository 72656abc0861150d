// The squares that a solution visits, found by replaying it.

import { type Direction, getNeighbor, isSamePoint, type Point } from '../../core/grid/direction.ts';
import { type Grid, getCell, getItem, getTerrain, Item, Terrain } from '../../core/grid/grid.ts';
import type { WorldPosition } from '../../core/world/world-position.ts';
import type { AdventureEvent } from '../../games/adventure/rules/events.ts';
import type { AdventureModel } from '../../games/adventure/rules/model.ts';
import {
  type PlayAction,
  playAction,
  startSimulation,
} from '../../games/adventure/rules/play-action.ts';
import { toPosition } from '../../games/adventure/rules/square.ts';

/** An unbroken walk. Stairs, a fall or a teleport starts the next segment. */
interface RouteSegment {
  readonly depth: number;
  /** Each is adjacent to the one before it. */
  readonly squares: readonly Point[];
}

export interface Route {
  readonly segments: readonly RouteSegment[];
  /** Where the player does more than walk. */
  readonly stops: readonly WorldPosition[];
}

export function traceAdventureRoute(model: AdventureModel, moves: readonly PlayAction[]): Route {
  const simulation = startSimulation(model);
  const getPosition = (): WorldPosition => toPosition(simulation.getSquare(model.player));
  const segments: RouteSegment[] = [];
  const stops: WorldPosition[] = [];
  let squares: Point[] = [];
  const startSegment = ({ x, y, depth }: WorldPosition): void => {
    squares = [{ x, y }];
    segments.push({ depth, squares });
  };
  startSegment(getPosition());
  for (const move of moves) {
    const origin = getPosition();
    const events: AdventureEvent[] = [];
    simulation.events = events;
    if (!playAction(simulation, move)) continue;
    const step = events.find((event) => event.type === 'stepped' && event.entity.kind === 'player');
    if (step?.type === 'stepped') squares.push(getNeighbor(origin, step.heading));
    else stops.push(origin);
    const position = getPosition();
    if (position.depth !== origin.depth || !isSamePoint(position, squares.at(-1) as Point))
      startSegment(position);
  }
  return { segments, stops };
}

/** `grid` holds the placed keys and gems. */
export function traceCrawlRoute(grid: Grid, start: Point, moves: readonly Direction[]): Route {
  const squares: Point[] = [{ x: start.x, y: start.y }];
  for (const move of moves) squares.push(getNeighbor(squares.at(-1) as Point, move));
  const stops = squares.filter(({ x, y }) => {
    const cell = getCell(grid, x, y);
    return getItem(cell) !== Item.None || getTerrain(cell) === Terrain.LockedDoor;
  });
  return {
    segments: [{ depth: 0, squares }],
    stops: stops.map((square) => ({ ...square, depth: 0 })),
  };
}
