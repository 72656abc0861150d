import { createInterface } from 'node:readline';
import { getSignalExitStatus } from '../../../cli/signal-exit-status.ts';
import { printLine } from '../../../cli/terminal.ts';

export interface LineIo {
  writeLines(lines: readonly string[]): void;
  /**
   * Returns the next line, trimmed and in lower case, or undefined at end of input or on Ctrl+C.
   */
  readLine(): Promise<string | undefined>;
  close(): void;
}

export function openLineIo(): LineIo {
  const { stdin, stdout } = process;
  const isInteractive = stdin.isTTY === true;
  const reader = createInterface({
    input: stdin,
    output: stdout,
    terminal: isInteractive && stdout.isTTY,
  });
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  reader.on('close', () => {
    isOpen = false;
  });

  // Without `stdin.destroy`, an open pipe would keep the process alive.
  const close = (): void => {
    reader.close();
    stdin.destroy();
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    process.exitCode = getSignalExitStatus(signal);
    close();
  };
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
  // On a TTY, readline intercepts Ctrl+C.
  reader.on('SIGINT', () => onSignal('SIGINT'));
  stdout.on('error', close);

  return {
    writeLines: (outputLines) => outputLines.forEach(printLine),
    async readLine() {
      if (isInteractive && isOpen) reader.prompt();
      const { done, value } = await lines.next();
      // Echo piped input, so that the output is a complete transcript.
      if (!isInteractive && !done) printLine(`${reader.getPrompt()}${value}`);
      return done ? undefined : value.trim().toLowerCase();
    },
    close,
  };
}
