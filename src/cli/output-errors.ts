import { describeSystemError } from './system-error.ts';
import { printError } from './terminal.ts';

/** Keeps the process running when a write to standard output or standard error fails. */
export function handleOutputErrors(): void {
  // Node throws an `error` event that has no listener, and each failed write emits one.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  process.stdout.once('error', (error: NodeJS.ErrnoException) => {
    // EPIPE means that the reader has exited, as `head` does, which is not a failure.
    if (error.code === 'EPIPE') return;
    printError(`cannot write the output: ${describeSystemError(error)}`);
    process.exitCode = 1;
  });
}
