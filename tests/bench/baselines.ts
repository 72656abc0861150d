import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { build } from 'vite';
import { createTempDirectory, ROOT } from '../support/files.ts';
import { serveDirectory } from '../support/static-server.ts';
import { openProbedPage } from './probe.ts';
import { createIdleRoute } from './routes.ts';

/** Builds and serves `pageNames`, from the pages directory. */
export async function serveBaselines(pageNames = ['floor.html', 'stock.html', 'lit.html']) {
  const root = join(ROOT, 'tests/bench/pages');
  const outDir = createTempDirectory();
  const input = pageNames.map((page) => join(root, page));
  await build({
    root,
    base: './',
    configFile: false,
    logLevel: 'error',
    build: { outDir, rolldownOptions: { input } },
  });
  return serveDirectory(outDir);
}

/** Returns the mean frame interval of the baseline page at `url`. */
export async function measureMeanFrameMs(browser: Browser, url: string, pressCount = 40) {
  const { page, waitForNetworkIdle, measureKeyPresses } = await openProbedPage(browser, url);
  await waitForNetworkIdle();
  const { mean } = await measureKeyPresses(createIdleRoute(pressCount));
  await page.close();
  return mean;
}
