import type { InferOutput, ObjectEntries, ObjectSchema } from 'valibot';
import type { Point } from '../grid/direction.ts';
import type { Grid } from '../grid/grid.ts';
import type { ENTITY_FIELDS, HERO_FIELDS, STORY_FIELDS } from './adventure-schema.ts';
import type { EntityId } from './entity.ts';

type InferFields<Entries extends ObjectEntries> = Readonly<
  InferOutput<ObjectSchema<Entries, undefined>>
>;

export type AdventureEntityKind = keyof typeof ENTITY_FIELDS;

/**
 * An entity of a validated adventure. Every id that it names exists, `stairs` have `to` or `leads`,
 * and a lever, button or launcher has `side`.
 */
export type AdventureEntity = {
  [Kind in AdventureEntityKind]: Point &
    InferFields<(typeof ENTITY_FIELDS)[Kind]> & { readonly kind: Kind; readonly id: EntityId };
}[AdventureEntityKind];

export type EntityOfKind<Kind extends AdventureEntityKind> = Extract<
  AdventureEntity,
  { readonly kind: Kind }
>;

export interface PlacedEntity {
  readonly entity: AdventureEntity;
  readonly depth: number;
}

export interface AdventureFloor {
  readonly name: string;
  readonly environment?: string;
  /** Walls, floor, grounds and secret passages. The square of a cracked wall is floor. */
  readonly grid: Grid;
  readonly entities: readonly AdventureEntity[];
}

/** An immutable adventure as plain data. Exactly one entity is the `start`. */
export interface AdventureDefinition extends InferFields<typeof STORY_FIELDS> {
  readonly kind: 'adventure';
  readonly title: string;
  readonly hero: InferFields<typeof HERO_FIELDS>;
  /** Indexed by depth, from the top. */
  readonly levels: readonly AdventureFloor[];
}
