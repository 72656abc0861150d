import { expect, test } from 'vitest';
import { createProtocolMaze } from '../../../../src/games/crawl/rules/protocol/protocol-maze.ts';
import { Simulator } from '../../../../src/games/crawl/rules/protocol/simulator.ts';
import { createKeyDungeon } from '../crawl-fixture.ts';
import {
  getReplies,
  parseProtocolMaze,
  SHORTEST_COMMANDS,
  THIN_WALL_MAZE,
} from './protocol-fixture.ts';

const createSimulator = (asciiMap, options?) => new Simulator(parseProtocolMaze(asciiMap), options);
const getStats = (simulator, scope) =>
  getReplies(
    simulator,
    ...['distance', 'turns', 'effective-distance'].map((name) => `getStat ${scope}-${name}`),
  );

const CORRIDOR = `
  #########
  #S....G.#
  #########`;

test('a thin-wall maze is measured in cells, from the lower left to the middle', () => {
  const simulator = createSimulator(THIN_WALL_MAZE);
  expect(getReplies(simulator, 'mazeWidth, mazeHeight, wasReset')).toBe('3 3 false');
  expect(getReplies(simulator, 'wallFront, wallRight, wallBack, wallLeft')).toBe(
    'false true true true',
  );
  expect(getReplies(simulator, ...SHORTEST_COMMANDS)).toBe('ack ack ack ack ack');
  expect(simulator).toMatchObject({
    isSolved: true,
    stepCount: 4,
    turnCount: 2,
    collisionCount: 0,
  });
});

test('a sensor counts half steps', () => {
  const lines = [-1, 0, 4, 5, 6, 2147483647].map((count) => `wallFront ${count}`);
  expect(getReplies(createSimulator(THIN_WALL_MAZE), ...lines)).toBe(
    'false false false true true true',
  );
});

test('a blocked move goes as far as it can, and a move of no cells is not a collision', () => {
  const simulator = createSimulator(THIN_WALL_MAZE);
  expect(simulator.executeLine('moveForward 9')).toEqual({
    reply: 'crash',
    event: { type: 'move', squareCount: 4, isBlocked: true },
  });
  expect(getReplies(simulator, 'moveForward, moveForward 0, moveForward -1')).toBe(
    'crash crash crash',
  );
  expect(simulator).toMatchObject({ stepCount: 2, collisionCount: 2, pose: { x: 1, y: 5 } });
});

test.each([
  [{}, 'ack', { isSolved: true, stepCount: 5, collisionCount: 0 }],
  [{ shouldContinueAfterGoal: true }, 'crash', { isSolved: true, stepCount: 6, collisionCount: 1 }],
  [{ maxStepCount: 5 }, 'ack', { isSolved: true, hasExceededStepLimit: false }],
  [{ maxStepCount: 4 }, 'crash', { isSolved: false, stepCount: 4, hasExceededStepLimit: true }],
])('a long move through the goal with %j', (options, reply, expected) => {
  const simulator = createSimulator(CORRIDOR, options);
  expect(getReplies(simulator, 'turnRight, moveForward 9')).toBe(`ack ${reply}`);
  expect(simulator).toMatchObject(expected);
});

test('a move that passes over the goal completes a run', () => {
  const simulator = createSimulator(CORRIDOR, { shouldContinueAfterGoal: true });
  expect(getReplies(simulator, 'turnRight, moveForward 6, getStat score')).toBe('ack ack 4.5');
});

test('the statistics keep the best run, and a reset penalizes the next', () => {
  const simulator = createSimulator(CORRIDOR, { shouldContinueAfterGoal: true });
  expect(getStats(simulator, 'best-run')).toBe('-1 -1 -1');
  expect(getReplies(simulator, 'getStat score')).toBe('2000');

  getReplies(simulator, 'turnRight, moveForward 2, moveForward 2, moveForward');
  expect(getStats(simulator, 'best-run')).toBe('5 0 5');
  getReplies(simulator, 'turnLeft, turnLeft, moveForward 5, turnLeft, turnLeft, moveForward 5');
  expect(getStats(simulator, 'best-run')).toBe('5 0 3.5');
  expect(getStats(simulator, 'total')).toBe('15 5 12');
  expect(getReplies(simulator, 'getStat score')).toBe('5.2');

  expect(getReplies(simulator, 'ackReset')).toBe('ack');
  expect(simulator.pose).toEqual({ x: 1, y: 1, facing: 'north' });
  getReplies(simulator, 'turnRight, moveForward 5');
  expect(getStats(simulator, 'current-run')).toBe('5 0 18.5');
  expect(getStats(simulator, 'best-run')).toBe('5 0 3.5');
});

test.each([
  ['lower left', '#...#\n#S..#', '3 2', { x: 1, y: 1, facing: 'north' }, { x: 2, y: 1 }, 'east'],
  ['upper left', '#S..#\n#...#', '2 3', { x: 1, y: 2, facing: 'east' }, { x: 1, y: 1 }, 'south'],
  ['upper right', '#..S#\n#...#', '3 2', { x: 3, y: 2, facing: 'south' }, { x: 2, y: 2 }, 'west'],
  ['lower right', '#...#\n#..S#', '2 3', { x: 3, y: 1, facing: 'west' }, { x: 3, y: 2 }, 'north'],
  ['middle', '#.S.#\n#...#', '3 2', { x: 2, y: 2, facing: 'north' }, { x: 2, y: 1 }, 'east'],
])('a block maze with its start at the %s', (_, rows, size, pose, position, direction) => {
  const simulator = createSimulator(`#####\n${rows}\n#####`);
  expect(getReplies(simulator, 'mazeWidth, mazeHeight')).toBe(size);
  expect(simulator.pose).toEqual(pose);
  expect(simulator.executeLine('setWall 1 0 e')).toEqual({
    event: { type: 'wall', position, direction, isSet: true },
  });
  expect(simulator.executeLine('setColor 3 0 r')).toEqual({});
});

test('the openings of a thin-wall maze are walls, and their markers move inside', () => {
  const simulator = createSimulator(
    `
    +-S-+---+
    |       |
    +---+   +
    |       |
    +---+-G-+`.replace(/-([SG])-/g, ' $1 '),
  );
  expect(simulator.pose).toEqual({ x: 1, y: 3, facing: 'north' });
  expect(getReplies(simulator, 'wallFront, turnRight, moveForward, turnRight, moveForward')).toBe(
    'true ack ack ack ack',
  );
  expect(simulator.isSolved).toBe(true);
});

test('a maze without a goal is solved by its last treasure', () => {
  const simulator = createSimulator('******\n*$ $ *\n******');
  getReplies(simulator, 'turnRight, moveForward 2');
  expect(simulator).toMatchObject({ isSolved: false, collectedCount: 1 });
  getReplies(simulator, 'moveForward');
  expect(simulator).toMatchObject({ isSolved: true, collectedCount: 2 });
});

test('a maze of treasure has one run, however often the mouse passes the start', () => {
  const simulator = createSimulator('#####\n#$S$#\n#####');
  getReplies(simulator, 'turnLeft, moveForward, turnLeft, turnLeft, moveForward, moveForward');
  expect(getStats(simulator, 'best-run')).toBe('3 2 3');
});

test('a locked door is a wall until the mouse has a key, and a secret passage is open', () => {
  const world = createKeyDungeon('WWWWWW\nWS@D-W\nWWWWWW', 1, 1);
  const simulator = new Simulator(createProtocolMaze({ world }, 0));
  expect(getReplies(simulator, 'wallRight, wallLeft, turnLeft, moveForward')).toBe(
    'true false ack ack',
  );
  expect(getReplies(simulator, 'wallBack 6, turnLeft, turnLeft, moveForward 3')).toBe(
    'false ack ack ack',
  );
  expect(simulator.isSolved).toBe(true);
});

test('a thin-wall maze is played in squares if a legend fills the cell of its start', () => {
  const maze = parseProtocolMaze('+-+-+\n|X  |\n+-+ +\n|G  |\n+-+-+', 'wall=lines,X start=(2,3)');
  expect(new Simulator(maze).pose).toMatchObject({ x: 2, y: 3 });
  expect(maze.frame.squaresPerCell).toBe(1);
});
