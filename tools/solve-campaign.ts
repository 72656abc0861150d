// Records a win, a full clear and par for each chapter: `npm run solve-campaign [-- PREFIX…]`.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseAdventure } from '../src/formats/adventure/parse-adventure.ts';
import { createModel } from '../src/games/adventure/rules/create-model.ts';
import type { AdventureModel } from '../src/games/adventure/rules/model.ts';
import {
  type Solution,
  solveAdventure,
} from '../src/games/adventure/rules/solver/solve-adventure.ts';
import { ROOT } from './run-shell-command.ts';

const CAMPAIGN_DIRECTORY = join(ROOT, 'dungeons/campaign');
const SOLUTIONS_PATH = join(CAMPAIGN_DIRECTORY, 'solutions.json');
const MAX_STATES = 3_000_000;

function findSolution(id: string, model: AdventureModel, isFullClear: boolean): Solution {
  const solution = solveAdventure(model, { isFullClear, maxStates: MAX_STATES });
  if (solution.status === 'solved') return solution;
  throw new Error(`${id} is ${solution.status} with isFullClear = ${isFullClear}.`);
}

function solveChapter(id: string): { par: number; win: string; fullClear: string } {
  const result = parseAdventure(readFileSync(join(CAMPAIGN_DIRECTORY, `${id}.yaml`), 'utf8'));
  if (!result.ok) throw new Error(result.error.formatMessage(id));
  const model = createModel(result.definition);
  const win = findSolution(id, model, false);
  const fullClear = findSolution(id, model, true);
  console.log(`${id}: par ${win.turnCount}, full clear in ${fullClear.turnCount} turns`);
  return { par: win.turnCount, win: win.moves.join(' '), fullClear: fullClear.moves.join(' ') };
}

const prefixes = process.argv.slice(2);
const recorded: Record<string, unknown> = JSON.parse(readFileSync(SOLUTIONS_PATH, 'utf8'));
const entries = readdirSync(CAMPAIGN_DIRECTORY)
  .filter((name) => name.endsWith('.yaml'))
  .sort()
  .map((name) => {
    const id = basename(name, '.yaml');
    const isSelected = prefixes.length === 0 || prefixes.some((prefix) => id.startsWith(prefix));
    return [id, isSelected ? solveChapter(id) : recorded[id]];
  });
writeFileSync(SOLUTIONS_PATH, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
