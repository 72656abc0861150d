import { expect, test } from 'vitest';
import { findProblems } from '../../../../src/games/crawl/rules/find-problems.ts';
import { joinLines, parseValidMap } from '../../../formats/parse-helpers.ts';
import { editWorld } from '../crawl-fixture.ts';

const findMapProblems = (...rows) => findProblems(parseValidMap(joinLines(...rows)).world);

test('reports nothing for reachable treasure', () => {
  expect(findMapProblems('*****', '*$ $*', '*****')).toEqual([]);
});

test('reports treasure behind a wall or across a diagonal', () => {
  const [problem] = findMapProblems('*******', '*$*$*$*', '****  *', '*******');
  expect(problem.message).toBe('2 treasures cannot be reached: (1, 2), (3, 2).');
  expect([...problem.listSquares()]).toEqual([
    { x: 1, y: 2 },
    { x: 3, y: 2 },
  ]);
});

test('reports treasure on an enclosed start square', () => {
  expect(findMapProblems('***', '*$*', '***')[0].message).toBe(
    '1 treasure cannot be reached: (1, 1).',
  );
});

test('the message lists five squares, and listSquares returns all', () => {
  const [problem] = findMapProblems('***********', '*$$$$$$$* *', '***********');
  expect(problem.message).toMatch(/^7 treasures .*\(5, 1\) and 2 more\.$/);
  expect([...problem.listSquares()]).toHaveLength(7);
});

const summarizeProblems = (problems) =>
  problems.map(({ message, isFatal, listSquares }) => [
    message,
    isFatal,
    [...listSquares()].length,
  ]);
const parseRowDungeon = (items, row) =>
  parseValidMap(joinLines(`${row.length} 1`, items, '0 0', row)).world;

test('reports disconnected floor and doors', () => {
  expect(summarizeProblems(findProblems(parseRowDungeon('0 1', '--W-D')))).toEqual([
    ['No way leads to 2 squares: (3, 0), (4, 0).', false, 2],
  ]);
});

test("paths do not wrap around the map's edge", () => {
  const { world } = parseValidMap(joinLines('3 2', '0 0', '2 0', '-WW', 'WW-'));
  expect([...findProblems(world)[0].listSquares()]).toEqual([{ x: 0, y: 1 }]);
});

test('reports squares behind more doors than there are keys', () => {
  const message =
    'Too few keys: the farthest square takes 3, and the map has 1. That shuts off 3 squares: (5, 0), (6, 0), (7, 0).';
  expect(summarizeProblems(findProblems(parseRowDungeon('1 1', '---D-DD-')))).toEqual([
    [message, false, 3],
  ]);
  expect(findProblems(parseRowDungeon('3 1', '---D-DD-'))).toEqual([]);
});

test('reports nothing for a choice between doors', () => {
  expect(findProblems(parseValidMap(joinLines('7 1', '1 1', '3 0', '-D---D-')).world)).toEqual([]);
});

test.each([
  [2, 'a wall'],
  [3, 'a locked door'],
])('a start at x = %i is in %s', (x, obstacle) => {
  const draft = editWorld(parseRowDungeon('0 1', '--WD'), { start: { x, y: 0 } });
  expect(summarizeProblems(findProblems(draft))).toEqual([
    [`The start (${x}, 0) is in ${obstacle}.`, true, 1],
  ]);
});

test('more items than capacity is fatal', () => {
  expect(summarizeProblems(findProblems(parseRowDungeon('0 3', '---')))).toEqual([
    [expect.stringContaining('only 2 free squares'), true, 1],
  ]);
});
