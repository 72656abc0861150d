import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './files.ts';

export default function setup() {
  execFileSync(process.execPath, [join(ROOT, 'tools/build.ts')], { stdio: 'inherit' });
}
