import { expect, test } from 'vitest';
import { computeReferenceSteps } from '../../src/cli/program/run-report.ts';
import { parseProtocolMaze, THIN_WALL_MAZE } from '../games/crawl/protocol/protocol-fixture.ts';

test.each([
  ['an exact search', THIN_WALL_MAZE, 4, 4],
  ['40 treasures', `${'#'.repeat(43)}\n#S${'$'.repeat(40)}#\n${'#'.repeat(43)}`, null, 40],
  ['an unreachable goal', '#####\n#S#G#\n#####', null, null],
])('every solvable maze has a par: %s', (_, asciiMap, shortest, par) => {
  expect(computeReferenceSteps(parseProtocolMaze(asciiMap), 0)).toEqual({ shortest, par });
});
