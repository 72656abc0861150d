import { existsSync } from 'node:fs';
import { quoteText } from '../../core/text/suggest-word.ts';
import type { ProtocolMaze } from '../../games/crawl/rules/protocol/protocol-maze.ts';
import type { RunResult } from '../../games/crawl/rules/protocol/run-result.ts';
import { describeSystemError } from '../system-error.ts';
import { createMazeEnvironment } from './program-environment.ts';
import { ProgramLog } from './program-log.ts';
import { type ProgramExit, startProgram } from './program-process.ts';
import { ProtocolSession, type RunEnding, type SessionOptions } from './protocol-session.ts';
import { getDefaultLimits, MAX_UNREAD_REPLY_MEGABYTES, type RunLimits } from './run-limits.ts';

export interface RunOptions extends Partial<RunLimits>, Omit<SessionOptions, 'maxStepCount'> {
  /** Aborting kills the program, and then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** A program that times out this long after its last output is described as hung. */
const MIN_SILENCE_MS = 250;

/**
 * Runs `command`, an executable and its arguments, as a solver of `maze`. Every fault of the program
 * is a result. Settles only after the program and its descendants have been killed.
 */
export async function runProgram(
  maze: ProtocolMaze,
  command: readonly string[],
  options: RunOptions = {},
): Promise<RunResult> {
  const { signal } = options;
  signal?.throwIfAborted();
  const defaults = getDefaultLimits(maze);
  const { timeoutMs = defaults.timeoutMs, maxStepCount = defaults.maxStepCount } = options;
  const log = new ProgramLog(options.onLog);
  const session = new ProtocolSession(maze, {
    ...options,
    maxStepCount,
    onLog: (line) => log.addLine(line),
  });
  const program = startProgram(command, createMazeEnvironment(maze));
  let lastOutputTime = -Infinity;

  function stopProgram(ending: RunEnding): void {
    session.ending ??= ending;
    program.kill();
  }

  program.stderr.setEncoding('utf8').on('data', (text: string) => log.addChunk(text));
  program.stdout.setEncoding('utf8').on('data', (text: string) => {
    if (session.ending || signal?.aborted) return;
    lastOutputTime = performance.now();
    const replies = session.receiveOutput(text);
    if (session.ending) return program.kill();
    if (replies && program.stdin.writable) program.stdin.write(replies);
    if (program.stdin.writableLength > MAX_UNREAD_REPLY_MEGABYTES * 2 ** 20)
      stopProgram({
        status: 'crashed',
        message: `The program was stopped: it left over ${MAX_UNREAD_REPLY_MEGABYTES} MB of replies unread.`,
      });
  });
  const timer = setTimeout(() => {
    const isSilent = performance.now() - lastOutputTime > MIN_SILENCE_MS;
    const detail = isSilent ? session.describeLastOutput() : 'It was still printing.';
    stopProgram({
      status: 'timeout',
      message: `The program exceeded the time limit of ${timeoutMs / 1000} s. ${detail}`,
    });
  }, timeoutMs);
  signal?.addEventListener('abort', program.kill);

  const exit = await program.exited;
  clearTimeout(timer);
  signal?.removeEventListener('abort', program.kill);
  signal?.throwIfAborted();
  session.closeOutput();
  log.close();
  return session.createResult(session.ending ?? describeExit(exit, command, log));
}

function describeStartError(file: string, error: NodeJS.ErrnoException): string {
  const prefix = `The program ${quoteText(file)} cannot be started:`;
  // The system's own message would say that a script in the working directory does not exist.
  if (existsSync(file))
    return `${prefix} put its interpreter first, as in python3 solver.py, or give the path of an executable, as in ./solver.`;
  const hint = /\s/.test(file) ? ' Do not put quotes around a whole command.' : '';
  return `${prefix} ${describeSystemError(error)}.${hint}`;
}

function describeExit(exit: ProgramExit, command: readonly string[], log: ProgramLog): RunEnding {
  if ('startError' in exit)
    return { status: 'crashed', message: describeStartError(command[0] ?? '', exit.startError) };
  if (exit.exitCode === 0)
    return { status: 'exited', message: 'The program exited with status 0.' };
  const cause = exit.signal
    ? `was terminated by ${exit.signal}`
    : `exited with status ${exit.exitCode}`;
  const errorLine = log.findErrorLine();
  return {
    status: 'crashed',
    message: `The program ${cause}.${errorLine ? ` Standard error: ${errorLine}` : ''}`,
  };
}
