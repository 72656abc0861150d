import type { AdventureFloor, PlacedEntity } from './adventure-definition.ts';

/** Returns the entities of every floor, in the order of the file. */
export const listEntities = ({
  levels,
}: {
  readonly levels: readonly AdventureFloor[];
}): PlacedEntity[] =>
  levels.flatMap(({ entities }, depth) => entities.map((entity) => ({ entity, depth })));
