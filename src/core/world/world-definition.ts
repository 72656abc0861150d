import type { Pose } from '../grid/direction.ts';
import { type Grid, stripPlacedItem } from '../grid/grid.ts';
import { type Actor, PLAYER, PLAYER_ID } from './entity.ts';

/** An entity and its initial pose. */
export interface EntityDefinition extends Actor, Pose {}

export interface LevelDefinition {
  /** The terrain. Doors and treasure are cells too, so that their number costs no memory. */
  readonly grid: Grid;
  readonly entities: readonly EntityDefinition[];
}

/** An immutable world as plain data: the output of parsers and generators, and the rules' input. */
export interface WorldDefinition {
  /** A `maze` has treasure in its grid. A `keys` dungeon has doors, and randomly placed items. */
  readonly kind: 'maze' | 'keys';
  /** Indexed by depth. Exactly one level has the entity PLAYER_ID, whose pose is the start. */
  readonly levels: readonly LevelDefinition[];
  /** The numbers of keys and gems to place at random. */
  readonly keyCount: number;
  readonly gemCount: number;
}

export interface StartLevel {
  readonly grid: Grid;
  readonly start: Pose;
}

/** Creates a world of one level, whose only entity is the player at `start`. */
export function createSingleLevelWorld(
  options: Omit<WorldDefinition, 'levels'> & StartLevel,
): WorldDefinition {
  const { kind, grid, start, keyCount, gemCount } = options;
  const player = { ...PLAYER, x: start.x, y: start.y, facing: start.facing };
  return { kind, levels: [{ grid, entities: [player] }], keyCount, gemCount };
}

/** Returns the grid of the level on which the player starts, and the player's pose on it. */
export function getStartLevel({ levels }: WorldDefinition): StartLevel {
  for (const { grid, entities } of levels) {
    const player = entities.find(({ id }) => id === PLAYER_ID);
    if (player) return { grid, start: { x: player.x, y: player.y, facing: player.facing } };
  }
  throw new TypeError(`world.levels has no entity with the id "${PLAYER_ID}".`);
}

/**
 * Ignores the facing of entities, keys and gems that have been placed on the grids, and the
 * `ignoredBits` of each cell.
 */
export function isSameWorld(a: WorldDefinition, b: WorldDefinition, ignoredBits = 0): boolean {
  return (
    serializeFields(a) === serializeFields(b) &&
    a.levels.every(({ grid }, depth) =>
      areCellsEqual(grid, (b.levels[depth] as LevelDefinition).grid, ignoredBits),
    )
  );
}

/** Serializes everything but the cells. */
function serializeFields({ kind, levels, keyCount, gemCount }: WorldDefinition): string {
  const levelFields = levels.map(({ grid, entities }) => [
    grid.width,
    grid.height,
    entities.map((entity) => [entity.id, entity.kind, entity.x, entity.y]),
  ]);
  return JSON.stringify([kind, keyCount, gemCount, levelFields]);
}

function areCellsEqual({ cells: a }: Grid, { cells: b }: Grid, ignoredBits: number): boolean {
  const normalize = (cell: number): number => stripPlacedItem(cell | ignoredBits);
  for (let index = 0; index < a.length; index++) {
    if (a[index] !== b[index] && normalize(a[index] as number) !== normalize(b[index] as number))
      return false;
  }
  return true;
}
