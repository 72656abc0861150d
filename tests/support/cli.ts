import { type ChildProcessWithoutNullStreams, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { createTempDirectory, ROOT } from './files.ts';

export const CLI_PATH = join(ROOT, 'dist/cli/main.js');

const EMIT_SIGNALS_URL = new URL('emit-signals.ts', import.meta.url).href;

interface CliOptions extends Pick<SpawnOptions, 'env' | 'detached'> {
  /** Defaults to a new empty directory. */
  cwd?: string;
  stdin?: string | Uint8Array | Readable;
  /** The executable and leading arguments to run instead of the built CLI. */
  program?: string[];
}

/** The `env` of a CLI whose long timeouts, such as the one after a quit, are multiplied by `factor`. */
export const scaleTimeouts = (factor: number) => ({
  NODE_OPTIONS: `--import=${new URL(`scale-timeouts.ts?factor=${factor}`, import.meta.url)}`,
});

/** Runs the built CLI until it exits. */
export async function runCli(args: string[], options: CliOptions = {}) {
  const { child, exited, printed } = spawnCli(args, options);
  // A process that hangs must not outlive its test.
  const killTimer = setTimeout(() => child.kill('SIGKILL'), 50_000);
  const status = await exited;
  clearTimeout(killTimer);
  return { status, ...printed };
}

/** Starts the built CLI on a free port with `--no-open`, and waits for its URL. */
export function startCli(args: string[] = [], options: CliOptions = {}) {
  const port = args.includes('--port') ? [] : ['--port', '0'];
  return startServer([...args, ...port, '--no-open'], options);
}

/** Starts a program with exactly `args`, and waits until it prints a URL. */
export async function startServer(args: string[], options: CliOptions = {}) {
  const { child, exited, printed, stop } = spawnCli(args, options);
  const getOutput = () => printed.stdout + printed.stderr;
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const match = printed.stdout.match(/http:\/\/\S+(?=\s)/);
      if (match) resolve(match[0]);
    });
    exited.then((status) =>
      reject(new Error(`The process exited with status ${status}:\n${getOutput()}`)),
    );
  });
  return {
    url,
    pid: child.pid as number,
    /** Returns its stdout and stderr so far. */
    getOutput,
    /** Resolves to its exit status. */
    exited,
    /** Closes the read end of this pipe, so that the program's next write to it fails. */
    async closePipe(name: 'stdout' | 'stderr') {
      await once(child[name].destroy(), 'close');
    },
    stop,
  };
}

/** Spawns the built CLI, and returns at once. */
export function spawnCli(args: string[], options: CliOptions = {}) {
  const emitsSignals = process.platform === 'win32' && !options.program;
  const nodeFlags = emitsSignals ? ['--import', EMIT_SIGNALS_URL] : [];
  const {
    cwd = createTempDirectory(),
    stdin,
    program = [process.execPath, ...nodeFlags, CLI_PATH],
    env,
    detached,
  } = options;
  const child = spawn(program[0], [...program.slice(1), ...args], {
    cwd,
    detached,
    env: { ...process.env, ...env },
    stdio: ['pipe', 'pipe', 'pipe', emitsSignals ? 'ipc' : 'ignore'],
  }) as ChildProcessWithoutNullStreams;
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      printed[name] += text;
    });
  }
  // The CLI may close stdin before the input ends.
  child.stdin.on('error', () => {});
  if (stdin instanceof Readable) stdin.pipe(child.stdin);
  else child.stdin.end(stdin);
  const exited = new Promise<number | null>((resolve) => child.on('close', resolve));
  /** Sends `signal`, and resolves to the exit status. */
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    // The callback ignores the error of sending to a process that has exited, as `kill` does.
    if (emitsSignals && signal !== 'SIGKILL') child.send(signal, () => {});
    else child.kill(signal);
    return exited;
  };
  return { child, exited, printed, stop };
}
