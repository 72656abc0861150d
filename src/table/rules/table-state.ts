import type { Direction } from '../../core/grid/direction.ts';
import type { Ground } from '../../core/world/ground.ts';
import type { Tile } from '../../core/world/level-view.ts';
import type { WorldObject } from '../../core/world/world-object.ts';
import type { Square } from '../../games/adventure/rules/square.ts';
import type { MapPatch } from './journaled-map.ts';

export interface Party {
  readonly square: Square;
  readonly facing: Direction;
}

/** What play has changed in an entity. An absent field has the value that the adventure gives it. */
export interface EntityOverride {
  /** NOWHERE once it has been removed or collected. */
  readonly square?: Square;
  /** Open, on or lit. For a room, entered. */
  readonly isActive?: boolean;
  readonly isLocked?: boolean;
  readonly isHidden?: boolean;
}

/** A square as the party last saw it. */
export interface KnownSquare {
  readonly tile: Tile;
  readonly ground?: Ground;
  readonly objects: readonly WorldObject[];
}

/** A note that stays in the players' window until the game master takes it down. */
export interface Handout {
  readonly title: string;
  readonly text: string;
}

/** The options of the players' window. Either window can set them. */
export interface DisplayOptions {
  readonly isMapShown: boolean;
  readonly isHudHidden: boolean;
}

/** The values before one command. */
export interface UndoEntry {
  readonly party: Party;
  readonly handout: Handout | undefined;
  readonly overrides: MapPatch<EntityOverride>;
  readonly knownSquares: MapPatch<KnownSquare>;
}

/** A table as plain data. */
export interface TableState {
  readonly party: Party;
  readonly handout: Handout | undefined;
  readonly display: DisplayOptions;
  /** By the entity's index in the adventure's model. */
  readonly overrides: ReadonlyMap<number, EntityOverride>;
  readonly knownSquares: ReadonlyMap<Square, KnownSquare>;
  /** By sequence number, so that a command changes at most two entries. */
  readonly history: ReadonlyMap<number, UndoEntry>;
}
