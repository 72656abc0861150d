import { join } from 'node:path';
import { build } from 'vite';
import { createTempDirectory, ROOT } from './files.ts';
import { serveDirectory } from './static-server.ts';

/** Serves an empty page that exposes the exports of the module at `path` as `window.subject`. */
export async function serveModule(path: string) {
  const outDir = createTempDirectory({ 'index.html': '<script src="subject.iife.js"></script>' });
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: {
      outDir,
      emptyOutDir: false,
      lib: { entry: join(ROOT, path), formats: ['iife'], name: 'subject', fileName: 'subject' },
    },
  });
  return serveDirectory(outDir);
}
