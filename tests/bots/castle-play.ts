import { isActionAllowed } from '../../src/core/engine/driver.ts';
import type { Action } from '../../src/core/engine/rules.ts';
import {
  type CastleOptions,
  createCastleRules,
} from '../../src/games/castle/rules/castle-rules.ts';
import type { CastleEvent } from '../../src/games/castle/rules/events.ts';
import type { CastlePrompt } from '../../src/games/castle/rules/prompts.ts';
import type { CastleView } from '../../src/games/castle/rules/view.ts';
import { assertInvariant, checkInvariants } from './castle-invariants.ts';

/** Receives only player-visible data, with the events of its previous action. May be stateful. */
export type CastleBot = (prompt: CastlePrompt, view: CastleView, events: CastleEvent[]) => Action;

/** Far above the longest game that either bot has played. */
const MAX_ACTION_COUNT = 50_000;

/** Plays one game to its end. Throws if an action is invalid or an invariant fails. */
export function playCastle(options: CastleOptions, bot: CastleBot) {
  const rules = createCastleRules(options);
  const state = rules.createInitialState();
  const actions: Action[] = [];
  let view = rules.getView(state);
  let events: CastleEvent[] = [];
  try {
    while (!view.ending) {
      assertInvariant(
        actions.length < MAX_ACTION_COUNT,
        `the game exceeded ${MAX_ACTION_COUNT} actions`,
      );
      const prompt = rules.getPrompt(state);
      const action = bot(prompt, view, events);
      assertInvariant(isActionAllowed(prompt, action), 'the prompt does not allow the action');
      actions.push(action);
      events = rules.applyAction(state, action);
      const previousView = view;
      view = rules.getView(state);
      checkInvariants(state, previousView, events, view);
    }
  } catch (cause) {
    throw new Error(`Game ${JSON.stringify(options)} failed at action ${actions.length}`, {
      cause,
    });
  }
  return { outcome: view.ending.outcome, actions, view };
}
