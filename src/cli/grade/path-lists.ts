// `--maps` and `--solvers` give the same list whether the shell or Torchstep expands their globs.

import { globSync, lstatSync } from 'node:fs';
import { format, normalize, parse } from 'node:path';
import { CommandError } from '../command-error.ts';
import { createUsageError } from '../flags.ts';

/** A fixed locale, so that the order is the same on every machine. `2` sorts before `10`. */
const COLLATOR = new Intl.Collator('en', { numeric: true });

/** Removes each use of `flag` from `args`, with its values up to the next option. */
export function extractListFlag(
  args: readonly string[],
  flag: string,
): { values: string[]; otherArgs: string[] } {
  const values: string[] = [];
  const otherArgs: string[] = [];
  let isInList = false;
  for (const arg of args) {
    if (arg.startsWith('--')) isInList = arg === flag || arg.startsWith(`${flag}=`);
    if (!isInList) otherArgs.push(arg);
    else if (arg !== flag) values.push(arg.startsWith('--') ? arg.slice(flag.length + 1) : arg);
  }
  return { values, otherArgs };
}

/** Returns the paths that match, sorted and unique. Throws if any of `patterns` matches none. */
export function expandPatterns(flag: string, patterns: readonly string[]): string[] {
  if (patterns.length === 0) throw createUsageError(`grade needs ${flag}, with files or a glob`);
  const paths = patterns.flatMap((pattern) => {
    // An existing name is literal, even if it has brackets or braces.
    const matches = hasEntry(pattern) ? [pattern] : globSync(pattern);
    if (pattern === '' || matches.length === 0)
      throw new CommandError(`${flag}: no file matches "${pattern}"`);
    // Formatting removes a trailing separator.
    return matches.map((path) => format(parse(normalize(path))));
  });
  return [...new Set(paths)].sort().sort(COLLATOR.compare);
}

/** A dangling symlink counts, as it does in a glob. */
function hasEntry(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}
