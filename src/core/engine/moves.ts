import { DIRECTIONS, type Direction, getQuarterTurns, rotateDirection } from '../grid/direction.ts';

/** A compass move turns to that direction and then steps. The others are relative to the facing. */
export const MOVES = [
  'forward',
  'back',
  'step-left',
  'step-right',
  'turn-left',
  'turn-right',
  ...DIRECTIONS,
] as const;
export type Move = (typeof MOVES)[number];

/** Indexed by the clockwise quarter turns from the facing to the step. */
export const RELATIVE_STEPS = ['forward', 'step-right', 'back', 'step-left'] as const;

export interface Motion {
  /** Clockwise rotation, applied before the step. */
  readonly quarterTurns: number;
  /** The direction of the step. Absent for a pure turn. */
  readonly heading?: Direction;
}

export const isMove = (action: unknown): action is Move => MOVES.includes(action as Move);

/** Returns the step toward `direction` that keeps `facing`. */
export const toRelativeStep = (direction: Direction, facing: Direction): Move =>
  RELATIVE_STEPS[getQuarterTurns(facing, direction) & 3] as Move;

export function resolveMove(move: Move, facing: Direction): Motion {
  switch (move) {
    case 'turn-left':
      return { quarterTurns: -1 };
    case 'turn-right':
      return { quarterTurns: 1 };
    case 'forward':
      return { quarterTurns: 0, heading: facing };
    case 'step-right':
      return { quarterTurns: 0, heading: rotateDirection(facing, 1) };
    case 'back':
      return { quarterTurns: 0, heading: rotateDirection(facing, 2) };
    case 'step-left':
      return { quarterTurns: 0, heading: rotateDirection(facing, 3) };
    default:
      return { quarterTurns: getQuarterTurns(facing, move), heading: move };
  }
}
