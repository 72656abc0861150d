// A bot that heads for the exit, uses what it passes and attacks what is in its way.

import { DIRECTIONS } from '../../src/core/grid/direction.ts';
import { isWall } from '../../src/games/adventure/rules/model.ts';
import { playAction, startSimulation } from '../../src/games/adventure/rules/play-action.ts';
import { turnPlayer } from '../../src/games/adventure/rules/player-moves.ts';
import {
  findHeldItem,
  findHole,
  findObstacle,
  getOutcome,
  isStairs,
} from '../../src/games/adventure/rules/queries.ts';
import { Field } from '../../src/games/adventure/rules/simulation.ts';
import { getAdjacent, HEADINGS } from '../../src/games/adventure/rules/square.ts';

const MAX_ACTION_COUNT = 1000;
const LOW_HEALTH = 4;
const USABLE_KINDS = ['lever', 'button', 'plate', 'chest', 'brazier', 'block'];

/** True if stepping into `obstacle` opens or attacks it. */
const canClear = (simulation, { kind, lock, species }) =>
  species || (kind === 'door' && (!lock || findHeldItem(simulation, `${lock}-key`)));

function getArrivalSquare(simulation, square) {
  const isPassage = (entity) =>
    isStairs(entity) ||
    (entity.kind === 'teleporter' &&
      simulation.isActive(entity) &&
      !findObstacle(simulation, entity.destination));
  return simulation.getEntities(square).find(isPassage)?.destination ?? square;
}

/** Returns the nearest entity that `isTarget` accepts, and the heading of the first step to it. */
function findNearest(simulation, isTarget) {
  const origin = simulation.getSquare(simulation.player);
  const firstHeadings = new Map([[origin, undefined]]);
  for (const [square, firstHeading] of firstHeadings) {
    for (const heading of HEADINGS) {
      const next = getAdjacent(square, heading);
      if (isWall(simulation.model, next) || findHole(simulation, next)) continue;
      const obstacle = findObstacle(simulation, next);
      const isPassable = !obstacle || canClear(simulation, obstacle);
      const target = (isPassable ? simulation.getEntities(next) : [obstacle]).find(isTarget);
      if (target)
        return { target, heading: firstHeading ?? heading, isAdjacent: square === origin };
      const arrival = getArrivalSquare(simulation, next);
      if (isPassable && !firstHeadings.has(arrival))
        firstHeadings.set(arrival, firstHeading ?? heading);
    }
  }
}

/** While no route reaches the exit, it uses the nearest thing that it has not used yet. */
export function playNaively(model) {
  const simulation = startSimulation(model);
  const used = new Set();
  const isUnused = (entity) =>
    entity.species ||
    (!used.has(entity) && (entity.category === 'item' || USABLE_KINDS.includes(entity.kind)));
  for (let count = 0; count < MAX_ACTION_COUNT && getOutcome(simulation) === 'playing'; count++) {
    if (simulation.get(model.player, Field.Value) <= LOW_HEALTH)
      playAction(simulation, 'drink-potion');
    const route =
      findNearest(simulation, ({ kind }) => kind === 'exit') ?? findNearest(simulation, isUnused);
    if (!route || getOutcome(simulation) !== 'playing') break;
    const { target, heading, isAdjacent } = route;
    const hasMoved = playAction(simulation, DIRECTIONS[heading]);
    // It pushes a block for as long as the block moves.
    if (isAdjacent && !(target.kind === 'block' && hasMoved)) used.add(target);
    const isOnSwitch =
      ['lever', 'button'].includes(target.kind) &&
      simulation.getSquare(model.player) === target.home;
    if (!isOnSwitch || getOutcome(simulation) !== 'playing') continue;
    turnPlayer(simulation, target.heading);
    playAction(simulation, 'use');
  }
  return getOutcome(simulation);
}
