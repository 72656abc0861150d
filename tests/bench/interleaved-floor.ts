import type { Browser } from 'playwright-core';
import { launchBrowser } from '../support/browser.ts';
import { getMean } from './metric.ts';
import { openProbedPage } from './probe.ts';
import { createIdleRoute } from './routes.ts';

/** Two seconds of key presses. */
const PRESSES_PER_SLICE = 12;

/** Suspends every process of `browser`. Returns a callback that resumes them. */
async function suspendBrowser(browser: Browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const sendSignal = (name: NodeJS.Signals) => {
    for (const { id } of processInfo) process.kill(id, name);
  };
  sendSignal('SIGSTOP');
  return () => sendSignal('SIGCONT');
}

/**
 * A shared machine's speed drifts by a third within seconds. The floor page therefore runs in its
 * own browser, and it and the measured page alternate, each suspended while the other runs.
 */
export async function openInterleavedFloor(url: string) {
  const browser = await launchBrowser();
  const floor = await openProbedPage(browser, url);
  await floor.waitForNetworkIdle();
  let resumeFloor = await suspendBrowser(browser);

  async function measureFloorSlice(otherBrowser: Browser) {
    const resumeOther = await suspendBrowser(otherBrowser);
    resumeFloor();
    const result = await floor.measureKeyPresses(createIdleRoute(PRESSES_PER_SLICE));
    resumeFloor = await suspendBrowser(browser);
    resumeOther();
    return result.mean;
  }

  return {
    /** Presses `keys` in a page, and returns its mean frame time and the floor page's. */
    async measureInterleaved({ page, measureKeyPresses }: typeof floor, keys: string[]) {
      const otherBrowser = page.context().browser();
      const floorTimes = [await measureFloorSlice(otherBrowser)];
      const results = [];
      for (let offset = 0; offset + PRESSES_PER_SLICE <= keys.length; offset += PRESSES_PER_SLICE) {
        results.push(await measureKeyPresses(keys.slice(offset, offset + PRESSES_PER_SLICE)));
        floorTimes.push(await measureFloorSlice(otherBrowser));
      }
      const calls = Math.max(...results.map(({ calls }) => calls));
      return {
        frame: getMean(results.map((result) => result.mean)),
        floor: getMean(floorTimes),
        calls,
      };
    },
    close() {
      resumeFloor();
      return browser.close();
    },
  };
}
