import type { AdventureModel } from '../model.ts';
import { type PlayAction, startSimulation } from '../play-action.ts';
import { Simulation } from '../simulation.ts';
import { searchTurns } from './search-turns.ts';
import { playAsActions } from './turn-moves.ts';

const DEFAULT_MAX_STATES = 500_000;
const MAX_SHORTENING_STATES = 150_000;

export interface SolveOptions {
  /** The state to start from. The default is the start of the adventure. */
  readonly values?: readonly number[];
  readonly maxStates?: number;
  /** Requires all the treasure before the exit. */
  readonly isFullClear?: boolean;
  /** False returns the first solution found. */
  readonly shouldShorten?: boolean;
}

export interface Solution {
  readonly status: 'solved' | 'unsolvable' | 'undecided';
  /** Empty unless solved. */
  readonly moves: PlayAction[];
  /** The number of `moves` that take a turn. */
  readonly turnCount: number;
  /** The number of states examined. */
  readonly states: number;
}

/** The result depends only on the arguments. A solution is short, but not always the shortest. */
export function solveAdventure(model: AdventureModel, options: SolveOptions = {}): Solution {
  const {
    values = startSimulation(model).values,
    maxStates = DEFAULT_MAX_STATES,
    isFullClear,
    shouldShorten = true,
  } = options;
  const maxShorteningStates = shouldShorten ? MAX_SHORTENING_STATES : 0;
  const { status, moves, states } = searchTurns(model, values, {
    maxStates,
    maxShorteningStates,
    isFullClear,
  });
  const simulation = new Simulation(model, [...values]);
  return {
    status,
    moves: moves.flatMap((move) => playAsActions(simulation, move)),
    turnCount: moves.length,
    states,
  };
}
