import type { Pose } from '../grid/direction.ts';
import type { ItemKind } from '../world/entity-kinds.ts';
import type { LevelView } from '../world/level-view.ts';
import type { WorldPosition } from '../world/world-position.ts';

/** The actions that are allowed now. A game may add fields to each variant. */
export type Prompt =
  | { readonly kind: 'choose'; readonly options: readonly string[] }
  | { readonly kind: 'number'; readonly min: number; readonly max: number }
  | {
      readonly kind: 'position';
      readonly width: number;
      readonly height: number;
      readonly levelCount: number;
      /** Actions allowed in addition to a position. */
      readonly options: readonly string[];
    }
  | { readonly kind: 'over' };

export type Action = string | number | WorldPosition;

/** What the player's free hand holds, in the first-person view. */
export type HeldWeapon = 'fist' | 'dagger' | 'mace' | 'sword' | 'book';

/** The part of the state that the player knows. A game may extend it. */
export interface PlayerView {
  readonly pose: Pose;
  readonly depth: number;
  /** If true, the renderer still needs `pose` and `depth`, but the UI must not reveal them. */
  readonly isBlind: boolean;
  /** Treasure collected in this run. Never decreases. */
  readonly collectedCount: number;
  readonly totalCount: number;
  /** In a level that has `getObjects`, the first-person view dims at 0. */
  readonly health?: number;
  /** How many of each item the player holds. It selects the weapon that is drawn. */
  readonly belt?: Readonly<Partial<Record<ItemKind, number>>>;
  /** For a game with no `belt`. Without either, only the torch hand is drawn. */
  readonly weapon?: HeldWeapon;
  getLevel(depth: number): LevelView;
}

/** The rules for one setup. `createInitialState` is deterministic, and `State` is plain data. */
export interface Rules<State, V extends PlayerView, Event, P extends Prompt = Prompt> {
  createInitialState(): State;
  getPrompt(state: State): P;
  /**
   * Mutates `state` by an `action` that the prompt allows. Returns the resulting events in order.
   */
  applyAction(state: State, action: Action): Event[];
  getView(state: State): V;
}
