// Derives the editor's controls and default values from the schemas of the adventure file.

import * as v from 'valibot';
import type { Point } from '../../core/grid/direction.ts';
import type { AdventureEntityKind } from '../../core/world/adventure-definition.ts';
import { ENTITY_FIELDS } from '../../core/world/adventure-schema.ts';
import { findRequirement, unwrapSchema } from '../../formats/adventure/read-fields.ts';

export type FieldValues = Readonly<Record<string, unknown>>;

export interface FieldDescriptor {
  readonly name: string;
  /** A `list` has any number of `options`. `link` is one or more ids. */
  readonly type: 'choice' | 'boolean' | 'integer' | 'text' | 'list' | 'point' | 'link';
  readonly description: string | undefined;
  /** True if it has no default value, and the file must give it. */
  readonly isRequired: boolean;
  /** True if its value may be undefined. */
  readonly isOmittable: boolean;
  readonly options: readonly (string | number)[];
  /** The limits of an integer's value, or of the length of a text or a list. */
  readonly min: number;
  readonly max: number;
}

const TYPES_BY_SCHEMA: Readonly<Record<string, FieldDescriptor['type']>> = {
  picklist: 'choice',
  boolean: 'boolean',
  number: 'integer',
  string: 'text',
  array: 'list',
  strict_tuple: 'point',
};

export function describeFields(entries: v.ObjectEntries): FieldDescriptor[] {
  return Object.entries(entries).map(([name, entry]) => {
    const schema = entry as v.GenericSchema;
    const shape = unwrapSchema(schema);
    const getLimit = (bound: string): number | undefined =>
      (findRequirement(shape, `${bound}_value`) ?? findRequirement(shape, `${bound}_length`)) as
        | number
        | undefined;
    const isLink = name === 'targets' || (name === 'to' && shape.type === 'string');
    const type = isLink ? 'link' : TYPES_BY_SCHEMA[shape.type];
    if (!type) throw new TypeError(`Field "${name}" has the unsupported type "${shape.type}".`);
    return {
      name,
      type,
      description: v.getDescription(schema) ?? v.getDescription(shape as v.GenericSchema),
      isRequired: schema.type !== 'optional',
      isOmittable: schema.type === 'optional' && v.getDefault(schema) === undefined,
      options: ((shape.item ?? shape).options ?? []) as FieldDescriptor['options'],
      min: getLimit('min') ?? 0,
      max: getLimit('max') ?? Infinity,
    };
  });
}

/** Returns a value for each field that `kind` requires, for a new entity on `square`. */
export function getRequiredValues(kind: AdventureEntityKind, { x, y }: Point): FieldValues {
  const fields = describeFields(ENTITY_FIELDS[kind]).filter(({ isRequired }) => isRequired);
  return Object.fromEntries(
    fields.map(({ name, type, options, min }) => {
      const values = { choice: options[0], boolean: false, integer: min, list: [], point: [x, y] };
      return [name, type === 'text' || type === 'link' ? '' : values[type]];
    }),
  );
}
