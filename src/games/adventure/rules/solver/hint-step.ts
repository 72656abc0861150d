// Finds the first turn of a solution that does more than walk or wait.

import type { Missile } from '../../../../core/engine/action-events.ts';
import { RELATIVE_STEPS } from '../../../../core/engine/moves.ts';
import { traceFlight } from '../missiles.ts';
import type { AdventureModel, ModelEntity } from '../model.ts';
import type { PlayAction } from '../play-action.ts';
import { ITEM_ACTIONS, type ItemAction } from '../player-items.ts';
import { findNearestSwitch, findSwitch } from '../player-moves.ts';
import {
  findEntity,
  findHeldItem,
  findHole,
  findObstacle,
  isSmasher,
  isStairs,
} from '../queries.ts';
import { FIELD_COUNT, Field, Mode, Simulation } from '../simulation.ts';
import {
  getAdjacent,
  type Heading,
  rotateHeading,
  type Square,
  toDirection,
  toPosition,
} from '../square.ts';
import type { HintPlan, HintStep, HintVerb } from './hint.ts';
import { getMoveAction, getMoveFacing, playAsActions, type TurnMove } from './turn-moves.ts';

/** The subject is an entity or a bare square. */
type Intent = readonly [verb: HintVerb, subject: ModelEntity | Square];

const OBSTACLE_VERBS: Readonly<Record<string, HintVerb>> = {
  door: 'open',
  gate: 'open',
  chest: 'open',
  brazier: 'light',
  block: 'push',
  gargoyle: 'push',
  'secret-passage': 'enter',
};
const MISSILES: Readonly<Partial<Record<ItemAction, Missile>>> = {
  'throw-stone': 'stone',
  'throw-flask': 'fire-flask',
  'cast-web': 'web',
  'use-hook': 'hook',
  'use-runestaff': 'rune',
};

/** `plan` must have at least one move. */
export function getHintStep(model: AdventureModel, plan: HintPlan): HintStep {
  const simulation = new Simulation(model, [...plan.values]);
  const moves: PlayAction[] = [];
  for (let index = 0; ; index++) {
    const move = plan.moves[index] as TurnMove;
    const origin = simulation.getSquare(model.player);
    const directIntent = getDirectIntent(simulation, move);
    moves.push(...playAsActions(simulation, move));
    const intent = directIntent ?? getIndirectIntent(simulation);
    if (!intent && index < plan.moves.length - 1) continue;
    const [verb, subject] = intent ?? ['enter', simulation.getSquare(model.player)];
    const isSquare = typeof subject === 'number';
    const square = isSquare
      ? subject
      : (plan.values[subject.index * FIELD_COUNT + Field.Square] as Square);
    return {
      focus: {
        kind: isSquare ? 'floor' : (subject.kind as HintStep['focus']['kind']),
        position: toPosition(square >= 0 ? square : origin),
      },
      verb,
      pose: { ...toPosition(origin), facing: toDirection(getMoveFacing(move)) },
      moves,
    };
  }
}

/** What `move`, which has yet to be played, acts on. */
function getDirectIntent(simulation: Simulation, move: TurnMove): Intent | undefined {
  const [action, facing] = [getMoveAction(move), getMoveFacing(move)];
  if (action === 'wait') return undefined;
  if (action in ITEM_ACTIONS)
    return [action as ItemAction, findItemTarget(simulation, action as ItemAction, facing)];
  const origin = simulation.getSquare(simulation.player);
  const heading = rotateHeading(
    facing,
    Math.max((RELATIVE_STEPS as readonly string[]).indexOf(action), 0),
  );
  const square = getAdjacent(origin, heading);
  const obstacle = findObstacle(simulation, square);
  const mechanism =
    action === 'use' && !obstacle
      ? findNearestSwitch(simulation, heading)
      : findSwitch(simulation, origin, heading);
  if (mechanism && (action === 'use' || !obstacle)) return ['switch', mechanism];
  if (obstacle) {
    const isDown = simulation.get(obstacle, Field.Mode) === Mode.Down;
    return [OBSTACLE_VERBS[obstacle.kind] ?? (isDown ? 'push' : 'attack'), obstacle];
  }
  const isPassage = (entity: ModelEntity): boolean =>
    entity.kind === 'exit' ||
    isStairs(entity) ||
    entity === findHole(simulation, square) ||
    (entity.kind === 'teleporter' && simulation.isActive(entity));
  const passage = simulation.getEntities(square).find(isPassage);
  const item = simulation.getEntities(square).find(({ category }) => category === 'item');
  return passage ? ['enter', passage] : item && ['take', item];
}

function findItemTarget(
  simulation: Simulation,
  action: ItemAction,
  facing: Heading,
): ModelEntity | Square {
  const origin = simulation.getSquare(simulation.player);
  const missile = MISSILES[action];
  if (action === 'drink-potion') return findHeldItem(simulation, 'potion') ?? origin;
  if (!missile) return findEntity(simulation, origin, 'plate') ?? origin;
  const { squares, end, target, hasHitWall } = traceFlight(simulation, origin, facing, missile);
  const fetchedItem = squares
    .flatMap((square) => simulation.getEntities(square))
    .find(({ category }) => missile === 'hook' && category === 'item');
  const mechanism = hasHitWall ? findSwitch(simulation, end, facing) : undefined;
  const plate =
    missile === 'stone' && !target?.species ? findEntity(simulation, end, 'plate') : undefined;
  return fetchedItem ?? plate ?? target ?? mechanism ?? end;
}

/** A monster that the journaled turn hurt, or that it made weigh down a plate or break a wall. */
function getIndirectIntent(simulation: Simulation): Intent | undefined {
  const patch = simulation.takePatch();
  const listChanged = (field: Field): ModelEntity[] =>
    patch
      .filter((slot, index) => index % 2 === 0 && slot % FIELD_COUNT === field)
      .map((slot) => simulation.model.entities[Math.floor(slot / FIELD_COUNT)] as ModelEntity);
  const isMonster = ({ species }: ModelEntity): boolean => species !== undefined;
  const revalued = listChanged(Field.Value);
  const isAffected = (monster: ModelEntity): boolean =>
    (revalued.includes(monster) &&
      simulation.get(monster, Field.Value) !== monster.species?.health) ||
    findEntity(simulation, simulation.getSquare(monster), 'plate') !== undefined;
  const hasSmashed = revalued.some(({ kind }) => kind === 'cracked-wall');

  const monster =
    [...revalued, ...listChanged(Field.Square)].filter(isMonster).find(isAffected) ??
    (hasSmashed ? listChanged(Field.Mode).find(isSmasher) : undefined);
  return monster && ['lure', monster];
}
