import { COMBAT_EFFECTS } from './definitions/combat-effects.ts';
import { ITEM_EFFECTS } from './definitions/item-effects.ts';
import { SPELL_EFFECTS } from './definitions/spell-effects.ts';
import { STATUS_EFFECTS } from './definitions/status-effects.ts';

export { createGiveEffect } from './definitions/item-effects.ts';

/** A request carries its definition, so this module loads only with a game that imports it. */
export const EFFECTS = { ...COMBAT_EFFECTS, ...SPELL_EFFECTS, ...ITEM_EFFECTS, ...STATUS_EFFECTS };
