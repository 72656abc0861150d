// A tabletop dungeon is stocked for a party. One hero starts with the health for its hardest room,
// and finds potions where the monsters stand.

import { clamp } from '../../core/math/clamp.ts';
import { formatCount } from '../../core/text/format-count.ts';
import { formatList } from '../../core/text/format-list.ts';
import { ADDED_POTION_TEXT } from '../../core/world/added-entities.ts';
import type { AdventureDefinition, EntityOfKind } from '../../core/world/adventure-definition.ts';
import type { ItemKind, Monster } from '../../core/world/entity-kinds.ts';
import { createRoomFinder } from '../../core/world/rooms.ts';
import { type FloorBuilder, isTrapEntity } from './floor-builder.ts';
import { reportCount } from './import-report.ts';

/** About the health that a fight costs a hero who stands and trades blows. */
const FIGHT_COSTS: Readonly<Record<Monster, number>> = {
  kobold: 0,
  goblin: 2,
  orc: 4,
  wolf: 4,
  troll: 6,
  gargoyle: 6,
  bear: 16,
  chimera: 20,
  ogre: 24,
  minotaur: 24,
  balrog: 24,
  dragon: 40,
};
const TRAP_COST = 1;
const BASE_HEALTH = 10;
/** A dungeon that costs no more than this in all needs no potions. */
const DEFAULT_HEALTH = 30;
const MAX_HEALTH = 99;
const POTION_HEALTH = 6;
const MAX_FLASK_COUNT = 30;

type MonsterEntity = EntityOfKind<'monster'>;

const sumCosts = (monsters: readonly MonsterEntity[]): number =>
  monsters.reduce((sum, { species }) => sum + FIGHT_COSTS[species], 0);

/** Adds potions under each monster, which restore what the fight has cost. */
function addPotions(floor: FloorBuilder, monsters: readonly MonsterEntity[]): void {
  const potion = { kind: 'item', item: 'potion', hidden: true, gm: ADDED_POTION_TEXT } as const;
  let [cost, potionCount] = [0, 0];
  for (const monster of monsters) {
    cost += FIGHT_COSTS[monster.species];
    for (; (potionCount + 1) * POTION_HEALTH <= cost && floor.remainingCount > 0; potionCount++)
      floor.addEntity(potion, monster);
  }
  reportCount(floor.report.added, potionCount, 'potion', ', where the monsters stand');
}

/** Returns a hero who can fight everything on `floor`, and adds the potions that this takes. */
export function equipHero(floor: FloorBuilder): AdventureDefinition['hero'] {
  const monsters = floor.listEntities('monster');
  const findRoom = createRoomFinder(floor.listEntities('room'));
  const totalCost = sumCosts(monsters) + TRAP_COST * floor.entities.filter(isTrapEntity).length;
  const groups = [...Map.groupBy(monsters, findRoom).values()];
  const roomCost = groups.reduce((highest, group) => Math.max(highest, sumCosts(group)), 0);
  const health = Math.min(
    BASE_HEALTH + totalCost,
    clamp(BASE_HEALTH + roomCost, DEFAULT_HEALTH, MAX_HEALTH),
  );
  if (health < BASE_HEALTH + totalCost) addPotions(floor, monsters);
  // A sword kills neither.
  const flaskCount = Math.min(
    monsters.filter(({ species }) => species === 'troll' || species === 'gargoyle').length,
    MAX_FLASK_COUNT,
  );
  const hasShield = monsters.some(({ species }) => species === 'goblin' || species === 'dragon');
  const kit = [
    `${health} health`,
    'a sword',
    hasShield && 'a shield',
    flaskCount > 0 && formatCount(flaskCount, 'fire flask'),
  ].filter((entry) => entry !== false);
  floor.report.added.push(`a hero with ${formatList(kit)}`);
  const repeatItem = (item: ItemKind, count: number): ItemKind[] => Array(count).fill(item);
  return {
    health,
    items: [
      'sword',
      ...repeatItem('shield', Number(hasShield)),
      ...repeatItem('fire-flask', flaskCount),
    ],
  };
}
