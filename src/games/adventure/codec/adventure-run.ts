import { type GameSetup, INITIAL_RUN_STATS, type Run } from '../../../core/engine/run.ts';
import type { AdventureDefinition } from '../../../core/world/adventure-definition.ts';
import { type AdventureAction, createAdventureRules } from '../rules/adventure-rules.ts';
import type { AdventureState } from '../rules/adventure-state.ts';

export interface AdventureSetup extends GameSetup {
  readonly game: 'adventure';
  readonly title: string;
  /** The text of the file, which is what saves and links store. */
  readonly source: string;
  /** The result of parsing `source`. */
  readonly definition: AdventureDefinition;
}

export interface AdventureRun extends Run<AdventureSetup, AdventureState> {
  /** The action of each patch of `state.history`. Mutated in place, as the state is. */
  readonly moves: AdventureAction[];
  /** The most treasure ever held, so that an undo and a redo do not inflate the tally. */
  readonly peakTreasureCount: number;
  /** True once a hint has been given. An undo does not clear it. */
  readonly isHinted: boolean;
}

export function createInitialRun(setup: AdventureSetup): AdventureRun {
  const state = createAdventureRules(setup.definition).createInitialState();
  return {
    setup,
    state,
    stats: INITIAL_RUN_STATS,
    moves: [],
    peakTreasureCount: 0,
    isHinted: false,
  };
}
