import { appendFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { CommandError } from '../command-error.ts';
import { describeSystemError } from '../system-error.ts';

/** Checks `path` before any program runs, and returns a writer that replaces its content. */
export function prepareOutputFile(
  path: string,
  inputPaths: readonly string[],
): (text: string) => void {
  if (inputPaths.some((inputPath) => resolve(inputPath) === resolve(path)))
    throw new CommandError(`--output ${path} is also one of the maps or solvers`);
  function writeText(write: typeof appendFileSync, text: string): void {
    try {
      write(path, text);
    } catch (error) {
      throw new CommandError(
        `${path}: cannot be written: ${describeSystemError(error as NodeJS.ErrnoException)}`,
      );
    }
  }
  writeText(appendFileSync, '');
  return (text) => writeText(writeFileSync, text);
}
