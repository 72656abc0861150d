import { formatCount } from '../../core/text/format-count.ts';
import type { ProtocolMaze } from '../../games/crawl/rules/protocol/protocol-maze.ts';
import { printDiagnostic, printLine } from '../terminal.ts';
import { runInterruptible } from './run-interruptible.ts';
import { type RunOptions, runProgram } from './run-program.ts';
import { createRunReport, type ReferenceSteps, type RunReport } from './run-report.ts';

/** Prints the program's log and its result. The exit status is 0 only if it solved `maze`. */
export function runHeadless(
  maze: ProtocolMaze,
  referenceSteps: ReferenceSteps,
  command: readonly string[],
  options: RunOptions,
  isJson = false,
): Promise<void> {
  const onLog = (line: string): void => printDiagnostic(line.replaceAll('\t', '    '));
  return runInterruptible(async (signal) => {
    const result = await runProgram(maze, command, { ...options, signal, onLog });
    const report = createRunReport(result, referenceSteps);
    for (const line of isJson ? [JSON.stringify(report)] : formatReport(report)) printLine(line);
    if (report.status !== 'solved') process.exitCode = 1;
  });
}

export function formatReport({
  status,
  steps,
  turns,
  collisions,
  shortest,
  par,
  score,
  message,
}: RunReport): string[] {
  const counts = [
    formatCount(steps, 'step') +
      (par === null ? '' : ` (${shortest === null ? 'par' : 'shortest'} ${par})`),
    formatCount(turns, 'turn'),
    formatCount(collisions, 'collision'),
    ...(score === null ? [] : [`score ${score}`]),
  ];
  return [`${status}: ${counts.join(', ')}`, message];
}
