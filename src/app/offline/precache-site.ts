// Installs the service worker, which precaches the site, and deletes the files of earlier releases.
import memoize from 'p-memoize';
import { activeQuality } from '../../storage/settings/measured-quality.ts';
import { showToast } from '../../ui/components/toast.ts';
import { isAssetResponse, WORKER_PATH } from '../service-worker/site-files.ts';
import { isUsedByTier } from '../service-worker/tier-files.ts';
import { FILE_LIST_URL, openSiteCache, SITE_MAP_CACHE_URL, SITE_URL } from './site-cache.ts';

const ANNOUNCED_KEY = `torchstep/offline-announced ${SITE_URL}`;
/** How many files of `?map=` stay playable offline. */
const MAX_CACHED_URL_MAP_COUNT = 20;

// The lock is held until the page closes, so that pages of other builds keep this build's files.
if (FILE_LIST_URL) {
  navigator.locks
    ?.request(FILE_LIST_URL, { mode: 'shared' }, () => new Promise(() => {}))
    .catch(() => {
      // Storage is blocked, so there are no files to protect.
    });
}

/**
 * Resolves once the client no longer needs its server, to true if a reload does not need it either.
 * A call after a failure, or after a change of quality tier, downloads only the missing files.
 */
export async function precacheSite(): Promise<boolean> {
  if (!FILE_LIST_URL) return false;
  const cache = await openSiteCache();
  try {
    if (cache && (await installWorkerOnce(FILE_LIST_URL, cache))) {
      await cacheTierFiles(cache, FILE_LIST_URL);
      return true;
    }
  } catch (error) {
    // If the cause is a full disk, the HTTP cache may still serve this page.
    await fillHttpCache();
    throw error;
  }
  await fillHttpCache();
  return false;
}

/** Shows the offline toast, once per browser and site. */
export function announceOfflinePlay(): void {
  try {
    if (localStorage.getItem(ANNOUNCED_KEY)) return;
    localStorage.setItem(ANNOUNCED_KEY, 'true');
  } catch {
    // If localStorage is full, the toast shows on every visit.
  }
  showToast('Ready to play offline');
}

const loadFilePaths = memoize(
  async (listUrl: string): Promise<string[]> => (await fetchFile(listUrl)).json(),
);

async function listTierUrls(listUrl: string, tier = activeQuality.peek().tier): Promise<string[]> {
  const paths = (await loadFilePaths(listUrl)).filter((path) => isUsedByTier(path, tier));
  return [listUrl, ...paths.map((path) => SITE_URL + path)];
}

/** The worker stores the files of Low, which every other tier falls back to. */
async function cacheTierFiles(cache: Cache, listUrl: string): Promise<void> {
  const { tier } = activeQuality.peek();
  if (tier === 'low') return;
  const cacheFile = async (path: string): Promise<void> => {
    const url = SITE_URL + path;
    if (await cache.match(url, { ignoreVary: true })) return;
    const response = await fetchFile(url);
    if (!isAssetResponse(response)) throw new Error(`${url} was answered with a page`);
    await cache.put(url, response);
  };
  const paths = await loadFilePaths(listUrl);
  await Promise.all(
    paths.filter((path) => isUsedByTier(path, tier) && !isUsedByTier(path, 'low')).map(cacheFile),
  );
}

async function fetchFile(url: string): Promise<Response> {
  const response = await fetch(url, { priority: 'low' });
  if (!response.ok) throw new Error(`${url} could not be loaded: status ${response.status}`);
  return response;
}

const prefetchFile = memoize(async (url: string) => {
  await (await fetchFile(url)).blob();
});

/**
 * Prefetches the active tier's files in parallel. The HTTP cache then serves this page and the
 * worker, but not a reload.
 */
export async function fillHttpCache(): Promise<void> {
  const urls = FILE_LIST_URL ? await listTierUrls(FILE_LIST_URL) : [];
  await Promise.all(urls.map((url) => prefetchFile(url)));
}

const installWorkerOnce = memoize(installWorker);

/** Resolves to false if the browser allows no service worker. */
async function installWorker(listUrl: string, cache: Cache): Promise<boolean> {
  const listPath = listUrl.slice(SITE_URL.length);
  const readCachedPage = async (): Promise<string> =>
    (await (await cache.match(SITE_URL))?.text()) ?? '';
  const isBuildCached = async (): Promise<boolean> => (await readCachedPage()).includes(listPath);

  const registration = await registerWorker(listPath, await isBuildCached());
  if (!registration) return false;
  await waitUntilInstalled(registration.installing);
  if (!(await readCachedPage())) {
    // The cache was cleared after the worker installed. Only a new registration installs it again.
    await registration.unregister();
    throw new Error(`The cache ${SITE_URL} has no page`);
  }
  await navigator.serviceWorker.ready;
  // If not, the server has a later build, whose page will delete the files.
  if (await isBuildCached()) await deleteUnusedFiles(cache, listUrl, registration);
  return true;
}

async function registerWorker(
  buildId: string,
  isBuildCached: boolean,
): Promise<ServiceWorkerRegistration | undefined> {
  try {
    const existing = await navigator.serviceWorker?.getRegistration();
    if (isBuildCached && existing?.scope === SITE_URL) return existing;
    // A new URL installs immediately. Chromium can defer `update()` for longer than the CLI waits.
    return await navigator.serviceWorker?.register(`${WORKER_PATH}?${buildId}`);
  } catch (error) {
    // A TypeError is a failed download. Any other error means that the browser forbids service
    // workers.
    if (error instanceof TypeError) throw error;
    return undefined;
  }
}

async function waitUntilInstalled(worker: ServiceWorker | null): Promise<void> {
  if (!worker) return;
  while (worker.state === 'installing' || worker.state === 'parsed')
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  if (worker.state === 'redundant') throw new Error(`${WORKER_PATH} failed to install`);
}

async function deleteUnusedFiles(
  cache: Cache,
  listUrl: string,
  registration: ServiceWorkerRegistration,
): Promise<void> {
  const cachedRequests = await cache.keys();
  // A cache lists its entries in the order in which they were last written.
  const recentMapUrls = cachedRequests
    .map(({ url }) => url)
    .filter((url) => url.startsWith(`${SITE_MAP_CACHE_URL}?`))
    .slice(-MAX_CACHED_URL_MAP_COUNT);
  const buildUrls = await listTierUrls(listUrl, 'high');
  const usedUrls = [SITE_URL, SITE_MAP_CACHE_URL, ...recentMapUrls, ...buildUrls];
  const { held = [] } = await navigator.locks.query();
  const isOtherBuildOpen = held.some(
    ({ name }) => name?.startsWith(`${SITE_URL}assets/`) && name !== listUrl,
  );
  if (isOtherBuildOpen || registration.installing) return;
  const unusedRequests = cachedRequests.filter(({ url }) => !usedUrls.includes(url));
  await Promise.all(unusedRequests.map((request) => cache.delete(request)));
}
