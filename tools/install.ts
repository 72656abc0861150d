// Installs the dependencies, unless they already match the lock file. This script and its importers
// use only Node's own modules, because they run before any install.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runShellCommand } from './run-shell-command.ts';

interface LockedPackage {
  readonly version: string;
  readonly optional?: boolean;
}

function readJson<Content>(path: string): Content | undefined {
  const file = join(ROOT, path);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

function isInstalled(): boolean {
  // npm writes this last, so an interrupted install lacks it.
  if (!existsSync(join(ROOT, 'node_modules/.package-lock.json'))) return false;
  const lock = readJson<{ packages: Record<string, LockedPackage> }>('package-lock.json');
  const { '': _project, ...packages } = lock?.packages ?? {};
  return Object.entries(packages).every(([path, { version, optional }]) => {
    const installed = readJson<LockedPackage>(`${path}/package.json`);
    return installed ? installed.version === version : optional;
  });
}

// These override any settings inherited from NODE_ENV or the parent npm command.
const NPM_CI_FLAGS = '--include=dev --include=optional --no-global --no-dry-run --ignore-scripts';

if (!isInstalled())
  runShellCommand('Installing packages...', `npm ci ${NPM_CI_FLAGS} --no-audit --no-fund`);
