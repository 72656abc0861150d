// One action and the rest of its turn. The page, the forecast and the solver all play through this.

import { isMove, MOVES, type Move } from '../../../core/engine/moves.ts';
import { initializeMechanisms, settleMechanisms, tickMechanisms } from './mechanisms.ts';
import type { AdventureModel, ModelEntity } from './model.ts';
import { moveMonsters } from './monsters.ts';
import { ITEM_ACTIONS, type ItemAction, useItem } from './player-items.ts';
import { movePlayer, useSurroundings } from './player-moves.ts';
import { getOutcome } from './queries.ts';
import { Field, Mode, Simulation } from './simulation.ts';
import { wakeMonstersInSight } from './waking.ts';

export type PlayAction = Move | ItemAction | 'use' | 'wait';

export const PLAY_ACTIONS: readonly PlayAction[] = [
  ...MOVES,
  'use',
  'wait',
  ...(Object.keys(ITEM_ACTIONS) as ItemAction[]),
];

/** Returns true if `action` took a turn. The outcome must be `playing`. */
export function playAction(simulation: Simulation, action: PlayAction): boolean {
  if (!applyPlayerAction(simulation, action)) return false;
  const { player } = simulation;
  simulation.set(player, Field.Target, simulation.get(player, Field.Target) + 1);
  if (settleTurn(simulation)) moveMonsters(simulation);
  if (settleTurn(simulation)) tickMechanisms(simulation);
  if (settleTurn(simulation)) wakeMonstersInSight(simulation);
  settleMechanisms(simulation);
  if (getOutcome(simulation) === 'won') simulation.events?.push({ type: 'cleared' });
  return true;
}

/** Settles the mechanisms, and returns true if the turn goes on. */
function settleTurn(simulation: Simulation): boolean {
  settleMechanisms(simulation);
  return getOutcome(simulation) === 'playing';
}

function applyPlayerAction(simulation: Simulation, action: PlayAction): boolean {
  if (isMove(action)) return movePlayer(simulation, action);
  if (action === 'use') return useSurroundings(simulation);
  return action === 'wait' || useItem(simulation, action);
}

export const getTurnCount = (simulation: Simulation): number =>
  simulation.get(simulation.player, Field.Target);

/** Returns a simulation at the start of the adventure, with its mechanisms settled. */
export function startSimulation(model: AdventureModel): Simulation {
  const getValue = ({ kind, species, isInitiallyActive }: ModelEntity): number =>
    kind === 'player'
      ? model.definition.hero.health
      : (species?.health ?? Number(isInitiallyActive));
  const values = model.entities.flatMap((entity) => {
    const isAwake = entity.species !== undefined && entity.isInitiallyActive;
    const lure = isAwake && entity.kind === 'bear' ? entity.home : 0;
    return [
      entity.home,
      getValue(entity),
      0,
      Math.max(entity.heading, 0),
      isAwake ? Mode.Awake : Mode.Asleep,
      lure,
    ];
  });
  const simulation = new Simulation(model, values);
  initializeMechanisms(simulation);
  wakeMonstersInSight(simulation);
  simulation.takePatch();
  return simulation;
}
