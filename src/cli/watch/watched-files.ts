import { type Dirent, readdirSync, type Stats, statSync } from 'node:fs';
import { delimiter, dirname, extname, join, resolve } from 'node:path';

const SOURCE_EXTENSIONS = new Set(
  'c cc cjs clj cpp cs cxx dart ex exs fs go h hpp hs ino java jl js kt lisp lua m mjs ml mts nim php pl py r rb rkt rs scala scm sh swift ts zig'
    .split(' ')
    .map((extension) => `.${extension}`),
);
const IGNORED_DIRECTORY_PATTERN = /^(\..*|node_modules|__pycache__|venv|target|build|dist|obj)$/;
const MAX_DEPTH = 4;
/** Bounds the cost of a poll when the program lies in a large tree, such as a home directory. */
const MAX_ENTRY_COUNT = 2000;

export interface WatchedFiles {
  /** The files that the command line names. Paths are absolute. */
  readonly namedPaths: ReadonlySet<string>;
  /** The directories whose source files are watched. */
  readonly directories: readonly string[];
}

export const isSourceFile = (path: string): boolean =>
  SOURCE_EXTENSIONS.has(extname(path).toLowerCase());

/** `inputPaths` are the maze and the moves. A command that names no source has it in the cwd. */
export function findWatchedFiles(
  inputPaths: readonly string[],
  command: readonly string[],
): WatchedFiles {
  // As in a class path.
  const paths = command.flatMap((arg) => [arg, ...arg.split(delimiter)]).filter(Boolean);
  const files = paths.filter((path) => readStats(path)?.isFile());
  const sourceDirectories = files.filter(isSourceFile).map((path) => dirname(path));
  const directories = [
    ...sourceDirectories,
    ...paths.filter((path) => readStats(path)?.isDirectory()),
    ...(command.length > 0 && sourceDirectories.length === 0 ? ['.'] : []),
  ];
  return {
    namedPaths: new Set([...inputPaths, ...files].map((path) => resolve(path))),
    directories: [...new Set(directories.map((path) => resolve(path)))],
  };
}

/** Returns a signature for each file that exists, which changes on every write. */
export function readSignatures({ namedPaths, directories }: WatchedFiles): Map<string, string> {
  const signatures = new Map<string, string>();
  for (const path of [...namedPaths, ...listSourceFiles(directories)]) {
    const stats = readStats(path);
    if (stats?.isFile()) signatures.set(path, [stats.ino, stats.size, stats.mtimeMs].join());
  }
  return signatures;
}

/** Breadth first, so that the limit drops the farthest files. */
function listSourceFiles(directories: readonly string[]): string[] {
  const queue = directories.map((directory) => ({ directory, depth: 0 }));
  const paths: string[] = [];
  let entryCount = 0;
  for (const { directory, depth } of queue) {
    if (entryCount >= MAX_ENTRY_COUNT) break;
    for (const entry of readEntries(directory)) {
      entryCount++;
      const path = join(directory, entry.name);
      if (!entry.isDirectory()) {
        // An editor's lock and swap files start with a dot.
        if (isSourceFile(path) && !entry.name.startsWith('.')) paths.push(path);
      } else if (depth < MAX_DEPTH && !IGNORED_DIRECTORY_PATTERN.test(entry.name))
        queue.push({ directory: path, depth: depth + 1 });
    }
  }
  return paths.slice(0, MAX_ENTRY_COUNT);
}

function readStats(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

function readEntries(directory: string): Dirent[] {
  try {
    return readdirSync(directory, { withFileTypes: true });
  } catch {
    return [];
  }
}
