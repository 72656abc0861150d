import { launchBrowser } from '../support/browser.ts';
import { measureMeanFrameMs, serveBaselines } from './baselines.ts';
import {
  createDragonScenario,
  createPursuitScenario,
  createWalkScenario,
  measureScenario,
} from './frame-scenarios.ts';
import { openInterleavedFloor } from './interleaved-floor.ts';
import { generateCityRows, generateMazeRows, toKeyDungeonRows } from './mazes.ts';
import type { BenchmarkMetric } from './metric.ts';
import { createZigzagRoute } from './routes.ts';

export default async function measureFrameTimes(): Promise<BenchmarkMetric[]> {
  const pursuitScenario = createPursuitScenario('adventure, four monsters moving in view');
  const scenarios = [
    createWalkScenario('33×33 maze', 1.2, generateMazeRows(33)),
    createWalkScenario('1025×1025 maze', 1.2, generateMazeRows(1025)),
    createWalkScenario(
      'dungeon of doors, keys and gems',
      1.2,
      toKeyDungeonRows(generateMazeRows(65)),
    ),
    createWalkScenario(
      'open squares of a 1024×1024 city',
      1.5,
      generateCityRows(1024),
      createZigzagRoute,
    ),
    createDragonScenario('castle, dragon in view'),
    createDragonScenario('the same with every room lit, by --reveal', '--reveal'),
    pursuitScenario,
  ];
  const [baselines, browser] = await Promise.all([serveBaselines(), launchBrowser()]);

  const stockMs = await measureMeanFrameMs(browser, `${baselines.url}stock.html`);
  const floorPage = await openInterleavedFloor(`${baselines.url}floor.html`);

  const metrics: BenchmarkMetric[] = [];
  let maxDrawCalls = 0;
  let pursuitDrawCalls = 0;
  for (const scenario of scenarios) {
    const { name, limit } = scenario;
    const { frame, floor, calls } = await measureScenario(browser, floorPage, scenario, 'low');
    if (name === pursuitScenario.name) pursuitDrawCalls = calls;
    else maxDrawCalls = Math.max(maxDrawCalls, calls);
    const stockComparison = `${(frame / stockMs).toFixed(2)}× stock’s ${stockMs.toFixed(0)} ms`;
    const detail = `${frame.toFixed(1)} ms against ${floor.toFixed(1)} ms; ${stockComparison}`;
    metrics.push({
      name: `frame, ${name}`,
      value: frame / floor,
      unit: '× floor',
      limit,
      detail,
    });
  }
  await Promise.all([browser.close(), floorPage.close()]);
  baselines.stop();
  return [
    ...metrics,
    {
      name: 'draw calls, most in a maze or the castle',
      value: maxDrawCalls,
      unit: 'calls',
      limit: 12,
    },
    // Each monster, each hand, the sword and the overlay add one.
    {
      name: 'draw calls, four monsters in view',
      value: pursuitDrawCalls,
      unit: 'calls',
      limit: 18,
    },
  ];
}
