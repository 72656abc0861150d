import { MONSTERS, type Monster } from '../../../core/world/entity-kinds.ts';

export type Enemy = Monster | 'vendor';

export const ENEMIES: readonly Enemy[] = [...MONSTERS, 'vendor'];

/** A castle's size: one monster of each kind per level, plus the one that holds the Runestaff. */
export type MonsterCount = number;

const LEVEL_COUNT = 8;
const getMonsterCount = (kindCount: number): MonsterCount => LEVEL_COUNT * kindCount + 1;

const SMALL_MONSTER_COUNT = getMonsterCount(8);
export const DEFAULT_MONSTER_COUNT = getMonsterCount(12);

/** A seed must always generate the same castle, so each monster kind after the 12th adds a size. */
export const MONSTER_COUNTS = MONSTERS.map((_, index) => getMonsterCount(index + 1)).filter(
  (monsterCount) => monsterCount === SMALL_MONSTER_COUNT || monsterCount >= DEFAULT_MONSTER_COUNT,
);

export const listMonsterKinds = (monsterCount: MonsterCount): Monster[] =>
  MONSTERS.slice(0, (monsterCount - 1) / LEVEL_COUNT);

const VENDOR_RANK = 13;
const getRank = (enemy: Enemy): number =>
  enemy === 'vendor' ? VENDOR_RANK : MONSTERS.indexOf(enemy) + 1;
export const getHitPoints = (enemy: Enemy): number => getRank(enemy) + 2;
export const getDamage = (enemy: Enemy): number => 1 + Math.floor(getRank(enemy) / 2);

export const canBreakWeapons = (enemy: Enemy): boolean =>
  enemy === 'gargoyle' || enemy === 'dragon';

export const listEnemyKinds = (monsterCount: MonsterCount): Enemy[] => [
  ...listMonsterKinds(monsterCount),
  'vendor',
];
