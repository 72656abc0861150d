// The service worker. In every release its cache is named by its scope and keyed by plain URLs, so
// an old worker that is still in control also serves a later release's files.
import { clientsClaim, type WorkboxPlugin } from 'workbox-core';
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkFirst } from 'workbox-strategies';
import { CACHED_PAGE_ATTRIBUTE, isAssetResponse, MANIFEST_PATH } from './site-files.ts';

type InstallEvent = Parameters<PrecacheController['install']>[0] & {
  waitUntil(promise: Promise<unknown>): void;
};

/** TypeScript's WebWorker and DOM libraries cannot be loaded together. */
declare const self: {
  /** Every file in assets/ that Low quality uses, injected by the build. */
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  addEventListener(type: 'install', listener: (event: InstallEvent) => void): void;
};

const PAGE_TIMEOUT_SECONDS = 4;

const { scope } = self.registration;
const cacheName = scope;
const matchOptions = { ignoreVary: true };
const assets = self.__WB_MANIFEST;

const toCacheKey = (url: string): string => url.replace(/(index\.html)?([?#].*)?$/, '');

const rejectBadAssets: WorkboxPlugin = {
  cacheWillUpdate: async ({ response }) => (isAssetResponse(response) ? response : null),
};

const precache = new PrecacheController({ cacheName, plugins: [rejectBadAssets] });
precache.addToCacheList(assets);
precache.strategy.matchOptions = matchOptions;

/**
 * The page is fetched first, while the server is still running, and cached last, after all its
 * assets.
 */
async function precacheBuild(event: InstallEvent): Promise<void> {
  const cache = await caches.open(cacheName);
  const [response] = await Promise.all([
    fetch(scope, { cache: 'no-store' }),
    cache.add(new Request(MANIFEST_PATH, { cache: 'no-store' })),
  ]);
  const html = await response.text();
  if (!assets.some(({ url }) => url.includes('files-') && html.includes(url)))
    throw new Error(`${scope} (status ${response.status}) is not the page of this worker's build`);
  await precache.install(event);
  // A new Response, because a redirected one cannot be used for a navigation.
  const markedHtml = html.replace('<html', `<html ${CACHED_PAGE_ATTRIBUTE}`);
  await cache.put(scope, new Response(markedHtml, response));
}

// Workbox's `activate` is not called: it would delete the files of releases that are still open.
// Nor is `skipWaiting`: replacing a busy worker can hang a reload.
self.addEventListener('install', (event) => event.waitUntil(precacheBuild(event)));
clientsClaim();

// Asset names contain a content hash, so a cached asset is never stale.
registerRoute(({ url }) => url.href.startsWith(`${scope}assets/`), precache.strategy);

// Any response from the server is used, including an error status.
registerRoute(
  ({ request }) =>
    request.destination === 'manifest' ||
    (request.mode === 'navigate' && toCacheKey(request.url) === scope),
  new NetworkFirst({
    cacheName,
    matchOptions,
    networkTimeoutSeconds: PAGE_TIMEOUT_SECONDS,
    plugins: [
      {
        cacheKeyWillBeUsed: async ({ request }) => toCacheKey(request.url),
        requestWillFetch: async ({ request }) => new Request(request, { cache: 'no-store' }),
        // Reads the body, so that the timeout also covers a stall after the headers.
        fetchDidSucceed: async ({ response }) => {
          await response.clone().arrayBuffer();
          return response;
        },
        // Only precacheBuild writes to the cache.
        cacheWillUpdate: async () => null,
      },
    ],
  }),
);
