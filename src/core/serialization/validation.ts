import * as v from 'valibot';

/** A save or link cannot be decoded. The message is shown to the player. */
export class SaveFormatError extends Error {
  readonly reason: 'damaged' | 'newer' | 'too-large';

  constructor(reason: SaveFormatError['reason'], detail: string) {
    super(detail);
    this.reason = reason;
  }
}

/** The version of both saves and links. Any change of format needs a new number. */
export const FORMAT_VERSION = 1;

export function assertVersion(version: unknown): void {
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new SaveFormatError('newer', `format ${version}`);
  }
  assertValid(version === FORMAT_VERSION, 'it names no format');
}

export function assertValid(condition: unknown, message: string): asserts condition {
  if (!condition) throw new SaveFormatError('damaged', message);
}

export function parseWithSchema<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  name: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  throw new SaveFormatError('damaged', `${path ? `${name}.${path}` : name} is missing or wrong`);
}

export function parseSaveJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new SaveFormatError('damaged', 'it is cut off, or is not JSON');
  }
}

export const createIntegerSchema = (
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): v.GenericSchema<number> => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** A counter grows without limit in play, so a value above `max` is clamped, not rejected. */
export const createCounterSchema = (max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.toMaxValue(max));

export const createStringSchema = (maxLength: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(maxLength));
