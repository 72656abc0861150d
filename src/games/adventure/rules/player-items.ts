// The actions of the belt. Each function returns true if it took a turn.

import { PLAYER } from '../../../core/world/entity.ts';
import type { ItemKind } from '../../../core/world/entity-kinds.ts';
import { disableMonster, strikeSquare } from './damage.ts';
import { lightFire } from './mechanisms.ts';
import { type Flight, launchMissile, shootMissile, traceFlight } from './missiles.ts';
import type { ModelEntity } from './model.ts';
import { collectItem, placeEntity, pushEntity, transportEntity } from './movement.ts';
import { findSwitch, getFacing, refuseAction, toggleSwitch } from './player-moves.ts';
import { canOccupy, findHeldItem, isApparentWall } from './queries.ts';
import { Field, Mode, type Simulation } from './simulation.ts';
import {
  getAdjacent,
  getDistance,
  HEADINGS,
  NOWHERE,
  rotateHeading,
  toPosition,
} from './square.ts';
import { makeNoise, wakeMonster } from './waking.ts';

const STONE_DAMAGE = 1;
const BLAST_DAMAGE = 4;
const POTION_HEALTH = 6;
/** The player's turns during which a web holds. */
const WEB_TURNS = 4;

type ItemEffect = (simulation: Simulation, item: ModelEntity) => boolean;

export const ITEM_ACTIONS = {
  'throw-stone': { item: 'stone', apply: throwStone },
  'drop-stone': { item: 'stone', apply: dropStone },
  'throw-flask': { item: 'fire-flask', apply: throwFlask },
  'drink-potion': { item: 'potion', apply: drinkPotion },
  'cast-web': { item: 'web-scroll', apply: castWeb },
  'use-hook': { item: 'hook', apply: useHook },
  'use-runestaff': { item: 'runestaff', apply: useRunestaff },
} as const satisfies Record<string, { item: ItemKind; apply: ItemEffect }>;
export type ItemAction = keyof typeof ITEM_ACTIONS;

export function useItem(simulation: Simulation, action: ItemAction): boolean {
  const { item: kind, apply } = ITEM_ACTIONS[action];
  const item = findHeldItem(simulation, kind);
  return item
    ? apply(simulation, item)
    : refuseAction(simulation, { reason: 'missing-item', item: kind });
}

function throwStone(simulation: Simulation, stone: ModelEntity): boolean {
  const heading = getFacing(simulation);
  const { end, hasHitWall } = shootMissile(
    simulation,
    simulation.player,
    heading,
    'stone',
    STONE_DAMAGE,
  );
  placeEntity(simulation, stone, end);
  const mechanism = hasHitWall ? findSwitch(simulation, end, heading) : undefined;
  if (mechanism?.kind === 'button') toggleSwitch(simulation, mechanism);
  makeNoise(simulation, end);
  return true;
}

function dropStone(simulation: Simulation, stone: ModelEntity): boolean {
  placeEntity(simulation, stone, simulation.getSquare(simulation.player));
  return true;
}

/** It bursts on the creature that it hits, or else where it lands, and on the four squares around. */
function throwFlask(simulation: Simulation, flask: ModelEntity): boolean {
  const { end, target } = launchMissile(
    simulation,
    simulation.player,
    getFacing(simulation),
    'fire-flask',
  );
  const center = target?.species ? simulation.getSquare(target) : end;
  const neighbors = HEADINGS.map((heading) => getAdjacent(center, heading));
  const squares = [center, ...neighbors.filter((square) => !isApparentWall(simulation, square))];
  placeEntity(simulation, flask, NOWHERE);
  simulation.events?.push({
    type: 'exploded',
    entity: PLAYER,
    position: toPosition(center),
    squares: squares.map(toPosition),
  });
  for (const square of squares) strikeSquare(simulation, square, BLAST_DAMAGE, 'blast');
  makeNoise(simulation, center);
  lightFire(simulation, flask.fires[0] as ModelEntity, center);
  return true;
}

function drinkPotion(simulation: Simulation, potion: ModelEntity): boolean {
  const { player, model } = simulation;
  const previousHealth = simulation.get(player, Field.Value);
  const health = Math.min(previousHealth + POTION_HEALTH, model.definition.hero.health);
  if (health === previousHealth) return refuseAction(simulation, { reason: 'full-health' });
  simulation.set(player, Field.Value, health);
  placeEntity(simulation, potion, NOWHERE);
  const position = toPosition(simulation.getSquare(player));
  simulation.events?.push({
    type: 'healed',
    entity: PLAYER,
    position,
    amount: health - previousHealth,
    health,
  });
  return true;
}

function aimTool(simulation: Simulation, missile: 'web' | 'hook' | 'rune'): Flight {
  const origin = simulation.getSquare(simulation.player);
  return traceFlight(simulation, origin, getFacing(simulation), missile);
}

function castWeb(simulation: Simulation, scroll: ModelEntity): boolean {
  const { player } = simulation;
  const { target } = aimTool(simulation, 'web');
  if (!target?.species || simulation.get(target, Field.Mode) === Mode.Down)
    return refuseAction(simulation, { reason: 'no-target' });
  launchMissile(simulation, player, getFacing(simulation), 'web');
  placeEntity(simulation, scroll, NOWHERE);
  wakeMonster(simulation, target);
  disableMonster(simulation, target, Mode.Webbed, WEB_TURNS + 1);
  return true;
}

/** Fetches the nearest items in line, or else pulls a block or a monster one square, or a far lever. */
function useHook(simulation: Simulation): boolean {
  const { player } = simulation;
  const heading = getFacing(simulation);
  const { squares, end, target, hasHitWall } = aimTool(simulation, 'hook');
  const isItem = ({ category }: ModelEntity): boolean => category === 'item';
  const itemSquare = squares.find((square) => simulation.getEntities(square).some(isItem));
  const lever = hasHitWall ? findSwitch(simulation, end, heading) : undefined;
  const canPull = target?.category === 'occupant' && canOccupy(simulation, end);
  if (itemSquare === undefined && !canPull && lever?.kind !== 'lever')
    return refuseAction(simulation, { reason: 'no-target' });
  const range = itemSquare && getDistance(simulation.getSquare(player), itemSquare);
  launchMissile(simulation, player, heading, 'hook', range);
  if (itemSquare !== undefined) {
    for (const item of simulation.getEntities(itemSquare).filter(isItem))
      collectItem(simulation, item, itemSquare);
  } else if (canPull) pushEntity(simulation, target, rotateHeading(heading, 2));
  else toggleSwitch(simulation, lever as ModelEntity);
  return true;
}

function useRunestaff(simulation: Simulation): boolean {
  const { player } = simulation;
  const origin = simulation.getSquare(player);
  const { target } = aimTool(simulation, 'rune');
  if (target?.category !== 'occupant') return refuseAction(simulation, { reason: 'no-target' });
  launchMissile(simulation, player, getFacing(simulation), 'rune');
  const destination = simulation.getSquare(target);
  transportEntity(simulation, target, origin, 'teleported');
  transportEntity(simulation, player, destination, 'teleported');
  return true;
}
