import assert from 'node:assert/strict';
import { isMove, resolveMove } from '../../src/core/engine/moves.ts';
import { createRandom, getRandomInt, pickRandomItem } from '../../src/core/engine/random.ts';
import { DIRECTIONS, getNeighbor } from '../../src/core/grid/direction.ts';
import type { AdventureDefinition } from '../../src/core/world/adventure-definition.ts';
import { assertValidState } from '../../src/games/adventure/codec/assert-valid-state.ts';
import {
  ADVENTURE_ACTIONS,
  type AdventureAction,
  type AdventureRules,
  createAdventureRules,
} from '../../src/games/adventure/rules/adventure-rules.ts';
import type {
  AdventureState,
  AdventureView,
} from '../../src/games/adventure/rules/adventure-state.ts';
import { playAction } from '../../src/games/adventure/rules/play-action.ts';
import { findHole, isPassable } from '../../src/games/adventure/rules/queries.ts';
import { Simulation } from '../../src/games/adventure/rules/simulation.ts';
import { toSquare } from '../../src/games/adventure/rules/square.ts';
import { areEqual, assertIndexes, assertInvariants } from './adventure-invariants.ts';

/** Steps are more likely than other actions, so that the bot travels. */
const WEIGHTED_ACTIONS = [
  ...ADVENTURE_ACTIONS,
  ...DIRECTIONS,
  ...DIRECTIONS,
  'forward',
  'forward',
  'use',
] as const;

/** An adventure that asserts the invariants at every action. */
export class CheckedAdventure {
  readonly rules: AdventureRules;
  readonly state: AdventureState;
  /** Plays the same actions without events or views, as the solver does. */
  readonly simulation: Simulation;
  view: AdventureView;

  constructor(definition: AdventureDefinition) {
    this.rules = createAdventureRules(definition);
    this.state = this.rules.createInitialState();
    this.simulation = new Simulation(this.rules.model, [...this.state.values]);
    this.view = this.rules.getView(this.state);
    assertInvariants(this.simulation);
  }

  applyAction(action: AdventureAction) {
    const { rules, state, simulation } = this;
    assert(action === 'undo' || this.view.outcome === 'playing', `${action} is after the end`);
    const previousValues = [...state.values];
    const [previousHealth, expectedDamage] = [this.view.health, this.getForecastDamage(action)];
    if (action === 'undo') simulation.revertPatch(state.history.at(-1) ?? []);
    else playAction(simulation, action);
    const hasChanged = simulation.takePatch().length > 0;
    const events = rules.applyAction(state, action);
    if (hasChanged) {
      rules.applyAction(state, 'undo');
      assert(areEqual(state.values, previousValues), 'undo did not restore values');
      rules.applyAction(state, action);
    }
    assert(areEqual(state.values, simulation.values), 'A run without events has other values');
    this.view = rules.getView(state);
    assert(areEqual(state.values, simulation.values), 'getView changed values');
    if (expectedDamage !== undefined)
      assert.equal(
        // A potion gains health.
        Math.max(previousHealth - this.view.health, 0),
        expectedDamage,
        'The damage differs from the forecast',
      );
    assertInvariants(simulation);
    assertIndexes(simulation, previousValues);
    return events;
  }

  /** Returns undefined if the view has no forecast for `action`. */
  private getForecastDamage(action: AdventureAction) {
    const { actionDamage, pose, depth, getLevel } = this.view;
    if (action in actionDamage) return actionDamage[action];
    const heading = isMove(action) && resolveMove(action, pose.facing).heading;
    if (!heading) return undefined;
    const { x, y } = getNeighbor(pose, heading);
    const square = toSquare(x, y, depth);
    if (!isPassable(this.simulation, square) || findHole(this.simulation, square)) return undefined;
    return (
      getLevel(depth).getMarker(x, y, action === heading ? 'compass' : 'relative')?.damage ?? 0
    );
  }
}

/** Plays random actions, and undoes a few after each end. Returns the types of the events seen. */
export function playRandomly(definition: AdventureDefinition, seed: number, actionCount: number) {
  const random = createRandom(seed);
  const actions: AdventureAction[] = [];
  const eventTypes = new Set<string>();
  try {
    const game = new CheckedAdventure(definition);
    let undoCount = 0;
    while (actions.length < actionCount) {
      if (game.view.outcome !== 'playing') undoCount = 1 + getRandomInt(random, 3);
      const action = undoCount-- > 0 ? 'undo' : pickRandomItem(random, WEIGHTED_ACTIONS);
      actions.push(action);
      for (const { type } of game.applyAction(action)) eventTypes.add(type);
    }
    assertValidState(game.rules.model, game.state);
  } catch (cause) {
    throw new Error(`"${definition.title}" with seed ${seed} failed after: ${actions.join(' ')}`, {
      cause,
    });
  }
  return eventTypes;
}
