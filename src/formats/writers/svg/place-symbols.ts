// Chooses the symbol of each entity and cell, and its position within its square.

import {
  DIRECTIONS,
  type Direction,
  getNeighbor,
  type Point,
  reverseDirection,
} from '../../../core/grid/direction.ts';
import {
  type Grid,
  getCell,
  getCellIndex,
  getCellPoint,
  getItem,
  getTerrain,
  Item,
  isGoal,
  isWallSquare,
  Terrain,
} from '../../../core/grid/grid.ts';
import type {
  AdventureEntity,
  AdventureFloor,
  EntityOfKind,
} from '../../../core/world/adventure-definition.ts';
import { MapError } from '../../../core/world/map-error.ts';
import type { SymbolName } from './symbols.ts';

/** `x` and `y` are a square's, plus a fraction if the symbol is off its center. */
export interface PlacedSymbol extends Point {
  readonly name: SymbolName;
  /** The default is north, which is also upright. */
  readonly facing?: Direction;
  readonly scale?: number;
}

/** More would make a file that no viewer opens. */
const MAX_SYMBOL_COUNT = 250_000;

/** These span their square or touch its wall, so they keep their position and size. */
const FIXED_SYMBOL_PATTERN =
  /door$|^(archway|gate|cracked-wall|stairs-.*|steps|lever|button|launcher)$/;
export const isFixedSymbol = ({ name }: PlacedSymbol): boolean => FIXED_SYMBOL_PATTERN.test(name);

/** The positions of the symbols that share a square. The upper right is the last, as tags use it. */
const SHARED_OFFSETS: readonly Point[] = [
  { x: -0.25, y: 0.27 },
  { x: 0.25, y: -0.27 },
  { x: -0.25, y: -0.27 },
  { x: 0.25, y: 0.27 },
];
const SHARED_SCALE = 0.62;

const ITEM_SYMBOLS: Partial<Record<Item, SymbolName>> = {
  [Item.Treasure]: 'treasure',
  [Item.Gem]: 'gem',
  [Item.Key]: 'key',
};
const TERRAIN_SYMBOLS: Partial<Record<Terrain, SymbolName>> = {
  [Terrain.LockedDoor]: 'locked-door',
  [Terrain.OpenDoor]: 'door',
  [Terrain.Secret]: 'secret-door',
};
const ROTATED_PIECES: readonly string[] = ['altar', 'throne', 'sarcophagus'];

export interface SymbolContext {
  getStairsDirection(stairs: EntityOfKind<'stairs'>): 'up' | 'down';
  /** False if all locks have one shape, which then tells the reader nothing. */
  readonly showsLockShapes: boolean;
}

/** Throws a MapError if the floor has more than MAX_SYMBOL_COUNT symbols. */
export function placeSymbols(floor: AdventureFloor, context: SymbolContext): PlacedSymbol[] {
  const { grid, entities } = floor;
  const symbols = [
    ...listCellSymbols(grid),
    ...entities.flatMap((entity) => listEntitySymbols(entity, grid, context)),
  ];
  const labelIndices = new Set(
    entities
      .filter((entity) => entity.kind === 'room' && entity.label)
      .map((room) => getCellIndex(grid, room)),
  );
  const isOnCorner = ({ x }: PlacedSymbol): boolean => !Number.isInteger(x);
  const bySquare = Map.groupBy(symbols, (symbol) =>
    isOnCorner(symbol) ? symbol : getCellIndex(grid, symbol),
  );
  return [...bySquare].flatMap(([key, group]) => {
    if (group.length === 1 && !labelIndices.has(key as number)) return group;
    const movable = group.filter((symbol) => !isFixedSymbol(symbol));
    // An arrow over stairs would be illegible, so it is drawn at their end.
    const [first] = movable;
    if (first?.name === 'start' && movable.length === 1 && group.length > 1) {
      const { facing = 'north' } = first;
      if (!isWallToward(grid, first, facing))
        return [...group.filter(isFixedSymbol), { ...first, ...getNeighbor(first, facing) }];
    }
    return [
      ...group.filter(isFixedSymbol),
      ...movable.map((symbol, index) => {
        const { x, y } = SHARED_OFFSETS[index % SHARED_OFFSETS.length] as Point;
        // A room's label is larger than a symbol.
        const spread = labelIndices.has(key as number) ? 2 : 1;
        return {
          ...symbol,
          x: symbol.x + spread * x,
          y: symbol.y + spread * y,
          scale: SHARED_SCALE,
        };
      }),
    ];
  });
}

function listCellSymbols(grid: Grid): PlacedSymbol[] {
  const symbols: PlacedSymbol[] = [];
  grid.cells.forEach((cell, index) => {
    if (cell <= Terrain.Floor) return;
    const doorName = TERRAIN_SYMBOLS[getTerrain(cell)];
    const name = doorName ?? (isGoal(cell) ? 'goal' : ITEM_SYMBOLS[getItem(cell)]);
    if (!name) return;
    const square = getCellPoint(grid, index);
    symbols.push({ name, ...square, facing: doorName && getPassageDirection(grid, square) });
    const itemName = doorName && ITEM_SYMBOLS[getItem(cell)];
    if (itemName) symbols.push({ name: itemName, ...square });
    if (symbols.length > MAX_SYMBOL_COUNT)
      throw new MapError(
        `The map has too many doors and treasures to draw: the limit is ${MAX_SYMBOL_COUNT.toLocaleString('en')}.`,
      );
  });
  return symbols;
}

function listEntitySymbols(
  entity: AdventureEntity,
  grid: Grid,
  context: SymbolContext,
): PlacedSymbol[] {
  const { x, y } = entity;
  const createSymbols = (name: SymbolName, facing?: Direction): PlacedSymbol[] => [
    { name, x, y, facing },
  ];
  switch (entity.kind) {
    case 'room':
      return [];
    case 'start':
    case 'steps':
      return createSymbols(entity.kind, entity.facing);
    case 'exit':
    case 'stairs': {
      const leads = entity.kind === 'exit' ? entity.leads : context.getStairsDirection(entity);
      if (!leads) return createSymbols('exit');
      return createSymbols(`stairs-${leads}`, entity.facing ?? getDeadEndDirection(grid, entity));
    }
    case 'door': {
      if (getTerrain(getCell(grid, x, y)) === Terrain.Secret) return [];
      const lock = entity.key && (context.showsLockShapes ? entity.key : 'locked');
      return createSymbols(lock ? `${lock}-door` : 'door', getPassageDirection(grid, entity));
    }
    case 'archway':
    case 'gate':
    case 'cracked-wall':
      return createSymbols(entity.kind, getPassageDirection(grid, entity));
    case 'lever':
    case 'button':
    case 'launcher':
      return createSymbols(entity.kind, entity.side);
    case 'spikes':
      return createSymbols('trap');
    case 'item':
      return createSymbols(entity.item.endsWith('-key') ? 'key' : 'item');
    case 'teleporter':
      return [
        ...createSymbols('teleporter'),
        { name: 'destination', x: entity.to[0], y: entity.to[1] },
      ];
    case 'scenery': {
      const { piece: name, corner } = entity;
      const facing = ROTATED_PIECES.includes(name) ? entity.facing : undefined;
      if (!corner) return createSymbols(name, facing);
      const getOffset = (side: string): number => (corner.includes(side) ? 0.5 : -0.5);
      return [{ name, facing, x: x + getOffset('east'), y: y + getOffset('north') }];
    }
    default:
      return createSymbols(entity.kind);
  }
}

function isWallToward(grid: Grid, square: Point, direction: Direction): boolean {
  return isWallSquare(grid, getNeighbor(square, direction));
}

/** The axis along which a door on `square` is passed: the one with fewer walls. */
function getPassageDirection(grid: Grid, square: Point): Direction {
  const countWalls = (...directions: Direction[]): number =>
    directions.filter((direction) => isWallToward(grid, square, direction)).length;
  return countWalls('north', 'south') > countWalls('east', 'west') ? 'east' : 'north';
}

/** The direction from an open neighbor of `square` to a wall opposite it. */
const getDeadEndDirection = (grid: Grid, square: Point): Direction | undefined =>
  DIRECTIONS.find(
    (direction) =>
      isWallToward(grid, square, direction) &&
      !isWallToward(grid, square, reverseDirection(direction)),
  );
