import type { EntityKind } from './entity-kinds.ts';
import type { WorldPosition } from './world-position.ts';

/** Unique within a world. An entity keeps its id when it moves. */
export type EntityId = string;

export interface Entity<Kind extends string = EntityKind> {
  readonly id: EntityId;
  readonly kind: Kind;
  /** Its own name in an adventure, which replaces that of its kind. */
  readonly name?: string;
}

/** An entity that can turn and move. */
export type Actor = Entity<EntityKind | 'player'>;

export const PLAYER_ID: EntityId = 'player';
export const PLAYER: Entity<'player'> = { id: PLAYER_ID, kind: 'player' };

/**
 * Creates an entity that never leaves its square, such as a door or a treasure in the grid. Its id
 * is derived from `kind` and its position, so it needs no storage on a map of any size.
 */
export function createStaticEntity<Kind extends string>(
  kind: Kind,
  { x, y, depth }: WorldPosition,
): Entity<Kind> {
  return { id: `${kind}@${x},${y},${depth}`, kind };
}
