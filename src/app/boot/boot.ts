// Inlined in the built index.html by tools/plugins/inline-boot-script.ts. A <script> element
// reports no progress, so this fetches the main script into the HTTP cache and then runs it from
// there. With a local server the extra step would be a noticeable part of startup, so it is
// skipped.
import { revealLoadingScreen, showLoadingProgress, showStartFailure } from './loading-screen.ts';

/** The loading screen appears if the download, or the whole startup, exceeds these times. */
const SLOW_DOWNLOAD_MS = 400;
const SLOW_START_MS = 2500;
const STYLE_RETRY_DELAY_MS = 500;
/** A server that responds faster is assumed to be on this machine or its network. */
const LOCAL_RESPONSE_MS = 25;

const { scriptUrl = '', scriptBytes, styleUrl = '' } = document.currentScript?.dataset ?? {};

function appendElement(tagName: string, properties: object): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const element = document.createElement(tagName);
    document.head.append(Object.assign(element, properties, { onload, onerror }));
  });
}

async function loadStyle(): Promise<void> {
  const appendLink = (): Promise<unknown> =>
    appendElement('link', { rel: 'stylesheet', href: styleUrl });
  await appendLink().catch(async () => {
    await new Promise((resolve) => setTimeout(resolve, STYLE_RETRY_DELAY_MS));
    await appendLink();
  });
}

async function prefetchScript(signal?: AbortSignal): Promise<void> {
  let receivedBytes = 0;
  const countBytes = (chunk: Uint8Array): void => {
    receivedBytes += chunk.length;
    showLoadingProgress('Loading Torchstep…', receivedBytes / Number(scriptBytes));
  };
  try {
    const { ok, body } = await fetch(scriptUrl, { signal });
    if (ok) await body?.pipeTo(new WritableStream({ write: countBytes }));
  } catch {
    // The <script> element makes its own attempt.
    showLoadingProgress('Loading Torchstep…');
  }
}

/** If the host or a private window disables caching, a prefetch would download the script twice. */
async function isCacheUsable(styleLoad: Promise<void>): Promise<boolean> {
  try {
    await styleLoad;
    return (await fetch(styleUrl, { cache: 'only-if-cached', mode: 'same-origin' })).ok;
  } catch {
    return false;
  }
}

const runScript = (): Promise<unknown> =>
  appendElement('script', { type: 'module', src: scriptUrl });

async function prefetchAndRun(styleLoad: Promise<void>): Promise<void> {
  const controller = new AbortController();
  const timer = setTimeout(async () => {
    revealLoadingScreen();
    if (!(await isCacheUsable(styleLoad))) controller.abort();
  }, SLOW_DOWNLOAD_MS);
  await Promise.all([prefetchScript(controller.signal), styleLoad]);
  clearTimeout(timer);
  await runScript();
}

async function runImmediately(styleLoad: Promise<void>): Promise<void> {
  const timer = setTimeout(async () => {
    if (performance.getEntriesByName(new URL(scriptUrl, location.href).href).length > 0) return;
    // The connection is slow. The HTTP cache shares the download in progress with a fetch.
    revealLoadingScreen();
    if (await isCacheUsable(styleLoad)) prefetchScript();
  }, SLOW_DOWNLOAD_MS);
  await Promise.all([runScript().catch(runScript), styleLoad]).finally(() => clearTimeout(timer));
}

function isServerLocal(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return !!navigation && navigation.responseStart - navigation.requestStart < LOCAL_RESPONSE_MS;
}

setTimeout(revealLoadingScreen, SLOW_START_MS);
(isServerLocal() ? runImmediately : prefetchAndRun)(loadStyle()).catch(() =>
  showStartFailure('The game could not be downloaded. Check the connection.'),
);
