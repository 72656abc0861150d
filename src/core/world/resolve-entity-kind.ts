import type { AdventureEntity } from './adventure-definition.ts';
import type { EntityKind } from './entity-kinds.ts';

/** Returns the kind that is played and drawn: a monster's species, for example, and not `monster`. */
export function resolveEntityKind(
  entity: AdventureEntity,
  leadsUp: boolean,
): EntityKind | 'start' | 'room' | 'archway' | 'steps' {
  switch (entity.kind) {
    case 'monster':
      return entity.species;
    case 'item':
      return entity.item;
    case 'scenery':
      return entity.piece;
    case 'stairs':
      return leadsUp ? 'stairs-up' : 'stairs-down';
    default:
      return entity.kind;
  }
}
