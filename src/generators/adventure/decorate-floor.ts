// Adds terrain and set pieces to a finished floor. It adds no square that the player can enter and
// removes none, so the puzzles stay as they were proved.

import { pickRandomItem, type Random } from '../../core/engine/random.ts';
import {
  DIRECTIONS,
  type Direction,
  getDistance,
  getManhattanDistance,
  getNeighbor,
  isSamePoint,
  type Point,
  reverseDirection,
  rotateDirection,
} from '../../core/grid/direction.ts';
import {
  cloneGrid,
  getCell,
  getCellIndex,
  getCellPoint,
  isInGrid,
  Terrain,
} from '../../core/grid/grid.ts';
import type { AdventureEntity, AdventureFloor } from '../../core/world/adventure-definition.ts';
import { createAdventureEntity } from '../../core/world/create-adventure-entity.ts';
import { type Ground, type Hazard, toGroundCell } from '../../core/world/ground.ts';
import type { SceneryPiece } from '../../core/world/scenery.ts';
import { pickDistinctItems } from './instantiate-room.ts';

export interface TerrainTheme {
  readonly hazard: Hazard;
  /** Those that stand in a recess of a room's wall. */
  readonly pieces: readonly SceneryPiece[];
  /** It stands on each side of that, where a hazard cannot be. */
  readonly flankPiece: SceneryPiece;
  readonly overheadPiece: SceneryPiece;
  /** The radius of the pool under each overhead piece, or 0 for none. */
  readonly poolRadius: number;
}

export const TERRAIN_THEMES = {
  dungeon: {
    hazard: 'chasm',
    pieces: ['statue', 'throne', 'fountain'],
    flankPiece: 'column',
    overheadPiece: 'daylight',
    poolRadius: 0,
  },
  crypt: {
    hazard: 'chasm',
    pieces: ['altar', 'statue'],
    flankPiece: 'sarcophagus',
    overheadPiece: 'chandelier',
    poolRadius: 0,
  },
  cistern: {
    hazard: 'chasm',
    pieces: ['waterfall'],
    flankPiece: 'crystals',
    overheadPiece: 'daylight',
    poolRadius: 2.3,
  },
  forge: {
    hazard: 'lava',
    pieces: ['crucible', 'anvil', 'hoard'],
    flankPiece: 'column',
    overheadPiece: 'daylight',
    poolRadius: 0,
  },
} as const satisfies Record<string, TerrainTheme>;

/** In steps. Pieces are at least this far apart, which gives a room about one of each sort. */
const MIN_PIECE_SPACING = 7;
/** In steps. It spans a room, so that a hazard is not added within reach of what could fall in. */
const HAZARD_CLEARANCE = 7;

/** Without `hasHazards`, the result plays exactly as `floor` does. */
export function decorateFloor(
  floor: AdventureFloor,
  theme: TerrainTheme,
  random: Random,
  hasHazards: boolean,
): AdventureFloor {
  const decorator = new FloorDecorator(floor, theme, random);
  if (hasHazards) decorator.replacePits();
  decorator.addRecesses(hasHazards);
  decorator.addOverheadPieces();
  return decorator.floor;
}

class FloorDecorator {
  readonly floor: AdventureFloor & { entities: AdventureEntity[] };
  private readonly theme: TerrainTheme;
  private readonly random: Random;
  /** The floor's original open squares, in random order. */
  private readonly squares: readonly Point[];

  constructor(floor: AdventureFloor, theme: TerrainTheme, random: Random) {
    const { grid, entities } = floor;
    this.floor = {
      ...floor,
      grid: cloneGrid(grid),
      entities: [...entities],
    };
    this.theme = theme;
    this.random = random;
    const squares = [...grid.cells.keys()]
      .filter((index) => grid.cells[index] === Terrain.Floor)
      .map((index) => getCellPoint(grid, index));
    this.squares = pickDistinctItems(random, squares, squares.length);
  }

  /** Turns into the theme's hazard each pit that no block is near enough to fill. */
  replacePits(): void {
    const pits = this.floor.entities.filter(
      (entity) => entity.kind === 'pit' && !this.isNear(entity, ({ kind }) => kind === 'block'),
    );
    for (const pit of pits) this.setGround(pit, this.theme.hazard);
    this.floor.entities = this.floor.entities.filter((entity) => !pits.includes(entity));
  }

  /** Cuts recesses three squares wide into the rooms' walls, with a piece at the center of each. */
  addRecesses(hasHazards: boolean): void {
    const centers: Point[] = [];
    const canFall = (entity: AdventureEntity): boolean =>
      entity.kind === 'monster' || entity.kind === 'block' || entity.kind === 'item';
    for (const square of this.squares) {
      if (centers.some((center) => getManhattanDistance(center, square) < MIN_PIECE_SPACING))
        continue;
      const side = DIRECTIONS.find((direction) => this.canHoldRecess(square, direction));
      if (!side) continue;
      const center = getNeighbor(square, side);
      const facing = reverseDirection(side);
      centers.push(center);
      this.addPiece(center, pickRandomItem(this.random, this.theme.pieces), facing);
      for (const flank of [1, 3].map((turns) => getNeighbor(center, rotateDirection(side, turns))))
        if (hasHazards && !this.isNear(center, canFall)) this.setGround(flank, this.theme.hazard);
        else this.addPiece(flank, this.theme.flankPiece, facing);
    }
  }

  addOverheadPieces(): void {
    const centers: Point[] = [];
    const { overheadPiece, poolRadius } = this.theme;
    const isEmpty = (square: Point): boolean =>
      this.getCell(square) === Terrain.Floor &&
      !this.floor.entities.some((entity) => isSamePoint(entity, square));
    for (const square of this.squares) {
      const isInOpen = listBlock(square, 'north', -1, 1, 1).every((point) => !this.isWall(point));
      const isCrowded = centers.some(
        (center) => getManhattanDistance(center, square) < MIN_PIECE_SPACING,
      );
      if (!isInOpen || isCrowded || !isEmpty(square)) continue;
      centers.push(square);
      for (const point of this.squares)
        if (getDistance(point, square) < poolRadius && isEmpty(point))
          this.setGround(point, 'water');
      this.addPiece(square, overheadPiece, 'south');
    }
  }

  /** The wall must be straight, bare and two squares thick, in a room and not a corridor. */
  private canHoldRecess(square: Point, side: Direction): boolean {
    const { grid, entities } = this.floor;
    const front = listBlock(square, side, -1, 0, 1);
    const center = getNeighbor(square, side);
    const isBarrierOrMounted = (entity: AdventureEntity): boolean =>
      'side' in entity || ['gate', 'door', 'cracked-wall'].includes(entity.kind);
    return (
      isInGrid(grid, center.x, center.y) &&
      front.every((point) => !this.isWall(point)) &&
      listBlock(square, side, 1, 2, 2).every((point) => this.isWall(point)) &&
      !entities.some(
        (entity) => isBarrierOrMounted(entity) && front.some((point) => isSamePoint(point, entity)),
      )
    );
  }

  private isNear(point: Point, test: (entity: AdventureEntity) => boolean): boolean {
    return this.floor.entities.some(
      (entity) => test(entity) && getManhattanDistance(entity, point) <= HAZARD_CLEARANCE,
    );
  }

  private getCell({ x, y }: Point): number {
    return getCell(this.floor.grid, x, y);
  }

  private isWall(point: Point): boolean {
    return this.getCell(point) === Terrain.Wall;
  }

  private setGround(point: Point, ground: Ground): void {
    this.floor.grid.cells[getCellIndex(this.floor.grid, point)] = toGroundCell(ground);
  }

  private addPiece(point: Point, piece: SceneryPiece, facing: Direction): void {
    const { grid, entities } = this.floor;
    if (this.isWall(point)) grid.cells[getCellIndex(grid, point)] = Terrain.Floor;
    // `writeAdventure` omits an id that has a slash.
    const id = `scenery/${entities.length}`;
    entities.push(createAdventureEntity({ kind: 'scenery', piece, facing }, id, point));
  }
}

/** The squares from `near` to `far` steps toward `heading`, and up to `halfWidth` to each side. */
function listBlock(
  origin: Point,
  heading: Direction,
  near: number,
  far: number,
  halfWidth: number,
): Point[] {
  const { x, y } = getNeighbor({ x: 0, y: 0 }, heading);
  const points: Point[] = [];
  for (let ahead = near; ahead <= far; ahead++)
    for (let right = -halfWidth; right <= halfWidth; right++)
      points.push({ x: origin.x + ahead * x + right * y, y: origin.y + ahead * y - right * x });
  return points;
}
