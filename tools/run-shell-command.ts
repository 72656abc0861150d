import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { reportProgress } from './report-progress.ts';

export const ROOT = dirname(import.meta.dirname);

/**
 * Runs `command` in the project root, and exits if it fails. Standard input and output are reserved
 * for the game, so the command writes to standard error.
 */
export function runShellCommand(
  message: string,
  command: string,
  env: NodeJS.ProcessEnv = {},
): void {
  reportProgress(message);
  const { status } = spawnSync(command, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
