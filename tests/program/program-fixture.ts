import { readFileSync } from 'node:fs';

/** Returns the command that runs `source` in Node, with `print(text)` as an unbuffered write. */
export const createNodeCommand = (source) => [
  process.execPath,
  '-e',
  `const print = (text) => process.stdout.write(text); ${source}`,
];

export const HANG_SOURCE = 'setInterval(() => {}, 1000);';

/** Source that starts a child that outlives it, and logs "child PID". */
export const createChildSource = (spawnOptions) =>
  `const child = require('node:child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], ${JSON.stringify(spawnOptions)});
  child.unref();
  console.error('child ' + child.pid);`;

/** A killed orphan stays a zombie in a container that has no init process. */
export function isProcessRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
