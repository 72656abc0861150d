// What the windows of one table send to each other.

import type { ActionEvent } from '../../core/engine/action-events.ts';
import type { WorldEvent } from '../../core/engine/events.ts';
import type { Move } from '../../core/engine/moves.ts';
import type { Square } from '../../games/adventure/rules/square.ts';
import type { DisplayOptions, Handout, KnownSquare, Party } from './table-state.ts';

export type PartyAction = Move | 'use';

/** `jumped` is a change that has no animation, such as an undo. */
export type TableEvent = WorldEvent | ActionEvent | { readonly type: 'jumped' };

/** A short text that the party finds by play. It times out. */
export interface Caption {
  readonly title: string;
  readonly text?: string;
}

/** Everything that the players' window receives. */
export interface PlayersUpdate {
  /** True if `squares` replaces every known square. */
  readonly isSnapshot: boolean;
  readonly title: string;
  readonly party: Party;
  /** Of the party's floor. */
  readonly floorName: string;
  readonly environment: string | undefined;
  /** Undefined removes a square from the map. */
  readonly squares: readonly (readonly [Square, KnownSquare | undefined])[];
  readonly events: readonly TableEvent[];
  readonly captions: readonly Caption[];
  readonly handout: Handout | undefined;
  readonly display: DisplayOptions;
}

export type TableMessage = Readonly<
  // From a game master's window. Of two, the one with the later `startTime` keeps the table.
  | { type: 'gm-opened'; startTime: number }
  | { type: 'gm-closed' }
  // Answers every `act`, including one that changes nothing.
  | { type: 'acknowledged' }
  | { type: 'update'; update: PlayersUpdate; isWalking: boolean }
  // From the menu.
  | { type: 'deleted' }
  // From a players' window.
  | { type: 'players-opened'; windowId: string }
  | { type: 'players-closed'; windowId: string }
  | { type: 'act'; action: PartyAction; isWalking: boolean }
  | { type: 'set-display'; display: Partial<DisplayOptions> }
>;
