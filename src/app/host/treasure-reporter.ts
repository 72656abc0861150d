import { effect } from '@preact/signals';
import { formatTreasureCounts } from '../../core/engine/treasure-counts.ts';
import type { TreasureReport } from '../../core/serialization/launch-protocol.ts';
import type { TreasureCounter } from '../treasure-counter.ts';
import type { Host } from './host.ts';

export interface TreasureReporter {
  /** Sends the counts again, in case a request was lost. */
  sendCounts(): void;
  /** Makes the CLI print the treasure counts, and exit once the client has cached the site. */
  reportQuit(): void;
}

/**
 * Reports each change of the counts to the launch that served the client, and to no later launch.
 */
export function startTreasureReporter(host: Host, counter: TreasureCounter): TreasureReporter {
  const { launch } = host;
  const pageId = Math.floor(Math.random() * 2 ** 32);
  let sequence = 0;

  const createReport = (): TreasureReport => ({
    page: pageId,
    sequence: sequence++,
    pageCount: counter.pageCount.value,
    runCount: counter.runCount.value,
  });

  /**
   * Resolves to whether the CLI accepted the report. Never rejects, since the CLI may have exited.
   */
  async function postReport(path: string, report: TreasureReport): Promise<boolean> {
    if (!launch) return false;
    const response = await fetch(`${path}/${launch.id}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(report),
      keepalive: true,
    }).catch(() => undefined);
    return response?.ok === true;
  }

  const sendCounts = (): void => void postReport('tally', createReport());
  effect(sendCounts);

  return {
    sendCounts,
    async reportQuit() {
      const report = createReport();
      if (!(await postReport('quit', report))) {
        for (const line of formatTreasureCounts(counter.counts.value)) console.log(line);
        return;
      }
      await new Promise((resolve) => {
        host.cacheAllFiles().then(resolve, resolve);
        addEventListener('pagehide', resolve, { once: true });
      });
      await postReport('release', report);
    },
  };
}
