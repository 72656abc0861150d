// The turns that can lead to different states. An action that has no direction of its own is tried
// with other facings only if the facing can have mattered.

import { RELATIVE_STEPS } from '../../../../core/engine/moves.ts';
import type { ModelEntity } from '../model.ts';
import { ITEM_ACTIONS, type ItemAction } from '../player-items.ts';
import { findSwitch, getFacing } from '../player-moves.ts';
import { findHeldItem, findHole, findObstacle } from '../queries.ts';
import { GAZE_RANGE } from '../sight.ts';
import { Field, type Simulation } from '../simulation.ts';
import { getAdjacent, getDistance, HEADINGS, rotateHeading } from '../square.ts';
import { playTurnMove, type TurnMove, toTurnMove } from './turn-moves.ts';

const UNDIRECTED_ITEM_ACTIONS: readonly ItemAction[] = ['drop-stone', 'drink-potion'];
const ITEM_ACTION_NAMES = Object.keys(ITEM_ACTIONS) as ItemAction[];
const QUARTER_TURNS = [1, 2, 3] as const;

const isGargoyle = ({ kind }: ModelEntity): boolean => kind === 'gargoyle';

/**
 * Plays each turn, calls `visit`, and reverts it. `visit` returns the entities that the turn
 * changed. The journal must be empty.
 */
export function generateSuccessors(
  simulation: Simulation,
  visit: (move: TurnMove) => readonly ModelEntity[],
): void {
  const { player } = simulation;
  const square = simulation.getSquare(player);
  const health = simulation.get(player, Field.Value);
  const facing = getFacing(simulation);

  /** Returns true if another facing might have given a different result that is no worse. */
  function tryMove(move: TurnMove, isHealing = false): boolean {
    const isFacingRelevant =
      playTurnMove(simulation, move) &&
      (visit(move).some(isGargoyle) ||
        isGargoyleInRange(simulation) ||
        ((isHealing || simulation.get(player, Field.Value) < health) &&
          findHeldItem(simulation, 'shield') !== undefined));
    simulation.revertPatch(simulation.takePatch());
    return isFacingRelevant;
  }

  function tryUndirected(action: ItemAction | 'wait' | 'use', heading = facing): void {
    if (!tryMove(toTurnMove(action, heading), action === 'drink-potion')) return;
    for (const turns of QUARTER_TURNS) tryMove(toTurnMove(action, rotateHeading(heading, turns)));
  }

  for (const heading of HEADINGS) {
    const ahead = getAdjacent(square, heading);
    const obstacle = findObstacle(simulation, ahead);
    if (
      tryMove(toTurnMove('forward', heading)) &&
      (!obstacle || obstacle.kind === 'secret-passage')
    )
      for (const turns of QUARTER_TURNS)
        tryMove(toTurnMove(RELATIVE_STEPS[turns], rotateHeading(heading, -turns)));
    // Otherwise `use` does what a forward step does.
    if (findSwitch(simulation, square, heading)) tryUndirected('use', heading);
    else if (findHole(simulation, ahead)) tryMove(toTurnMove('use', heading));
  }
  tryUndirected('wait');
  for (const action of ITEM_ACTION_NAMES) {
    if (!findHeldItem(simulation, ITEM_ACTIONS[action].item)) continue;
    if (UNDIRECTED_ITEM_ACTIONS.includes(action)) tryUndirected(action);
    else for (const heading of HEADINGS) tryMove(toTurnMove(action, heading));
  }
}

function isGargoyleInRange(simulation: Simulation): boolean {
  const square = simulation.getSquare(simulation.player);
  for (const entity of simulation.tickingEntities)
    if (isGargoyle(entity) && getDistance(simulation.getSquare(entity), square) <= GAZE_RANGE)
      return true;
  return false;
}
