import { expect, test, vi } from 'vitest';
import { parseUrlOptions } from '../../src/app/url-options.ts';
import { readUrlChoice } from '../../src/games/read-url-parameter.ts';

const createChess = vi.fn();
const GAMES = [
  { game: 'menu-only' },
  { game: 'chess', parseUrlQuery: () => createChess },
  {
    game: 'go',
    parseUrlQuery(query) {
      const size = readUrlChoice(query, 'size', ['9', '19']);
      return () => `go ${size}`;
    },
  },
];

test('?game= selects a registered game, which reads its own parameters', () => {
  expect(parseUrlOptions('?game=chess&seed=7', GAMES)).toMatchObject({
    createGame: createChess,
    seed: 7,
  });
  expect(parseUrlOptions('?game=go&size=9', GAMES).createGame()).toBe('go 9');
  expect(parseUrlOptions('', GAMES)).toMatchObject({ createGame: undefined, seed: undefined });
});

test.for([
  ['?game=menu-only', 'game must be chess or go, not “menu-only”'],
  ['?seed=-1', 'seed must be a whole number from 0 to 4294967295, not “-1”'],
  ['?seed=4294967296', 'not “4294967296”'],
  ['?size=10', 'size must be 9 or 19, not “10”'],
])('%s is rejected', ([search, message]) => {
  expect(() => parseUrlOptions(search, GAMES)).toThrow(message);
});
