import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** Runs a program with its output on stderr. The caller checks for its effect, not its status. */
export function runProgram([command, ...args]: string[]) {
  spawnSync(command, args, { stdio: ['ignore', 2, 2] });
}

/** Installs each of `names` that the distribution has. Does nothing without apt. */
export function installAptPackages(names: string[]) {
  if (!existsSync('/usr/bin/apt-get')) return;
  // `-n` fails rather than wait for a password.
  const sudoPrefix = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  const apt = [...sudoPrefix, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
  console.error(`Installing ${names.join(', ')} with apt...`);
  runProgram([...apt, 'update', '-qq']);
  for (const name of names) runProgram([...apt, 'install', '-qq', '--no-install-recommends', name]);
}
