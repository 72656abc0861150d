import { expect, test } from 'vitest';
import { MOVES } from '../../../../src/core/engine/moves.ts';
import { parseMoves } from '../../../../src/formats/moves/parse-moves.ts';
import { createItemLayout } from '../../../../src/games/crawl/rules/item-layout.ts';
import { playMoves } from '../../../../src/games/crawl/rules/recording/play-moves.ts';
import { parseValidMap } from '../../../formats/parse-helpers.ts';
import { dedentMap } from '../crawl-fixture.ts';
import { THIN_WALL_MAZE } from '../protocol/protocol-fixture.ts';

const BLOCK_MAZE = `
  #####
  #S..#
  ###.#
  #G..#
  #####`;

function playList(asciiMap, text) {
  const map = parseValidMap(dedentMap(asciiMap));
  return playMoves(map, createItemLayout(map.world, 0), parseMoves(text, MOVES, 100)).result;
}

test.each([
  ['cells of a thin-wall maze', THIN_WALL_MAZE, 'NNES', 4, 'wins at move 4 of 4.'],
  ['relative moves', THIN_WALL_MAZE, 'FFRFRF', 4, 'wins at move 6 of 6.'],
  ['squares of a thin-wall maze', THIN_WALL_MAZE, 'N4E2S2', 8, 'half a cell'],
  ['directions on the map, up to the win', BLOCK_MAZE, 'RRDDLLUU', 6, 'wins at move 6 of 8.'],
  ['cells of a block maze', BLOCK_MAZE, 'ESW', 3, 'two squares'],
])('a list wins in %s', (_name, asciiMap, text, stepCount, message) => {
  expect(playList(asciiMap, text)).toMatchObject({
    status: 'solved',
    stepCount,
    collisionCount: 0,
    message: expect.stringContaining(message),
  });
});

test('a list that does not win names its first collision', () => {
  expect(playList(THIN_WALL_MAZE, 'NEE')).toMatchObject({
    status: 'exited',
    stepCount: 1,
    collisionCount: 2,
    message: 'The list ended after 3 moves. The first collision was move 2, east.',
  });
});
