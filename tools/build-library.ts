// Compiles src/index.ts and its imports to dist/library, with declarations.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';

const TSC_PATH = join(import.meta.dirname, '../node_modules/typescript/bin/tsc');
const CONFIG_PATH = join(import.meta.dirname, 'tsconfig.library.json');

// tsc never deletes the output of a source file that was removed.
rmSync(join(import.meta.dirname, '../dist/library'), { recursive: true, force: true });
const { status } = spawnSync(process.execPath, [TSC_PATH, '--project', CONFIG_PATH], {
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
