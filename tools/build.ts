// Installs and builds, unless dist was built from exactly these sources.
import './install.ts';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runShellCommand } from './run-shell-command.ts';

const SOURCE_PATHS = [
  'assets',
  'dungeons',
  'public',
  'src',
  'starters',
  'tools',
  'index.html',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'vite.config.ts',
];
/** Every build empties this directory, so the hash never outlives the build that it describes. */
const HASH_PATH = join(ROOT, 'dist/cli/.sources');

function listFiles(path: string): string[] {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(ROOT, path)).flatMap((name) => listFiles(`${path}/${name}`));
}

function hashSources(): string {
  const hash = createHash('sha256');
  for (const file of SOURCE_PATHS.flatMap(listFiles)) {
    hash.update(`\0${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

const sourceHash = hashSources();
const isBuilt = existsSync(HASH_PATH) && existsSync(join(ROOT, 'dist/site/index.html'));
if (!isBuilt || readFileSync(HASH_PATH, 'utf8') !== sourceHash) {
  // Vite would make a development build under the NODE_ENV that the test runner sets.
  runShellCommand('Building...', 'npm run --silent build -- --logLevel error', {
    NODE_ENV: 'production',
  });
  writeFileSync(HASH_PATH, sourceHash);
}
