import pRetry from 'p-retry';
import {
  type Launch,
  type LaunchMessage,
  MAP_PATH,
  parseLaunchHeader,
} from '../../core/serialization/launch-protocol.ts';
import type { MapFile } from '../../games/game-host.ts';
import { sleep } from '../../platform/sleep.ts';

export interface LaunchListener {
  onConnect(): void;
  onMessage(message: LaunchMessage, launchId: string): void;
  onMap(map: MapFile): void;
}

const RETRY_OPTIONS = { retries: Infinity, minTimeout: 250, maxTimeout: 2000 };

/**
 * Keeps a WebSocket open to the CLI launch that serves this origin, reconnecting after failures and
 * restarts, and downloads each new revision of its map. `firstLaunch` is the launch that served the
 * client, if any.
 */
export async function watchLaunch(
  firstLaunch: Launch | undefined,
  listener: LaunchListener,
): Promise<void> {
  /** The launch and revision of the client's current map. */
  let currentLaunch = firstLaunch;
  let downloadController = new AbortController();

  async function downloadMap(): Promise<void> {
    downloadController.abort();
    downloadController = new AbortController();
    const { launch, response } = await fetchMap({ signal: downloadController.signal });
    const bytes = new Uint8Array(await response.arrayBuffer());
    currentLaunch = launch;
    const { name, id: launchId, legend, environment } = launch;
    listener.onMap({ name, bytes, launchId, legend, environment });
  }

  function receiveUntilClosed(launchId: string): Promise<unknown> {
    const url = new URL(`watch/${launchId}`, location.href);
    url.protocol = url.protocol.replace('http', 'ws');
    const socket = new WebSocket(url);
    socket.onopen = listener.onConnect;
    socket.onmessage = ({ data }) => {
      const message: LaunchMessage = JSON.parse(data);
      listener.onMessage(message, launchId);
      if (!('revision' in message)) return;
      if (launchId === currentLaunch?.id && message.revision <= currentLaunch.revision) return;
      // On failure, reconnect: each connection announces the revision again.
      downloadMap().catch(({ name }) => name === 'AbortError' || socket.close());
    };
    return new Promise((resolve) => socket.addEventListener('close', resolve));
  }

  if (firstLaunch) await receiveUntilClosed(firstLaunch.id);
  for (;;) {
    await sleep(RETRY_OPTIONS.minTimeout);
    const { launch } = await pRetry(() => fetchMap({ method: 'HEAD' }), RETRY_OPTIONS);
    await receiveUntilClosed(launch.id);
  }
}

async function fetchMap(options: RequestInit): Promise<{ launch: Launch; response: Response }> {
  const response = await fetch(MAP_PATH, { ...options, cache: 'no-store' });
  const launch = parseLaunchHeader(response.headers);
  if (!launch)
    throw new Error(`${MAP_PATH} was served with status ${response.status} and no launch.`);
  return { launch, response };
}
