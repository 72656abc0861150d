import { findUnreachableProblems } from '../../core/world/unreachable.ts';
import type { ParseOptions } from '../../formats/parse-map.ts';
import { CommandError } from '../command-error.ts';
import { createUsageError, parseFlags } from '../flags.ts';
import { LEGEND_FLAG, parseLegendFlag } from '../legend-flag.ts';
import {
  formatMessages,
  loadMapOrAdventure,
  type ParsedAdventureFile,
  type ParsedMapFile,
} from '../load-map.ts';
import { createMapReport, formatMapReport } from '../map-report.ts';
import { printError, printLine } from '../terminal.ts';

const FLAGS = { ...LEGEND_FLAG, json: { type: 'boolean' } } as const;

/** `torchstep check FILE... [--json] [--legend TEXT]` */
export async function runCommand(args: string[]): Promise<void> {
  const { values, files } = parseFlags(args, FLAGS, Infinity);
  if (files.length === 0) throw createUsageError('check needs a file, or - for standard input');
  const options = { legend: parseLegendFlag(values.legend) };
  for (const [index, file] of files.entries()) {
    if (index > 0 && !values.json) printLine('');
    try {
      for (const line of await checkFile(file, options, values.json)) printLine(line);
    } catch (error) {
      if (!(error instanceof CommandError) || files.length === 1) throw error;
      if (values.json) printLine(JSON.stringify({ file, error: error.message }));
      printError(error.message);
      process.exitCode = 1;
    }
  }
}

/** Returns the lines of the file's report. Throws a CommandError if it is not a playable map. */
async function checkFile(file: string, options: ParseOptions, isJson = false): Promise<string[]> {
  const parsed = await loadMapOrAdventure(file, options);
  const { report, lines, warnings } =
    parsed.kind === 'map' ? checkMap(parsed) : await checkAdventure(parsed);
  const imported = parsed.kind === 'map' && parsed.document ? await checkImport(parsed) : undefined;
  if (isJson)
    return [
      JSON.stringify({
        file,
        ...report,
        ...imported?.report,
        notes: [...parsed.notes, ...warnings],
      }),
    ];
  return [...lines, ...formatMessages(parsed.notes, warnings), ...(imported?.lines ?? [])];
}

interface CheckResult {
  readonly report: object;
  readonly lines: readonly string[];
  readonly warnings: readonly string[];
}

function checkMap(map: ParsedMapFile): CheckResult {
  const report = createMapReport(map);
  const warnings = findUnreachableProblems(map.world).map(({ message }) => message);
  return { report, lines: formatMapReport(map, report), warnings };
}

/** Describes the adventure that a donjon or One Page file can become. */
async function checkImport(map: ParsedMapFile): Promise<Omit<CheckResult, 'warnings'>> {
  const { formatImportReport, importMapFile } = await import('../import-report.ts');
  try {
    const { definition, report } = importMapFile(map);
    const { title } = definition;
    const heading = `That is its key dungeon. As an adventure (convert --to adventure), it is ${title}:`;
    return {
      report: { adventure: { title, ...report } },
      lines: [heading, ...formatImportReport(report)],
    };
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    return { report: { adventure: null }, lines: [`Warning: ${error.message}`] };
  }
}

async function checkAdventure({
  name,
  definition,
  warnings,
}: ParsedAdventureFile): Promise<CheckResult> {
  const { createAdventureReport, formatAdventureReport } = await import('../adventure-report.ts');
  const report = createAdventureReport(definition);
  return { report, lines: formatAdventureReport(name, report), warnings };
}
