import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

/** Creates the root of this run's temporary files. Returns a function that removes it. */
export function createTempRoot() {
  const directory = mkdtempSync(join(tmpdir(), 'torchstep-'));
  process.env.TORCHSTEP_TEMP_ROOT = directory;
  // Windows locks a directory until the processes that ran in it have exited.
  return () => rmSync(directory, { recursive: true, force: true, maxRetries: 5 });
}

/** Creates a directory that contains `files`, keyed by name. It is removed when the run ends. */
export function createTempDirectory(files: Record<string, string | Uint8Array> = {}) {
  // Vitest's workers get no exit event, so there the global setup has already created the root.
  if (!process.env.TORCHSTEP_TEMP_ROOT) process.on('exit', createTempRoot());
  const directory = mkdtempSync(join(process.env.TORCHSTEP_TEMP_ROOT as string, 'case-'));
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(directory, name), content);
  return directory;
}

export function createTempFile(content: string | Uint8Array, name = 'map.dat') {
  return join(createTempDirectory({ [name]: content }), name);
}
