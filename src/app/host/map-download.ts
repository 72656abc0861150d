import {
  type Launch,
  MAP_PATH,
  parseLaunchHeader,
} from '../../core/serialization/launch-protocol.ts';
import { FILE_LIMIT_TEXT, MAX_FILE_BYTES } from '../../formats/parse-with-formats.ts';
import { showToast } from '../../ui/components/toast.ts';
import { showLoadingProgress } from '../boot/loading-screen.ts';
import { cacheMap, loadCachedMap, URL_MAP_PATH } from '../offline/site-cache.ts';
import { CACHED_PAGE_ATTRIBUTE } from '../service-worker/site-files.ts';
import type { MapRequest } from './map-request.ts';
import type { ServedMap } from './served-map.ts';

export interface DownloadedMap extends ServedMap {
  readonly launch?: Launch;
  /** True if the map came from Cache Storage because the server did not respond. */
  readonly isCached?: boolean;
}

/** The cached map is used after this long with no bytes received. */
const STALL_TIMEOUT_MS = 5000;
/** Shorter, because the request for the page has already failed. */
const CACHED_PAGE_STALL_TIMEOUT_MS = 2000;
const STALL_TICK_MS = 250;

/** Some hosts respond to a missing file with a page. The content type of a map is arbitrary. */
const HTML_PATTERN = /^\s*<(!--.*)?(!doctype html|html|head|meta)\b/is;
const HTML_SAMPLE_BYTES = 1024;

/** The server responded, but not with a map. This must not fall back to the cached map. */
class ResponseError extends Error {}

/**
 * Downloads the map with no overall timeout. Falls back to the cached map if the connection fails
 * or stalls.
 */
export async function loadServedMap(): Promise<DownloadedMap> {
  const request: MapRequest =
    URL_MAP_PATH === null
      ? { url: MAP_PATH, name: MAP_PATH }
      : (await import('./map-request.ts')).parseMapRequest(new URL(location.href));
  const isPageCached = document.documentElement.hasAttribute(CACHED_PAGE_ATTRIBUTE);
  const stallTimer = createStallTimer(
    isPageCached ? CACHED_PAGE_STALL_TIMEOUT_MS : STALL_TIMEOUT_MS,
  );
  const download = downloadMap(request, stallTimer.reset).finally(stallTimer.stop);
  const downloaded = await Promise.race([download, stallTimer.expired]).catch((error) => {
    if (error instanceof ResponseError) throw error;
  });
  if (downloaded) {
    if (isPageCached) showToast('The server was slow: playing the stored version of the game');
    return downloaded;
  }

  const cached = await loadCachedMap();
  if (!cached) return download;
  showToast('The server did not answer: playing the stored copy');
  download
    .then(async (lateMap) => {
      await cacheMap(lateMap);
      showToast('The server has answered: reload to play its map');
    })
    .catch(() => {
      // The cached map stays in use.
    });
  const { legend = cached.map.legend, environment = cached.map.environment } = request;
  return { ...cached, map: { ...cached.map, legend, environment }, isCached: true };
}

async function downloadMap(request: MapRequest, onData: () => void): Promise<DownloadedMap> {
  const describeFailure = (cause: string): string =>
    `The map ${request.name} could not be loaded: ${cause}.`;
  const assertResponse = (condition: boolean, cause: string): void => {
    if (!condition) throw new ResponseError(describeFailure(cause));
  };
  try {
    showLoadingProgress('Loading the map…');
    // The mode also refuses a redirect to another origin.
    const { ok, status, headers, body } = await fetch(request.url, {
      cache: 'no-store',
      mode: 'same-origin',
    });
    assertResponse(ok, `the server answered ${status}${status === 404 ? ' (no such file)' : ''}`);
    onData();
    // With compression, `content-length` does not match the decoded stream.
    const totalBytes = headers.has('content-encoding') ? 0 : Number(headers.get('content-length'));
    let receivedBytes = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        onData();
        receivedBytes += chunk.length;
        showLoadingProgress('Loading the map…', totalBytes && receivedBytes / totalBytes);
        if (Math.max(totalBytes, receivedBytes) > MAX_FILE_BYTES) output.terminate();
        else output.enqueue(chunk);
      },
    });
    const bytes = new Uint8Array(await new Response(body?.pipeThrough(counter)).arrayBuffer());
    assertResponse(
      Math.max(totalBytes, receivedBytes) <= MAX_FILE_BYTES,
      `it is too large, and ${FILE_LIMIT_TEXT}`,
    );
    assertResponse(
      !HTML_PATTERN.test(new TextDecoder().decode(bytes.subarray(0, HTML_SAMPLE_BYTES))),
      'the server sent a web page instead, so the file is missing or needs a login',
    );
    showLoadingProgress('Starting…');
    const launch = parseLaunchHeader(headers);
    const { name, legend, environment, seed } = { ...request, ...launch };
    return { map: { name, bytes, legend, environment }, seed, launch };
  } catch (cause) {
    if (cause instanceof ResponseError) throw cause;
    throw new Error(describeFailure('the server did not answer, or redirected to another site'), {
      cause,
    });
  }
}

interface StallTimer {
  readonly expired: Promise<undefined>;
  reset(): void;
  stop(): void;
}

/**
 * Counts timer ticks instead of elapsed time, so that a blocked main thread is not treated as a
 * stall.
 */
function createStallTimer(timeoutMs: number): StallTimer {
  let tickCount = 0;
  let interval: ReturnType<typeof setInterval>;
  return {
    expired: new Promise((resolve) => {
      interval = setInterval(() => {
        if (++tickCount * STALL_TICK_MS >= timeoutMs) resolve(undefined);
      }, STALL_TICK_MS);
    }),
    reset() {
      tickCount = 0;
    },
    stop: () => clearInterval(interval),
  };
}
