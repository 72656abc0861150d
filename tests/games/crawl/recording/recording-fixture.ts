import { Simulator } from '../../../../src/games/crawl/rules/protocol/simulator.ts';
import { RunRecorder } from '../../../../src/games/crawl/rules/recording/run-recorder.ts';
import { RunTimeline } from '../../../../src/games/crawl/rules/recording/run-timeline.ts';

/** Executes `lines` as a program's output. One that starts with `>` is a line of its log. */
export function recordLines(maze, lines, onLine = (_simulator, _events) => {}) {
  const simulator = new Simulator(maze, { shouldContinueAfterGoal: true });
  const events = [];
  const recorder = new RunRecorder(maze.frame.squaresPerCell, (event) => events.push(event));
  for (const line of lines) {
    const { event } = simulator.executeLine(line);
    if (event) recorder.addEvent(event);
    if (line.startsWith('>')) recorder.addLogLine(line.slice(1));
    onLine(simulator, events);
  }
  return events;
}

export function createTimeline({ world, layout, frame }, events) {
  const timeline = new RunTimeline(world, layout, frame.squaresPerCell);
  for (const event of events) timeline.addEvent(event);
  return timeline;
}

/** Has every kind of event, and solves THIN_WALL_MAZE. */
export const SAMPLE_LINES = [
  '>Starting <b>now</b>',
  'setColor 0 0 G',
  'setText 0 1 a, b',
  'setWall 0 0 e',
  'turnLeft',
  'moveForward',
  'ackReset',
  'clearWall 1 0 w',
  'clearAllColor',
  'clearAllText',
  'setColor 1 1 r',
  'clearColor 1 1',
  'moveForward 2',
  'turnRight',
  'moveForward',
  'turnRight',
  'moveForward',
];
