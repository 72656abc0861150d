import { parseEnvironmentFlag } from '../environment-flag.ts';
import { createUsageError, type FlagValues, parseFlags, parseSeed } from '../flags.ts';
import { LEGEND_FLAG, parseLegendFlag } from '../legend-flag.ts';
import { formatMessages, getDisplayName } from '../load-map.ts';
import {
  loadProtocolMaze,
  parseRunFlags,
  RUN_FLAGS,
  splitProgramCommand,
} from '../program/run-flags.ts';
import { runHeadless } from '../program/run-headless.ts';
import { computeReferenceSteps, findMazeWarnings } from '../program/run-report.ts';
import { parseServeOptions, SERVE_FLAGS } from '../server/serve-flags.ts';
import { printDiagnostic } from '../terminal.ts';

const FLAGS = {
  ...LEGEND_FLAG,
  ...RUN_FLAGS,
  ...SERVE_FLAGS,
  environment: { type: 'string' },
  moves: { type: 'string' },
  headless: { type: 'boolean' },
  json: { type: 'boolean' },
} as const;

/** `torchstep run MAZE [--headless [--json]] -- COMMAND`, or `torchstep run MAZE --moves FILE` */
export async function runCommand(args: string[]): Promise<void> {
  const { ownArgs, command } = splitProgramCommand(args);
  if (!command[0] && !ownArgs.some((arg) => arg.startsWith('--moves')))
    throw createUsageError(
      'run needs a command after --, as in: torchstep run MAZE -- python3 solver.py',
    );
  const { values, files } = parseFlags(ownArgs, FLAGS, 1);
  const [path] = files;
  if (path === undefined) throw createUsageError('run needs a maze, or - for standard input');
  assertCompatibleFlags(values, path, command);
  const options = parseRunFlags(values);
  const legend = parseLegendFlag(values.legend);
  const seed = parseSeed(values.seed) ?? 0;
  if (values.headless) {
    const { file, maze } = await loadProtocolMaze(path, legend, seed);
    for (const line of formatMessages(file.notes, findMazeWarnings(maze))) printDiagnostic(line);
    return runHeadless(maze, computeReferenceSteps(maze, seed), command, options, values.json);
  }

  const serveOptions = parseServeOptions(values);
  const environment = parseEnvironmentFlag(values.environment);
  // The server and the codecs would add to the start-up time of a headless run.
  const { serveGame } = await import('../server/serve-game.ts');
  const { createMoveListSolver, createProgramSolver } = await import('../watch/solver-runs.ts');
  const { watchSolver } = await import('../watch/watch-solver.ts');
  const solver =
    values.moves === undefined
      ? createProgramSolver(command, options)
      : await createMoveListSolver(values.moves);
  await serveGame(serveOptions, {
    title: `${solver.name} on ${getDisplayName(path)}`,
    path,
    legend,
    environment,
    startSolver: (source) => watchSolver(source, solver, { mazePath: path, seed, environment }),
  });
}

function assertCompatibleFlags(
  { moves, headless, json }: FlagValues<typeof FLAGS>,
  path: string,
  command: readonly string[],
): void {
  if (json && !headless) throw createUsageError('--json needs --headless');
  if (moves === undefined) return;
  if (command.length > 0) throw createUsageError('run takes --moves or a command, not both');
  if (headless)
    throw createUsageError('to check moves without a browser, use: torchstep replay MAZE MOVES');
  if (path === '-' && moves === '-')
    throw createUsageError('only one of MAZE and --moves can be standard input');
}
