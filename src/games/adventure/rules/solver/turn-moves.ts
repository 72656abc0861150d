// Turning is free, so a move of the search is a whole turn: a facing, and an action that takes it.

import { PLAY_ACTIONS, type PlayAction, playAction } from '../play-action.ts';
import { getFacing, turnPlayer } from '../player-moves.ts';
import type { Simulation } from '../simulation.ts';
import { type Heading, rotateHeading } from '../square.ts';

export type TurnMove = number;

/** Indexed by clockwise quarter turns. */
const TURN_ACTIONS = [[], ['turn-right'], ['turn-right', 'turn-right'], ['turn-left']] as const;

export const toTurnMove = (action: PlayAction, facing: Heading): TurnMove =>
  PLAY_ACTIONS.indexOf(action) * 4 + facing;
export const getMoveAction = (move: TurnMove): PlayAction => PLAY_ACTIONS[move >> 2] as PlayAction;
export const getMoveFacing = (move: TurnMove): Heading => move & 3;

/** Returns false if `move` took no turn. */
export function playTurnMove(simulation: Simulation, move: TurnMove): boolean {
  turnPlayer(simulation, getMoveFacing(move));
  return playAction(simulation, getMoveAction(move));
}

/** Plays `move`, and returns the actions by which a player would. */
export function playAsActions(simulation: Simulation, move: TurnMove): PlayAction[] {
  const quarterTurns = rotateHeading(getMoveFacing(move), -getFacing(simulation));
  playTurnMove(simulation, move);
  return [...(TURN_ACTIONS[quarterTurns] ?? []), getMoveAction(move)];
}
