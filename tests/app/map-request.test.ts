import { expect, test } from 'vitest';
import { parseMapRequest } from '../../src/app/host/map-request.ts';

const SITE = 'https://school.test/games/torchstep/';
const parseQuery = (query) => parseMapRequest(new URL(`${SITE}?${query}`));

test.for([
  ['maze.txt', `${SITE}maze.txt`, 'maze.txt'],
  ['week%201/my+maze.txt', `${SITE}week%201/my%20maze.txt`, 'my maze.txt'],
  ['../mazes/a.txt', 'https://school.test/games/mazes/a.txt', 'a.txt'],
  ['https://school.test/a.txt', 'https://school.test/a.txt', 'a.txt'],
  ['100%25.txt', `${SITE}100%.txt`, '100%.txt'],
])('?map=%s is resolved against the page', ([path, url, name]) => {
  expect(parseQuery(`map=${path}`)).toEqual({ url, name });
});

test.for([
  '',
  'mazes/',
  'https://other.test/a.txt',
  '//other.test/a.txt',
  '%5C%5Cother.test/a.txt',
  'http://school.test/a.txt',
  'https://school.test:8443/a.txt',
  'https://school.test@other.test/a.txt',
  'blob:https://school.test/1',
  'data:,maze',
  'https://',
])('?map=%s is refused', (path) => {
  expect(() => parseQuery(`map=${path}`)).toThrow('map must be the path of a file on this site');
});

test('the legend and the environment have the values of their options', () => {
  expect(parseQuery('map=a.txt&legend=wall=X+floor=O&environment=Flooded+cave')).toMatchObject({
    legend: 'wall=X floor=O',
    environment: 'cistern',
  });
  expect(() => parseQuery('map=a.txt&environment=moon')).toThrow('or forge, not “moon”');
});
