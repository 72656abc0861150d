import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page, Route } from 'playwright-core';
import { createTempDirectory, ROOT } from '../../support/files.ts';
import { SITE_DIRECTORY } from '../../support/static-server.ts';

const SCRIPT_PATTERN = /\.(js|css|json)$/;
const PRECACHE_ENTRY_PATTERN = /\{[^{}]*"(assets\/[^"]+)"\},?/g;

/** The paths of the assets that the page's HTML names, and of the modules that they import statically. */
export function listFirstDownload() {
  const readFile = (path: string) => readFileSync(join(SITE_DIRECTORY, path), 'utf8');
  const paths = new Set(readFile('index.html').match(/assets\/[\w.-]+\.\w+/g));
  for (const path of paths) {
    const imports = path.endsWith('.js')
      ? readFile(path).matchAll(/(?:from|import)"\.\/([^"]+)"/g)
      : [];
    for (const [, name] of imports) paths.add(`assets/${name}`);
  }
  return [...paths];
}

const getFileListPath = (site: string) =>
  join(
    site,
    /assets\/[\w-]*files-[\w-]+\.json/.exec(readFileSync(join(site, 'index.html'), 'utf8'))[0],
  );

/** The files that the built site in `site` stores for offline play. */
export const readFileList = (site: string): string[] =>
  JSON.parse(readFileSync(getFileListPath(site), 'utf8'));

/**
 * Copies the built CLI and site. For offline play the copy stores only its first download and the
 * assets that match `storedPattern`, because each of the site's hundreds of files takes 20 ms.
 */
export function copyBuild(storedPattern?: RegExp) {
  const directory = createTempDirectory({ 'package.json': '{ "type": "module" }' });
  for (const name of ['cli', 'site'])
    cpSync(join(ROOT, 'dist', name), join(directory, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(directory, 'node_modules'), 'junction');

  const site = join(directory, 'site');
  const firstDownload = listFirstDownload();
  const isStored = (path: string) =>
    !path.startsWith('assets/') || firstDownload.includes(path) || storedPattern?.test(path);
  writeFileSync(getFileListPath(site), JSON.stringify(readFileList(site).filter(isStored)));
  const workerPath = join(site, 'worker.js');
  writeFileSync(
    workerPath,
    readFileSync(workerPath, 'utf8').replaceAll(PRECACHE_ENTRY_PATTERN, (entry, path) =>
      isStored(path) ? entry : '',
    ),
  );
  return { site, program: [process.execPath, join(directory, 'cli/main.js')] };
}

/** Renames every script, style sheet and JSON asset in `site`, as a new release would. */
export function simulateRelease(site: string) {
  const scripts = readdirSync(join(site, 'assets')).filter((name) => name.match(SCRIPT_PATTERN));
  const namePattern = RegExp(scripts.map(RegExp.escape).join('|'), 'g');
  const renameScripts = (text: string) => text.replaceAll(namePattern, 'next-$&');
  for (const file of ['index.html', 'worker.js', ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(site, file), 'utf8');
    rmSync(join(site, file));
    writeFileSync(join(site, renameScripts(file)), renameScripts(text));
  }
}

/** Sends each request for a script outside the first download to `handleRoute`. */
export function routeDeferredScripts(page: Page, handleRoute: (route: Route) => unknown) {
  const paths = listFirstDownload();
  const isDeferred = ({ pathname }: URL) =>
    pathname.endsWith('.js') && !paths.some((path) => pathname.endsWith(path));
  return page.route(isDeferred, handleRoute);
}
