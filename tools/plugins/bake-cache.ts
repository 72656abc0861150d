import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import PQueue from 'p-queue';
import { runnerImport } from 'vite';
import { reportProgress } from '../report-progress.ts';

/** The default export of a module imported with `?baked`. It returns file contents by file name. */
type BakeFunction = () => Promise<Record<string, Uint8Array>>;

interface BakeResult {
  /** The module's path, then those of the project files that it imports. */
  readonly sources: readonly string[];
  readonly outputDirectory: string;
}

/** The sources of a module's last bake. Finding them again means importing it, which is slow. */
interface SourceIndex {
  readonly sources: readonly string[];
  /** Detects an added or removed file, which `import.meta.glob` can import with no other edit. */
  readonly listingHash: string;
}

/**
 * Runs one import or bake at a time. A bake blocks the event loop, and Vite fails an import that has
 * waited for 60 s.
 */
export const moduleQueue = new PQueue({ concurrency: 1 });

/** Runs the bake function of `modulePath`, unless `cacheDirectory` has the output of its sources. */
export async function bakeModule(modulePath: string, cacheDirectory: string): Promise<BakeResult> {
  const indexPath = join(cacheDirectory, `sources-${hashValues([modulePath])}.json`);
  // A missing or truncated index, or a deleted source file, is a cache miss.
  const cached = await findCachedBake(indexPath, cacheDirectory).catch(() => undefined);
  return cached ?? moduleQueue.add(() => runBake(modulePath, indexPath, cacheDirectory));
}

async function runBake(
  modulePath: string,
  indexPath: string,
  cacheDirectory: string,
): Promise<BakeResult> {
  const { module, dependencies } = await runnerImport<{ default: BakeFunction }>(modulePath);
  const sources = [modulePath, ...dependencies.toSorted()];
  const index: SourceIndex = { sources, listingHash: await hashDirectoryListings(sources) };
  const outputDirectory = join(cacheDirectory, await hashFiles(sources));
  if (!existsSync(outputDirectory)) {
    reportProgress(`Generating ${relative('.', dirname(modulePath))}...`);
    await writeOutput(await module.default(), outputDirectory);
  }
  await writeFile(indexPath, JSON.stringify(index));
  return { sources, outputDirectory };
}

async function findCachedBake(
  indexPath: string,
  cacheDirectory: string,
): Promise<BakeResult | undefined> {
  const { sources, listingHash }: SourceIndex = JSON.parse(await readFile(indexPath, 'utf8'));
  const outputDirectory = join(cacheDirectory, await hashFiles(sources));
  const isValid =
    existsSync(outputDirectory) && listingHash === (await hashDirectoryListings(sources));
  return isValid ? { sources, outputDirectory } : undefined;
}

function hashValues(values: readonly (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const value of values) hash.update(value);
  return hash.digest('hex').slice(0, 16);
}

/** Includes the file names, because `import.meta.glob` can name outputs after them. */
async function hashFiles(paths: readonly string[]): Promise<string> {
  const contents = await Promise.all(paths.map((path) => readFile(path)));
  return hashValues([...paths.map((path) => basename(path)), ...contents]);
}

/** Hashes the file names in each directory that contains one of `paths`. */
async function hashDirectoryListings(paths: readonly string[]): Promise<string> {
  const directories = [...new Set(paths.map((path) => dirname(path)))];
  const listings = await Promise.all(directories.map((directory) => readdir(directory)));
  return hashValues([JSON.stringify(listings)]);
}

/** Creates `outputDirectory` atomically, so that an interrupted build leaves no partial entry. */
async function writeOutput(files: Record<string, Uint8Array>, outputDirectory: string) {
  const cacheDirectory = dirname(outputDirectory);
  await mkdir(cacheDirectory, { recursive: true });
  const tempDirectory = await mkdtemp(join(cacheDirectory, 'temp-'));
  for (const [name, bytes] of Object.entries(files))
    await writeFile(join(tempDirectory, name), bytes);
  if (!existsSync(outputDirectory)) await rename(tempDirectory, outputDirectory);
}
