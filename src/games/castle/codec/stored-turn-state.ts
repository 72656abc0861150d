import * as v from 'valibot';
import { DIRECTIONS, type Direction } from '../../../core/grid/direction.ts';
import { ENEMIES, type Enemy } from '../rules/bestiary.ts';
import { toSavedPrompt } from '../rules/saved-prompt.ts';
import type { CastleState } from '../rules/state.ts';
import { COUNTER_SCHEMA } from './stored-hero.ts';
import { PROMPT_SCHEMA, type StoredPrompt, toStoredPrompt } from './stored-prompt.ts';
import { RANDOM_STATE_SCHEMA, ROOM_INDEX_SCHEMA } from './stored-setup.ts';

/** The `moment` chunk of a save. The field names are frozen. */
export interface StoredTurnState {
  readonly room: number;
  readonly facing: Direction;
  readonly heading: Direction;
  readonly turn: number;
  readonly lastMeal: number;
  readonly collected: number;
  readonly areVendorsHostile: boolean;
  readonly fight: {
    readonly enemy: Enemy;
    readonly hitPoints: number;
    readonly web: number;
  } | null;
  readonly question: StoredPrompt;
  readonly dice: readonly number[];
  readonly flavour: readonly number[];
}

export const TURN_STATE_SCHEMA: v.GenericSchema<StoredTurnState> = v.object({
  room: ROOM_INDEX_SCHEMA,
  facing: v.picklist(DIRECTIONS),
  heading: v.picklist(DIRECTIONS),
  turn: COUNTER_SCHEMA,
  lastMeal: COUNTER_SCHEMA,
  collected: COUNTER_SCHEMA,
  areVendorsHostile: v.boolean(),
  fight: v.nullable(
    v.object({ enemy: v.picklist(ENEMIES), hitPoints: COUNTER_SCHEMA, web: COUNTER_SCHEMA }),
  ),
  question: PROMPT_SCHEMA,
  dice: RANDOM_STATE_SCHEMA,
  flavour: RANDOM_STATE_SCHEMA,
});

export function toStoredTurnState(state: CastleState): StoredTurnState {
  const { fight } = state;
  return {
    room: state.roomIndex,
    facing: state.facing,
    heading: state.heading,
    turn: state.turn,
    lastMeal: state.lastMealTurn,
    collected: state.collectedCount,
    areVendorsHostile: state.areVendorsHostile,
    fight: fight && { enemy: fight.enemy, hitPoints: fight.hitPoints, web: fight.webRoundCount },
    question: toStoredPrompt(toSavedPrompt(state.prompt)),
    dice: state.random.state,
    flavour: state.cosmeticRandom.state,
  };
}

/** Returns `baseState` with every field of `stored` applied, except its prompt. */
export function fromStoredTurnState(
  stored: Omit<StoredTurnState, 'question'>,
  baseState: CastleState,
): CastleState {
  const { fight } = stored;
  return {
    ...baseState,
    roomIndex: stored.room,
    facing: stored.facing,
    heading: stored.heading,
    turn: stored.turn,
    lastMealTurn: stored.lastMeal,
    collectedCount: stored.collected,
    areVendorsHostile: stored.areVendorsHostile,
    fight: fight && { enemy: fight.enemy, hitPoints: fight.hitPoints, webRoundCount: fight.web },
    random: { state: stored.dice },
    cosmeticRandom: { state: stored.flavour },
  };
}
