import { parseArgs } from 'node:util';
import { MAX_SEED } from '../core/engine/random.ts';
import { CommandError } from './command-error.ts';

type FlagDefinitions = Readonly<Record<string, { readonly type: 'string' | 'boolean' }>>;

export type FlagValues<F extends FlagDefinitions> = {
  readonly [Name in keyof F]?: F[Name]['type'] extends 'string' ? string : boolean;
};

/** Splits `args` into known flags and at most `maxFileCount` positional arguments. */
export function parseFlags<const F extends FlagDefinitions>(
  args: string[],
  flags: F,
  maxFileCount: number,
): { values: FlagValues<F>; files: string[] } {
  // Strict mode makes the same checks, but its messages are multi-line and written for programmers.
  const parsed = parseArgs({
    args,
    options: flags as FlagDefinitions,
    strict: false,
    tokens: true,
  });
  for (const token of parsed.tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    const type = flags[name]?.type;
    if (!type) throw createUsageError(`there is no option ${rawName}`);
    if (type === 'string' && value === undefined)
      throw createUsageError(`${rawName} needs a value`);
    if (type === 'boolean' && value !== undefined)
      throw createUsageError(`${rawName} takes no value`);
  }
  const extraArgument = parsed.positionals[maxFileCount];
  if (extraArgument !== undefined)
    throw createUsageError(`"${extraArgument}" is one argument too many`);
  return { values: parsed.values as FlagValues<F>, files: parsed.positionals };
}

export function parseIntegerFlag(flag: string, text: string, max: number, min = 0): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw createUsageError(`${flag} takes a whole number from ${min} to ${max}, not "${text}"`);
}

export function parseSeed(text: string | undefined): number | undefined {
  return text === undefined ? undefined : parseIntegerFlag('--seed', text, MAX_SEED);
}

export function createUsageError(message: string): CommandError {
  return new CommandError(`${message} (see torchstep --help)`);
}
