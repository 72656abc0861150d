import { availableParallelism } from 'node:os';
import { formatCount } from '../../core/text/format-count.ts';
import { CommandError } from '../command-error.ts';
import { createUsageError, parseFlags, parseIntegerFlag, parseSeed } from '../flags.ts';
import { fillCommandTemplate, parseCommandTemplate } from '../grade/command-template.ts';
import { formatGradesAsCsv, formatGradesAsJson } from '../grade/format-grades.ts';
import { type GradedMap, type GradeRow, gradeSolvers } from '../grade/grade-solvers.ts';
import { prepareOutputFile } from '../grade/output-file.ts';
import { expandPatterns, extractListFlag } from '../grade/path-lists.ts';
import { LEGEND_FLAG, parseLegendFlag } from '../legend-flag.ts';
import { loadProtocolMaze, parseRunFlags, RUN_FLAGS } from '../program/run-flags.ts';
import { runInterruptible } from '../program/run-interruptible.ts';
import { computeReferenceSteps, findMazeWarnings } from '../program/run-report.ts';
import { printDiagnostic, printError } from '../terminal.ts';

const FLAGS = {
  ...LEGEND_FLAG,
  ...RUN_FLAGS,
  command: { type: 'string' },
  jobs: { type: 'string' },
  json: { type: 'boolean' },
  output: { type: 'string' },
  seed: { type: 'string' },
} as const;

/** Each job has a thread. */
const MAX_JOB_COUNT = 64;

/** `torchstep grade --maps GLOB... --solvers GLOB... --command TEMPLATE [--json] [--output FILE]` */
export async function runCommand(args: string[]): Promise<void> {
  const mapsFlag = extractListFlag(args, '--maps');
  const solversFlag = extractListFlag(mapsFlag.otherArgs, '--solvers');
  const { values } = parseFlags(solversFlag.otherArgs, FLAGS, 0);
  const mapPaths = expandPatterns('--maps', mapsFlag.values);
  const solverPaths = expandPatterns('--solvers', solversFlag.values);
  const template = parseCommandTemplate(values.command);
  const options = { ...parseRunFlags(values), jobCount: parseJobCount(values.jobs) };
  const { output } = values;
  const formatGrades =
    values.json || /\.json$/i.test(output ?? '') ? formatGradesAsJson : formatGradesAsCsv;

  const maps = await loadMaps(
    mapPaths,
    parseLegendFlag(values.legend),
    parseSeed(values.seed) ?? 0,
  );
  const writeOutput =
    output === undefined
      ? (text: string) => process.stdout.write(text)
      : prepareOutputFile(output, [...mapPaths, ...solverPaths]);
  const solvers = solverPaths.map((path) => ({
    path,
    command: fillCommandTemplate(template, path),
  }));
  const runCount = solvers.length * maps.length;
  let finishedCount = 0;
  const onRow = ({ solver, map, status }: GradeRow): void =>
    printDiagnostic(`[${++finishedCount}/${runCount}] ${solver} on ${map}: ${status}`);

  await runInterruptible(async (signal) => {
    const rows = await gradeSolvers(solvers, maps, { ...options, signal, onRow });
    if (rows.length > 0) writeOutput(formatGrades(rows));
    printDiagnostic(
      `Solved ${rows.filter(({ status }) => status === 'solved').length} of ${formatCount(rows.length, 'run')}.`,
    );
    if (signal.aborted)
      printError(`interrupted: the output omits ${formatCount(runCount - rows.length, 'run')}`);
    if (maps.length < mapPaths.length) {
      printError(`the output omits ${formatCount(mapPaths.length - maps.length, 'invalid map')}`);
      process.exitCode = 1;
    }
  });
}

function parseJobCount(text: string | undefined): number {
  if (text === undefined) return Math.min(availableParallelism(), MAX_JOB_COUNT);
  if (/^0+$/.test(text)) throw createUsageError('--jobs must be at least 1');
  return parseIntegerFlag('--jobs', text, MAX_JOB_COUNT);
}

/** Reports and skips each invalid map. Parsing blocks, so it must precede every timed run. */
async function loadMaps(
  paths: readonly string[],
  legend: string | undefined,
  seed: number,
): Promise<GradedMap[]> {
  const maps: GradedMap[] = [];
  for (const path of paths) {
    try {
      const { maze } = await loadProtocolMaze(path, legend, seed);
      for (const warning of findMazeWarnings(maze)) printDiagnostic(`Warning: ${path}: ${warning}`);
      maps.push({ path, maze, referenceSteps: computeReferenceSteps(maze, seed) });
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      printError(error.message);
    }
  }
  if (maps.length === 0) throw new CommandError('--maps has no valid maze');
  return maps;
}
