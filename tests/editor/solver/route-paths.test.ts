import { expect, test } from 'vitest';
import { createRoutePaths } from '../../../src/editor/solver/route-paths.ts';

const SIZE = { width: 200, height: 200 };
/** Square (0, 0) is at pixel (100, 100). The scale is too small for arrowheads. */
const CAMERA = { center: { x: 0, y: 0 }, scale: 12.5 };

const createSegment = (depth: number, ...squares: number[][]) => ({
  depth,
  squares: squares.map(([x, y]) => ({ x, y })),
});

test('the way back is a second line, on the right of its direction', () => {
  const route = { segments: [createSegment(0, [0, 0], [1, 0], [0, 0])], stops: [] };
  expect(createRoutePaths(route, 0, CAMERA, SIZE).line).toBe(
    'M100.0 102.0L112.5 102.0L112.5 98.0L100.0 98.0',
  );
});

test.each([
  ['left', 1, 'M100.0 102.0L114.5 102.0L114.5 87.5'],
  ['right', -1, 'M100.0 102.0L110.5 102.0L110.5 112.5'],
])('a %s turn is a right angle', (_, y, expectedPath) => {
  const route = { segments: [createSegment(0, [0, 0], [1, 0], [1, y])], stops: [] };
  expect(createRoutePaths(route, 0, CAMERA, SIZE).line).toBe(expectedPath);
});

test('omits other floors, squares outside the board and repeated stops', () => {
  const route = {
    segments: [createSegment(1, [0, 0], [1, 0]), createSegment(0, [50, 0], [51, 0])],
    stops: [0, 0, 1].map((depth) => ({ x: depth, y: 0, depth })),
  };
  expect(createRoutePaths(route, 0, CAMERA, SIZE)).toEqual({ line: '', stops: 'M100.0 100.0h0' });
});
