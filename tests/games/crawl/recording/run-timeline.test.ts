import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createProtocolMaze } from '../../../../src/games/crawl/rules/protocol/protocol-maze.ts';
import { generateMap } from '../../../../src/generators/generate-map.ts';
import { parseProtocolMaze, THIN_WALL_MAZE } from '../protocol/protocol-fixture.ts';
import { createTimeline, recordLines, SAMPLE_LINES } from './recording-fixture.ts';

const thinWallMaze = parseProtocolMaze(THIN_WALL_MAZE);

test('each position has the marks and log lines that precede the next move', () => {
  const timeline = createTimeline(thinWallMaze, recordLines(thinWallMaze, SAMPLE_LINES));
  const getMarks = (position, x, y) => timeline.getView(position).getLevel(0).getMarks(x, y);
  expect(timeline.length).toBe(9);
  expect(getMarks(0, 1, 1)).toEqual({ color: '#17692b', walls: ['east'], trail: [] });
  expect(getMarks(2, 1, 3).text).toBe('a, b');
  expect(getMarks(2, 3, 1).walls).toEqual(['west']);
  expect(getMarks(3, 1, 3).text).toBeUndefined();
  expect(getMarks(4, 1, 1)).toEqual({ walls: [], trail: ['north'] });
  expect(timeline.getLog(0, 10).lines).toEqual(['Starting <b>now</b>']);
  expect([8, 9].map((position) => timeline.getView(position).hasReachedGoal)).toEqual([
    false,
    true,
  ]);
  expect(timeline.getEvents(4).map(({ type }) => type)).toEqual(['stepped', 'stepped']);
});

test('a mark that changes nothing is not recorded', () => {
  const lines = [
    'setText 0 0 1',
    'setText 0 0 1',
    'setWall 0 0 e',
    'setWall 1 0 w',
    'clearAllColor',
  ];
  expect(recordLines(thinWallMaze, lines).map(({ type }) => type)).toEqual(['text', 'wall']);
});

test('the log is bounded, and follows the position', () => {
  const lines = ['>a', 'turnLeft', '>b', `>${'c'.repeat(9000)}`, 'turnLeft', '>d'];
  const timeline = createTimeline(thinWallMaze, recordLines(thinWallMaze, lines));
  expect(timeline.getLog(1, 2)).toEqual({ lines: ['b', `${'c'.repeat(499)}…`], omittedCount: 1 });
});

test('seeking back puts a collected treasure back', () => {
  const maze = parseProtocolMaze('***\n*$*\n*$*\n* *\n***');
  const timeline = createTimeline(maze, recordLines(maze, ['moveForward 2']));
  const getKind = (position) => timeline.getView(position).getLevel(0).getEntity(1, 2)?.kind;
  expect([2, 1, 0].map(getKind)).toEqual([undefined, undefined, 'treasure']);
});

test.each([
  ['a thin-wall maze', thinWallMaze],
  [
    'a key dungeon',
    createProtocolMaze({ world: generateMap({ kind: 'keys', width: 15, height: 15, seed: 1 }) }, 1),
  ],
])('every frame agrees with the simulator on %s', async (_name, maze) => {
  const commands = ['moveForward', 'moveForward 4', 'turnLeft', 'turnRight', 'ackReset'];
  const getCounts = ({ pose, stepCount, turnCount, collisionCount, collectedCount, isSolved }) => [
    pose,
    [stepCount, turnCount, collisionCount, collectedCount, isSolved],
  ];
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...commands), { minLength: 60 }), (lines) => {
      const expected = new Map();
      const events = recordLines(maze, lines, (simulator, { length }) =>
        expected.set(length, getCounts(simulator)),
      );
      const timeline = createTimeline(maze, events);
      expect(
        [...expected.keys()].map((position) => getCounts(timeline.getFrame(position))),
      ).toEqual([...expected.values()]);
    }),
    { seed: 1, numRuns: 20 },
  );
});
