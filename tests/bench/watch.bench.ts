import { parseMap } from '../../src/formats/parse-map.ts';
import { createProtocolMaze } from '../../src/games/crawl/rules/protocol/protocol-maze.ts';
import { createTimeline, recordLines } from '../games/crawl/recording/recording-fixture.ts';
import { type BenchmarkMetric, createRatioMetric, getMedian } from './metric.ts';

const SIDE = 32;
const SEEK_COUNT = 200;
const ROOM = [
  '*'.repeat(SIDE + 2),
  ...Array(SIDE).fill(`*${' '.repeat(SIDE)}*`),
  '*'.repeat(SIDE + 2),
];

/** Returns the time to seek, and to read the marks of every square as the map does. */
function measureSeeks(eventCount: number): number {
  const map = parseMap(ROOM.join('\n'));
  if (!map.ok) throw map.error;
  const maze = createProtocolMaze(map, 0);
  const lines = Array.from({ length: eventCount }, (_, index) =>
    index % 3 === 0
      ? ['moveForward', 'turnRight'][index % 2]
      : `setText ${index % SIDE} ${Math.floor(index / SIDE) % SIDE} ${index}`,
  );
  const timeline = createTimeline(maze, recordLines(maze, lines));
  const measureRound = (): number => {
    const startMs = performance.now();
    for (let seek = 0; seek < SEEK_COUNT; seek++) {
      const position = (seek * 104_729) % timeline.length;
      const level = timeline.getView(position).getLevel(0);
      for (let y = 1; y <= SIDE; y++) for (let x = 1; x <= SIDE; x++) level.getMarks?.(x, y);
    }
    return performance.now() - startMs;
  };
  return getMedian(Array.from({ length: 3 }, measureRound));
}

export default async function measureTimeline(): Promise<BenchmarkMetric[]> {
  const [shortMs, longMs] = [measureSeeks(5000), measureSeeks(500_000)];
  const name = `${SEEK_COUNT} seeks in a run of 500,000 events`;
  return [createRatioMetric(name, longMs, shortMs, '× 5,000 events', 4)];
}
