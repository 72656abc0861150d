// Validates parsed YAML against valibot schemas, with located messages for the file's author.

import * as v from 'valibot';
import { quoteText, suggestWord } from '../../core/text/suggest-word.ts';
import { MapError } from '../../core/world/map-error.ts';
import { type Path, QUOTING_HINT, type YamlSource } from './yaml-source.ts';

export type Fields = Readonly<Record<string, unknown>>;

/** The properties by which valibot's schemas describe themselves. */
interface SchemaShape {
  readonly type: string;
  readonly wrapped?: SchemaShape;
  readonly item?: SchemaShape;
  readonly items?: readonly SchemaShape[];
  readonly options?: readonly unknown[];
  readonly pipe?: readonly { readonly type: string; readonly requirement?: unknown }[];
}

const BOOLEAN_WORDS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

/** `subject` is for messages, as in "a floor". */
export function requireMapping(
  source: YamlSource,
  path: Path,
  value: unknown,
  subject: string,
): Fields {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Fields;
  const message = `Expected ${subject} with fields such as "name: value", but found ${describeValue(value)}.`;
  throw source.createError(path, message);
}

/** An absent or empty field is an empty list. */
export function requireList(source: YamlSource, path: Path, value: unknown): readonly unknown[] {
  if (Array.isArray(value ?? [])) return (value ?? []) as unknown[];
  const message = `Expected "${path.at(-1)}" to be a list, each entry of which starts with "- ", but found ${describeValue(value)}.`;
  throw source.createError(path, message);
}

/** Applies the defaults of `entries`. The caller validates the fields in `otherNames`. */
export function readFields<Entries extends v.ObjectEntries>(
  source: YamlSource,
  path: Path,
  fields: Fields,
  table: { entries: Entries; subject: string; otherNames?: readonly string[] },
): v.InferOutput<v.ObjectSchema<Entries, undefined>> {
  const { entries, subject, otherNames = [] } = table;
  for (const [name, value] of Object.entries(fields)) {
    if (Object.hasOwn(entries, name) || otherNames.includes(name)) continue;
    const names = [...Object.keys(entries), ...otherNames].filter((known) => known !== '$schema');
    throw new MapError(
      `Unknown field ${quoteText(name)} in ${subject}. ${explainField(name, value, names)}`,
      source.locatePath([...path, name], true),
    );
  }
  const result: Record<string, unknown> = {};
  for (const [name, schema] of Object.entries(entries)) {
    const value = readField(
      source,
      [...path, name],
      fields[name],
      schema as v.GenericSchema,
      subject,
    );
    if (value !== undefined) result[name] = value;
  }
  return result as v.InferOutput<v.ObjectSchema<Entries, undefined>>;
}

/** Within braces, a comma in text or a missing space gives a field that has no value. */
function explainField(name: string, value: unknown, names: readonly string[]): string {
  if (value === null && name.includes(':')) return 'Put a space after the colon.';
  if (value === null && names.includes('text')) return QUOTING_HINT;
  return suggestWord(name, names);
}

export function readField<Schema extends v.GenericSchema>(
  source: YamlSource,
  path: Path,
  value: unknown,
  schema: Schema,
  subject: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, coerceValue(schema, value ?? undefined), { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const name = path.at(-1);
  const fieldShape = unwrapSchema(schema);
  if (value === undefined || value === null)
    throw source.createError(
      path,
      `Expected "${name}" in ${subject}: ${describeSchema(fieldShape)}.`,
    );
  const issuePath = [...path, ...(issue.path ?? []).map(({ key }) => key as number)];
  const shape = (issue.path && fieldShape.item) || fieldShape;
  const found = shape === fieldShape ? value : issue.input;
  if (typeof found === 'string' && typeof shape.options?.[0] === 'string') {
    const suggestion = suggestWord(found, shape.options as string[]);
    throw source.createError(
      issuePath,
      `Unknown value ${quoteText(found)} for "${name}". ${suggestion}`,
    );
  }
  const target = shape === fieldShape ? `"${name}"` : `each entry of "${name}"`;
  const message = `Expected ${target} to be ${describeSchema(shape)}, but found ${describeValue(found)}.`;
  throw source.createError(issuePath, message);
}

export const unwrapSchema = (shape: SchemaShape): SchemaShape => shape.wrapped ?? shape;

/** Accepts the unambiguous variants of a value: letter case, `yes`, `id: 1`, or one entry for a list. */
function coerceValue(schema: SchemaShape, value: unknown): unknown {
  const shape = unwrapSchema(schema);
  if (value === undefined) return value;
  const { type, options } = shape;
  // A point's two coordinates have the same schema.
  const item = shape.item ?? shape.items?.[0];
  if (item)
    return (Array.isArray(value) ? value : [value]).map((entry) => coerceValue(item, entry));
  if (type === 'string') return typeof value === 'object' ? value : String(value);
  if (typeof value !== 'string') return value;
  const word = value.trim().toLowerCase().replace(/[\s_]/g, '-');
  if (type === 'boolean') return BOOLEAN_WORDS.get(word) ?? value;
  if (type === 'number') return /^\d+$/.test(word) ? Number(word) : value;
  return options?.find((option) => String(option) === word) ?? value;
}

function describeSchema(shape: SchemaShape): string {
  const getLimit = (type: string): unknown => findRequirement(shape, type);
  switch (shape.type) {
    case 'picklist':
      return `${shape.options?.length === 1 ? '' : 'one of '}${shape.options?.join(', ')}`;
    case 'boolean':
      return 'true or false';
    case 'number':
      return `a whole number from ${getLimit('min_value')} to ${getLimit('max_value')}`;
    case 'string':
      return getLimit('max_length')
        ? `text of ${getLimit('min_length') ? '1 to' : 'at most'} ${getLimit('max_length')} characters`
        : 'text';
    case 'array':
      return `a list of at most ${getLimit('max_length')} entries`;
    default:
      return '[x, y], two whole numbers that count from 0 at the lower left';
  }
}

export const findRequirement = ({ pipe }: SchemaShape, type: string): unknown =>
  pipe?.find((action) => action.type === type)?.requirement;

function describeValue(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (typeof value === 'string') return quoteText(value);
  if (typeof value !== 'object') return String(value);
  if (!Array.isArray(value)) return 'a set of fields';
  const isShort = value.length <= 4 && value.every((entry) => typeof entry !== 'object');
  return isShort ? `[${value.map(describeValue).join(', ')}]` : 'a list';
}
