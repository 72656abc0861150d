import { launchBrowser } from '../support/browser.ts';
import { serveModule } from '../support/bundle.ts';
import { generateMazeRows } from './mazes.ts';
import { type BenchmarkMetric, getMedian } from './metric.ts';

const ROUND_COUNT = 5;
const MOVE_COUNT = 200;
const SMALL = { text: generateMazeRows(65).join('\n'), priorMoveCount: 1 };
const LARGE = { text: generateMazeRows(1025).join('\n'), priorMoveCount: 50_000 };

/**
 * Measures the time that saving adds to a key press, and the characters written, with Chromium's
 * storage.
 */
export default async function measureSaving(): Promise<BenchmarkMetric[]> {
  const host = await serveModule('tests/bench/pages/saving.ts');
  const browser = await launchBrowser();
  const [small, large] = [[], []];
  try {
    const page = await browser.newPage();
    await page.goto(host.url);
    const measureScenario = ({ text, priorMoveCount }) =>
      page.evaluate(
        (args) => window.subject.measureSaveCost(...args),
        [text, priorMoveCount, MOVE_COUNT],
      );
    await measureScenario(SMALL);
    for (let round = 0; round < ROUND_COUNT; round++) {
      small.push(await measureScenario(SMALL));
      large.push(await measureScenario(LARGE));
    }
  } finally {
    await browser.close();
    host.stop();
  }

  const createMetric = (name: string, field: string, unit: string): BenchmarkMetric => {
    const [largeValue, smallValue] = [large, small].map((rounds) =>
      getMedian(rounds.map((round) => round[field])),
    );
    return {
      name: `${name}, 50,000 moves into a 1025×1025 maze`,
      value: largeValue / smallValue,
      unit: '× a new 65×65 one',
      limit: 1.5,
      detail: `${Number(largeValue.toPrecision(3))} against ${Number(smallValue.toPrecision(3))} ${unit}`,
    };
  };
  return [
    createMetric('Time to save a move', 'ms', 'ms'),
    createMetric('Written for a move', 'characters', 'characters'),
  ];
}
