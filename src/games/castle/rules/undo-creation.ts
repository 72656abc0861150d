import type { Action } from '../../../core/engine/rules.ts';
import { clamp } from '../../../core/math/clamp.ts';
import { applyAction } from './apply-action.ts';
import type { CastleEvent } from './events.ts';
import { type Hero, INITIAL_HERO, SPECIES_ATTRIBUTES } from './hero.ts';
import { INITIAL_PROMPT } from './hero-creation.ts';
import type { CastlePrompt } from './prompts.ts';
import { toSavedPrompt } from './saved-prompt.ts';
import type { CastleState } from './state.ts';

/** The action that the UI and the terminal map to `undoCreationStep`. No prompt lists it. */
export const UNDO_ACTION = 'previous';

/** Whether `prompt` is a step of hero creation other than the first. */
export function canUndoCreationStep(prompt: CastlePrompt): boolean {
  if (prompt.topic === 'buy') return prompt.seller === 'outfitter';
  return ['species', 'sex', 'points', 'flares'].includes(prompt.topic);
}

/**
 * Returns to the previous prompt of hero creation. A save holds no history, so this replays the
 * actions that `state.hero` implies. They consume no random numbers.
 */
export function undoCreationStep(state: CastleState): CastleEvent[] {
  if (!canUndoCreationStep(state.prompt)) return [];
  const { hero } = state;
  const stepId = getStepId(state.prompt);
  const replay: CastleState = JSON.parse(JSON.stringify(state));
  replay.hero = { ...INITIAL_HERO };
  replay.prompt = INITIAL_PROMPT;
  let events: CastleEvent[];
  do {
    state.hero = { ...replay.hero };
    state.prompt = replay.prompt;
    events = applyAction(replay, inferAction(replay.prompt, hero));
  } while (canUndoCreationStep(replay.prompt) && getStepId(replay.prompt) !== stepId);
  return events.flatMap((event) => (event.type === 'bought' ? { ...event, type: 'refunded' } : []));
}

const getStepId = (prompt: CastlePrompt): string => JSON.stringify(toSavedPrompt(prompt));

function inferAction(prompt: CastlePrompt, hero: Hero): Action {
  switch (prompt.topic) {
    case 'species':
    case 'sex':
      return hero[prompt.topic];
    case 'points': {
      const points = hero.stats[prompt.stat] - SPECIES_ATTRIBUTES[hero.species].stats[prompt.stat];
      // An edited save can hold stats that no sequence of actions produces.
      return clamp(points, prompt.min, prompt.max);
    }
    case 'buy': {
      const ownedItems = [hero.armour?.kind, hero.weapon, hero.hasLamp && 'lamp'];
      return prompt.options.find((item) => ownedItems.includes(item)) ?? 'nothing';
    }
    case 'flares':
      return 0;
    default:
      return 'custom';
  }
}
