// Starts a user's program without a shell, and kills it with everything that it started.

import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { execa } from 'execa';

export type ProgramExit =
  | { readonly startError: NodeJS.ErrnoException }
  | { readonly exitCode: number | undefined; readonly signal: string | undefined };

export interface ProgramProcess {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** Resolves once the program has ended, its descendants are killed and its output is read. */
  readonly exited: Promise<ProgramExit>;
  kill(): void;
}

/** Descendants inherit this variable, which identifies those that left the process group. */
const RUN_ID_VARIABLE = 'TORCHSTEP_RUN_ID';
/** How long to wait for the pipes to close, which a surviving descendant may hold open. */
const DRAIN_TIMEOUT_MS = 500;
/** A descendant may fork between a scan and its kill. */
const MAX_SCAN_COUNT = 10;

export function startProgram(
  [file = '', ...args]: readonly string[],
  env: Record<string, string>,
): ProgramProcess {
  const runId = randomUUID();
  const subprocess = execa(file, args, {
    env: { ...env, [RUN_ID_VARIABLE]: runId },
    buffer: false,
    reject: false,
    killDescendants: true,
    killSignal: 'SIGKILL',
  });
  const { stdin, stdout, stderr, pid, nodeChildProcess } = subprocess;
  const startTime = pid === undefined ? undefined : readStartTime(String(pid));

  async function waitForExit(): Promise<ProgramExit> {
    if (pid === undefined) return { startError: (await subprocess).cause as NodeJS.ErrnoException };
    const exit = await new Promise<ProgramExit>((resolve) =>
      nodeChildProcess.once('exit', (exitCode, signal) =>
        resolve({ exitCode: exitCode ?? undefined, signal: signal ?? undefined }),
      ),
    );
    subprocess.kill();
    if (startTime !== undefined) killMarkedProcesses(`${RUN_ID_VARIABLE}=${runId}`, startTime);
    await Promise.race([subprocess, setTimeout(DRAIN_TIMEOUT_MS, undefined, { ref: false })]);
    // Timers run before I/O, so on a busy machine there may be output that is yet to be read.
    await setImmediate();
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    return exit;
  }

  return { stdin, stdout, stderr, exited: waitForExit(), kill: () => void subprocess.kill() };
}

/** Returns undefined if the process has exited or is another user's, or there is no /proc. */
function readProcessFile(pid: string, name: string): string | undefined {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch {
    return undefined;
  }
}

/** In clock ticks since boot. It is the 20th field after the name, which may contain spaces. */
function readStartTime(pid: string): number | undefined {
  const stat = readProcessFile(pid, 'stat');
  return stat ? Number(stat.slice(stat.lastIndexOf(')') + 2).split(' ')[19]) : undefined;
}

/** Kills each process that started at or after `minStartTime` with `entry` in its environment. */
function killMarkedProcesses(entry: string, minStartTime: number): void {
  for (let scanCount = 0; scanCount < MAX_SCAN_COUNT; scanCount++) {
    const pids = readdirSync('/proc').filter(
      (name) =>
        /^\d+$/.test(name) &&
        (readStartTime(name) ?? -1) >= minStartTime &&
        readProcessFile(name, 'environ')?.includes(entry),
    );
    if (pids.length === 0) return;
    for (const pid of pids) {
      try {
        process.kill(Number(pid), 'SIGKILL');
      } catch {
        // It has exited since the scan.
      }
    }
  }
}
