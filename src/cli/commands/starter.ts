import javascript from '../../../starters/solver.mjs?raw';
import python from '../../../starters/solver.py?raw';
import { createUsageError, parseFlags } from '../flags.ts';

const SOURCE_BY_LANGUAGE = new Map(Object.entries({ python, javascript }));

/** `torchstep starter python|javascript` */
export async function runCommand(args: string[]): Promise<void> {
  const [language = ''] = parseFlags(args, {}, 1).files;
  const source = SOURCE_BY_LANGUAGE.get(language.toLowerCase());
  if (!source)
    throw createUsageError(
      `starter needs a language: ${[...SOURCE_BY_LANGUAGE.keys()].join(' or ')}`,
    );
  process.stdout.write(source);
}
