import { launchBrowser } from '../support/browser.ts';
import { measureMeanFrameMs, serveBaselines } from './baselines.ts';
import { createDragonScenario, createWalkScenario, measureScenario } from './frame-scenarios.ts';
import { openInterleavedFloor } from './interleaved-floor.ts';
import { generateMazeRows } from './mazes.ts';
import type { BenchmarkMetric } from './metric.ts';

const MAX_MEDIUM_FLOOR_RATIO = 3;
const MAX_HIGH_LIT_RATIO = 0.25;
/** The lit page draws about one frame a second. */
const LIT_PRESS_COUNT = 120;

export default async function measureHigherTiers(): Promise<BenchmarkMetric[]> {
  const scenarios = [
    createWalkScenario('33×33 maze', 1.2, generateMazeRows(33)),
    createDragonScenario('castle, dragon in view'),
  ];
  const [baselines, browser] = await Promise.all([serveBaselines(), launchBrowser()]);
  const floorPage = await openInterleavedFloor(`${baselines.url}floor.html`);
  const metrics: BenchmarkMetric[] = [];
  for (const scenario of scenarios) {
    const medium = await measureScenario(browser, floorPage, scenario, 'medium');
    const high = await measureScenario(browser, floorPage, scenario, 'high');
    // Measured beside each row, because the machine's speed drifts.
    const litMs = await measureMeanFrameMs(browser, `${baselines.url}lit.html`, LIT_PRESS_COUNT);
    metrics.push(
      {
        name: `frame at Medium, ${scenario.name}`,
        value: medium.frame / medium.floor,
        unit: '× floor',
        limit: MAX_MEDIUM_FLOOR_RATIO,
        detail: `${medium.frame.toFixed(1)} ms against ${medium.floor.toFixed(1)} ms`,
      },
      {
        name: `frame at High, ${scenario.name}`,
        value: high.frame / litMs,
        unit: '× lit',
        limit: MAX_HIGH_LIT_RATIO,
        detail: `${high.frame.toFixed(0)} ms against ${litMs.toFixed(0)} ms; ${(high.frame / high.floor).toFixed(1)}× floor`,
      },
    );
  }
  await Promise.all([browser.close(), floorPage.close()]);
  baselines.stop();
  return metrics;
}
