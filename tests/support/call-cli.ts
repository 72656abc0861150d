import { Console } from 'node:console';
import { PassThrough, Writable } from 'node:stream';
import { vi } from 'vitest';
import { runCommandLine } from '../../src/cli/run-command-line.ts';
import { createTempDirectory } from './files.ts';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

interface CallOptions {
  /** Defaults to a new empty directory. */
  cwd?: string;
  stdin?: string | Uint8Array;
}

/**
 * Like `runCli`, but runs the CLI's sources in this process, which is many times faster. It replaces
 * the process's streams, so calls must not overlap. A test of a server, a signal or the built bundle
 * needs `runCli` or `startCli`.
 */
export async function callCli(args: string[], { cwd, stdin }: CallOptions = {}) {
  const printed = { stdout: '', stderr: '' };
  const [stdout, stderr] = (['stdout', 'stderr'] as const).map(
    (name) =>
      new Writable({
        write(chunk, _encoding, callback) {
          printed[name] += chunk;
          callback();
        },
      }),
  );
  const { log, error } = new Console({ stdout, stderr, colorMode: false });
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(new PassThrough().end(stdin)),
    vi.spyOn(process, 'stdout', 'get').mockReturnValue(stdout),
    vi.spyOn(process, 'stderr', 'get').mockReturnValue(stderr),
    vi.spyOn(console, 'log').mockImplementation(log),
    vi.spyOn(console, 'error').mockImplementation(error),
  ];
  const previousDirectory = process.cwd();
  const previousListeners = SIGNALS.flatMap((signal) => process.listeners(signal));
  process.chdir(cwd ?? createTempDirectory());
  try {
    await runCommandLine(args);
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    process.chdir(previousDirectory);
    for (const spy of spies) spy.mockRestore();
    for (const signal of SIGNALS)
      for (const listener of process.listeners(signal))
        if (!previousListeners.includes(listener)) process.off(signal, listener);
  }
}
