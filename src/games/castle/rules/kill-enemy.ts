import { getRandomInt } from '../../../core/engine/random.ts';
import type { Enemy } from './bestiary.ts';
import type { CastleEvent } from './events.ts';
import { drinkPotion } from './health.ts';
import { STATS } from './hero.ts';
import { equipItem, VENDOR_DROPS } from './inventory.ts';
import { collectResource, takeArtefact } from './loot.ts';
import { type CastleState, clearCurrentRoom, createRoomEntity } from './state.ts';
import { endTurn } from './turn.ts';

const MEAL_INTERVAL_TURNS = 60;
const DISH_COUNT = 8;

export function killEnemy(state: CastleState, enemy: Enemy): CastleEvent[] {
  state.fight = null;
  clearCurrentRoom(state);
  return [
    { type: 'slain', entity: createRoomEntity(state, enemy) },
    ...eatEnemy(state, enemy),
    ...(enemy === 'vendor' ? lootVendor(state) : []),
    ...(state.roomIndex === state.secrets.runestaff ? [takeArtefact(state, 'runestaff')] : []),
    ...collectResource(state, 'gold', 1000),
    ...endTurn(state),
  ];
}

function eatEnemy(state: CastleState, enemy: Enemy): CastleEvent[] {
  if (state.turn < state.lastMealTurn + MEAL_INTERVAL_TURNS) return [];
  state.lastMealTurn = state.turn;
  return [
    {
      type: 'ate',
      entity: createRoomEntity(state, enemy),
      dishIndex: getRandomInt(state.cosmeticRandom, DISH_COUNT),
    },
  ];
}

function lootVendor({ hero, random }: CastleState): CastleEvent[] {
  for (const item of VENDOR_DROPS) equipItem(hero, item);
  return [{ type: 'vendor-looted' }, ...STATS.map((stat) => drinkPotion(hero, stat, random))];
}
