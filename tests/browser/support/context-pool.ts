// A page in a new browser context costs twice the CPU time of one in a used context, whose renderer
// process has compiled the game and loaded its fonts. So each worker keeps its contexts, and clears
// their storage between tests.
import type { BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { launchTestBrowser } from '../../support/browser.ts';
import { createTempDirectory } from '../../support/files.ts';
import { getSiteServer } from './site-server.ts';
import { getWorkerValue } from './worker-values.ts';

export interface ContextLease {
  readonly context: BrowserContext;
  /** Closes the pages of the test, and deletes what they have stored. */
  release(): Promise<void>;
}

/** The options that are fixed when a context is created. Each combination has its own pool. */
type DeviceOptions = Pick<BrowserContextOptions, 'hasTouch' | 'isMobile' | 'deviceScaleFactor'>;

export const DEFAULT_VIEWPORT = { width: 800, height: 450 };

/** The worker's browser. The pages of one context share a renderer process. */
const getBrowser = () =>
  getWorkerValue('browser', () => {
    // The browser exits with the worker, too late for Playwright to delete its profile.
    process.env.TMPDIR = process.env.TEMP = createTempDirectory();
    return launchTestBrowser(['--process-per-site']);
  });

export async function createContext(options: BrowserContextOptions): Promise<ContextLease> {
  const context = await (await getBrowser()).newContext({
    viewport: DEFAULT_VIEWPORT,
    // An idle page then draws no frames.
    reducedMotion: 'reduce',
    ...options,
  });
  return { context, release: () => context.close() };
}

export async function acquireContext(options: DeviceOptions): Promise<ContextLease> {
  const pool = getWorkerValue(`contexts ${JSON.stringify(options)}`, (): ContextLease[] => []);
  return pool.pop() ?? createPooledContext(options, pool);
}

async function createPooledContext(options: DeviceOptions, pool: ContextLease[]) {
  const { context } = await createContext(options);
  // It keeps the renderer process alive.
  const blankPage = await context.newPage();
  await blankPage.goto((await getSiteServer()).blankUrl);
  const session = await context.newCDPSession(blankPage);

  const origins = new Set<string>();
  context.on('page', (page: Page) =>
    page.on('framenavigated', (frame) => origins.add(URL.parse(frame.url())?.origin ?? 'null')),
  );
  const lease = {
    context,
    async release() {
      const pages = context.pages().filter((page) => page !== blankPage);
      await Promise.all([...pages.map((page) => page.close()), context.clearPermissions()]);
      // A round trip to the shared process, which has then run the closed pages' last writes.
      await session.send('Runtime.evaluate', { expression: '0' });
      const storageTypes = 'local_storage,indexeddb,cache_storage,service_workers';
      origins.delete('null');
      for (const origin of origins)
        await session.send('Storage.clearDataForOrigin', { origin, storageTypes });
      origins.clear();
      pool.push(lease);
    },
  };
  return lease;
}
