import { createModel } from '../../games/adventure/rules/create-model.ts';
import {
  type Solution,
  solveAdventure,
} from '../../games/adventure/rules/solver/solve-adventure.ts';
import { solveCrawl } from '../../games/crawl/rules/solver/solve-crawl.ts';
import { describeVerdict } from '../describe-verdict.ts';
import { createUsageError, parseFlags, parseIntegerFlag, parseSeed } from '../flags.ts';
import { LEGEND_FLAG, parseLegendFlag } from '../legend-flag.ts';
import { loadMapOrAdventure, type ParsedAdventureFile, type ParsedMapFile } from '../load-map.ts';
import { printDiagnostic } from '../terminal.ts';

const FLAGS = {
  ...LEGEND_FLAG,
  json: { type: 'boolean' },
  seed: { type: 'string' },
  'max-states': { type: 'string' },
} as const;

/** A search of this many states of an adventure takes about a gigabyte. */
const MAX_STATE_LIMIT = 10_000_000;

/** `torchstep solve FILE [--json] [--seed N] [--legend TEXT] [--max-states N]` */
export async function runCommand(args: string[]): Promise<void> {
  const { values, files } = parseFlags(args, FLAGS, 1);
  if (files[0] === undefined) throw createUsageError('solve needs a file, or - for standard input');
  const seed = parseSeed(values.seed) ?? 0;
  const limitText = values['max-states'];
  const maxStates =
    limitText === undefined
      ? undefined
      : parseIntegerFlag('--max-states', limitText, MAX_STATE_LIMIT);
  const file = await loadMapOrAdventure(files[0], { legend: parseLegendFlag(values.legend) });
  const { status, moves, turnCount, states } = solveFile(file, seed, maxStates);
  if (values.json) return console.log(JSON.stringify({ status, moves, states }));
  for (const note of file.notes) printDiagnostic(`Note: ${note}`);
  // The verdict is a comment, so that the output is valid input for `replay`.
  console.log(`# ${describeVerdict(status, turnCount, states)}`);
  if (moves.length > 0) console.log(moves.join('\n'));
}

function solveFile(
  file: ParsedMapFile | ParsedAdventureFile,
  seed: number,
  maxStates?: number,
): Solution {
  if (file.kind === 'adventure') return solveAdventure(createModel(file.definition), { maxStates });
  const solution = solveCrawl(file.world, seed, maxStates);
  return { ...solution, turnCount: solution.moves.length };
}
