import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getCell, Terrain } from '../../../../src/core/grid/grid.ts';
import { parseCommand } from '../../../../src/games/crawl/rules/protocol/protocol-command.ts';
import { Simulator } from '../../../../src/games/crawl/rules/protocol/simulator.ts';
import { getRunCount } from '../../../support/sweep.ts';
import { parseProtocolMaze, THIN_WALL_MAZE } from './protocol-fixture.ts';

const position = { x: 1, y: 2 };

const VALID_COMMANDS = [
  ['mazeHeight', { type: 'get-size', dimension: 'height' }],
  ['wallLeft', { type: 'sense', quarterTurns: 3, halfStepCount: 1 }],
  ['wallBack 5', { type: 'sense', quarterTurns: 2, halfStepCount: 5 }],
  ['moveForward ', { type: 'move', cellCount: 1 }],
  ['\ufeff moveForward  +3\r', { type: 'move', cellCount: 3 }],
  ['moveForward 1.5', { type: 'move', cellCount: 0 }],
  ['moveForward 2147483648', { type: 'move', cellCount: 0 }],
  ['turnLeft90', { type: 'turn', quarterTurns: -1 }],
  ['clearWall 1 2 w', { type: 'wall', position, direction: 'west', isSet: false }],
  ['setColor 1 2 V', { type: 'color', position, color: 'V' }],
  ['clearColor 1 2', { type: 'color', position, color: undefined }],
  ['setText 1 2  a b \r', { type: 'text', position, text: ' a b ' }],
  ['setText 1 2 é😀\x1b4567890123', { type: 'text', position, text: '???4567890' }],
  ['setText 1 2', { type: 'text', position, text: '' }],
  ['clearAllText', { type: 'clear-texts' }],
  ['getStat best-run-turns', { type: 'get-stat', name: 'best-run-turns' }],
  ['ackReset', { type: 'reset' }],
  ['moveForwardHalf 2', { type: 'unsupported' }],
  ['turnRight45', { type: 'unsupported' }],
  ['wallBackLeft', { type: 'unsupported' }],
];

test.each(VALID_COMMANDS)('parses %j', (line, expected) => {
  expect(parseCommand(line)).toEqual(expected);
});

test.each([
  'moveforward',
  'constructor',
  'turnLeft 2',
  'moveForward 1 2',
  'setWall 1 2 N',
  'setWall 1 2',
  'setColor 1.0 2 r',
  'setColor 1 2 red',
  'setText a b c',
  'getStat',
  'getStat speed',
])('rejects %j', (line) => {
  expect(parseCommand(line)).toBeUndefined();
});

test('a mutated command gets at most one valid reply, and never puts the mouse in a wall', async () => {
  const maze = parseProtocolMaze(THIN_WALL_MAZE);
  const insertion = fc.oneof(
    fc.constantFrom(
      '',
      ' ',
      '\t',
      '\r',
      '\0',
      '-',
      '0',
      '9'.repeat(400),
      '2147483647',
      '1e3',
      '\ud800',
    ),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const mutation = fc.tuple(fc.nat(30), fc.nat(3), insertion);
  const mutatedLine = fc
    .tuple(
      fc.constantFrom(...VALID_COMMANDS.map(([line]) => line)),
      fc.array(mutation, { maxLength: 3 }),
    )
    .map(([line, mutations]) =>
      mutations.reduce(
        (text, [index, length, inserted]) =>
          text.slice(0, index) + inserted + text.slice(index + length),
        line,
      ),
    );
  const property = fc.property(fc.array(mutatedLine, { minLength: 20, maxLength: 20 }), (lines) => {
    const simulator = new Simulator(maze);
    for (const line of lines) {
      const { reply, event, error } = simulator.executeLine(line);
      if (error) expect([reply, event]).toEqual([undefined, undefined]);
      if (reply !== undefined) expect(reply).toMatch(/^(ack|crash|true|false|-?\d+(\.\d+)?)$/);
      if (event?.text) expect(event.text).toMatch(/^[ -~]{1,10}$/);
      for (const { x, y } of [simulator.pose, event?.position ?? simulator.pose])
        expect(getCell(maze.layout.grid, x, y)).not.toBe(Terrain.Wall);
    }
  });
  await fc.assert(property, { seed: 24, numRuns: getRunCount(50, 200) });
});
