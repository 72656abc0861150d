import type { Action, PlayerView, Prompt, Rules } from './rules.ts';

/**
 * Holds a game's state and validates actions. The browser, the terminal and the package use
 * it.
 */
export interface GameDriver<
  V extends PlayerView,
  Event,
  P extends Prompt = Prompt,
  State = unknown,
> {
  /** `applyAction` mutates this object. `reset` replaces it and leaves the old one unchanged. */
  getState(): State;
  getPrompt(): P;
  getView(): V;
  /** Returns no events, and changes nothing, if the current prompt does not allow `action`. */
  applyAction(action: Action): Event[];
  reset(): void;
}

export function createDriver<State, V extends PlayerView, Event, P extends Prompt>(
  rules: Rules<State, V, Event, P>,
  initialState: State = rules.createInitialState(),
): GameDriver<V, Event, P, State> {
  let state = initialState;
  return {
    getState: () => state,
    getPrompt: () => rules.getPrompt(state),
    getView: () => rules.getView(state),
    applyAction: (action) =>
      isActionAllowed(rules.getPrompt(state), action) ? rules.applyAction(state, action) : [],
    reset() {
      state = rules.createInitialState();
    },
  };
}

export function isActionAllowed(prompt: Prompt, action: Action): boolean {
  switch (prompt.kind) {
    case 'choose':
      return typeof action === 'string' && prompt.options.includes(action);
    case 'number':
      return typeof action === 'number' && isIntegerInRange(action, prompt.min, prompt.max);
    case 'position':
      if (typeof action === 'string') return prompt.options.includes(action);
      return (
        typeof action === 'object' &&
        action !== null &&
        isIntegerInRange(action.x, 0, prompt.width - 1) &&
        isIntegerInRange(action.y, 0, prompt.height - 1) &&
        isIntegerInRange(action.depth, 0, prompt.levelCount - 1)
      );
    case 'over':
      return false;
  }
}

function isIntegerInRange(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}
