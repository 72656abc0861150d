import type { PlayerView } from '../../../core/engine/rules.ts';
import type { Point } from '../../../core/grid/direction.ts';
import type { SquareSet } from '../../../core/grid/square-set.ts';
import type { ItemKind } from '../../../core/world/entity-kinds.ts';
import type { WorldObject } from '../../../core/world/world-object.ts';
import type { ItemAction } from './player-items.ts';
import type { AdventureOutcome } from './queries.ts';
import type { StatePatch } from './simulation.ts';

/** Undo restores `values` exactly. What the player has seen and read is kept. */
export interface AdventureState {
  /** The slots of the Simulation. */
  readonly values: number[];
  /** One patch for each action that changed something, oldest first. */
  readonly history: StatePatch[];
  /** By depth. */
  readonly seen: SquareSet[];
  /** The indices of the notes that have been read, in that order. */
  readonly readNotes: number[];
}

export interface AdventureView extends PlayerView {
  readonly outcome: AdventureOutcome;
  readonly health: number;
  readonly maxHealth: number;
  readonly turnCount: number;
  readonly floorName: string;
  /** The number and name of the room that the player is in. Empty outside any room. */
  readonly roomTitle: string;
  /** False if collecting all the treasure wins. */
  readonly hasExit: boolean;
  /** How many of each item the belt holds. */
  readonly belt: Readonly<Partial<Record<ItemKind, number>>>;
  /** The monsters in sight in any direction, the nearest first. */
  readonly monsters: readonly (WorldObject & Point)[];
  /** Where a monster that is out of sight is heard to announce an attack. */
  readonly unseenAttackers: readonly Point[];
  /** The health that each action would cost. `use` is an attack if a monster is in front. An item that is not held has no entry. */
  readonly actionDamage: Readonly<
    Record<'wait' | 'use', number> & Partial<Record<ItemAction, number>>
  >;
  readonly journal: readonly string[];
  readonly canUndo: boolean;
}
