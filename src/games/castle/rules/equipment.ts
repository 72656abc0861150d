export const ARMOURS = {
  leather: { absorption: 1, durability: 7 },
  chainmail: { absorption: 2, durability: 14 },
  plate: { absorption: 3, durability: 21 },
} as const;
export type Armour = keyof typeof ARMOURS;

export const WEAPON_DAMAGE = { dagger: 1, mace: 2, sword: 3 } as const;
export type Weapon = keyof typeof WEAPON_DAMAGE;

export interface WornArmour {
  readonly kind: Armour;
  /** The armour breaks when this falls below 0. */
  readonly durability: number;
}

export const createArmour = (kind: Armour): WornArmour => ({
  kind,
  durability: ARMOURS[kind].durability,
});
