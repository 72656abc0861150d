import { isMove, type Move, resolveMove } from '../../../core/engine/moves.ts';
import { DIRECTIONS, type Direction, rotateDirection } from '../../../core/grid/direction.ts';
import { readBook } from './book.ts';
import { openChest } from './chest.ts';
import type { CastleCommand } from './commands.ts';
import { gazeIntoOrb } from './crystal-orb.ts';
import type { CastleEvent } from './events.ts';
import { lightFlare } from './light.ts';
import { drinkFromPool } from './pool.ts';
import { YES_OR_NO } from './prompts.ts';
import { CASTLE_SIZE, getRoomAbove, getRoomBelow } from './rooms.ts';
import { type CastleState, getRoomContent } from './state.ts';
import { faceDirection, relocateHero, stepHero } from './travel.ts';
import { endGame, promptRoam, setPrompt } from './turn.ts';

const COMMAND_HANDLERS: Readonly<Record<CastleCommand, (state: CastleState) => CastleEvent[]>> = {
  up: (state) => relocateHero(state, 'climbed', getRoomAbove(state.roomIndex)),
  down: (state) => relocateHero(state, 'descended', getRoomBelow(state.roomIndex)),
  drink: drinkFromPool,
  open: (state) =>
    getRoomContent(state, state.roomIndex) === 'book' ? readBook(state) : openChest(state),
  gaze: gazeIntoOrb,
  flare: lightFlare,
  lamp: (state) =>
    setPrompt(state, { kind: 'choose', topic: 'lamp', options: [...DIRECTIONS, 'cancel'] }),
  teleport: (state) =>
    setPrompt(state, {
      kind: 'position',
      topic: 'teleport',
      width: CASTLE_SIZE,
      height: CASTLE_SIZE,
      levelCount: CASTLE_SIZE,
      options: ['cancel'],
    }),
  abandon: (state) => setPrompt(state, { kind: 'choose', topic: 'abandon', options: YES_OR_NO }),
};

export function applyRoamAction(state: CastleState, action: Move | CastleCommand): CastleEvent[] {
  if (!isMove(action)) return COMMAND_HANDLERS[action](state);
  const { quarterTurns, heading } = resolveMove(action, state.facing);
  const turnEvents = faceDirection(state, rotateDirection(state.facing, quarterTurns));
  return [...turnEvents, ...(heading ? walkOrExit(state, heading) : promptRoam(state))];
}

export function fleeFight(state: CastleState, heading: Direction): CastleEvent[] {
  state.fight = null;
  return [...faceDirection(state, heading), ...stepHero(state, heading)];
}

function walkOrExit(state: CastleState, heading: Direction): CastleEvent[] {
  const isExit = heading === 'north' && getRoomContent(state, state.roomIndex) === 'entrance';
  if (!isExit) return stepHero(state, heading);
  if (state.hero.artefact === 'orb-of-zot') return endGame(state, { outcome: 'won' });
  return promptLeave(state);
}

export function promptLeave(state: CastleState): CastleEvent[] {
  return setPrompt(state, { kind: 'choose', topic: 'leave', options: YES_OR_NO });
}
