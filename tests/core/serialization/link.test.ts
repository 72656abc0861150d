import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createRandom, getRandomInt } from '../../../src/core/engine/random.ts';
import { isLink } from '../../../src/core/serialization/link.ts';
import { generateMazeRows, toKeyDungeonRows } from '../../bench/mazes.ts';
import {
  createKeyDungeon,
  loadBundledDungeon,
  parseAsciiMap,
} from '../../games/crawl/crawl-fixture.ts';
import { createCastleSetup, createCrawlSetup, createLink, loadLink } from './run-fixture.ts';

/** Fills a map with random `symbols`, the worst case for compression. */
function createNoiseMap(side, symbols, edge) {
  const random = createRandom(side);
  const isEdge = (index) => index === 0 || index === side - 1;
  return Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) =>
      isEdge(x) || isEdge(y) ? edge : symbols[getRandomInt(random, symbols.length)],
    ).join(''),
  ).join('\n');
}
const createNoiseDungeon = (side) =>
  createKeyDungeon(createNoiseMap(side, 'WS-DO', 'W').replace(/(\n.{30})-/, '$1@'), 40, 80);

const BASE_URL = 'https://someone.example.org/games/torchstep/';

test.each([
  ['a maze', () => createCrawlSetup(parseAsciiMap(generateMazeRows(65).join('\n')))],
  [
    'a maze of noise',
    () =>
      createCrawlSetup(
        parseAsciiMap(createNoiseMap(64, '* $', '*').replace(/.\*\n(\*+)$/, ' *\n$1')),
      ),
  ],
  [
    'a key dungeon',
    () => createCrawlSetup(parseAsciiMap(toKeyDungeonRows(generateMazeRows(65)).join('\n')), 7),
  ],
  ['a key dungeon of noise', () => createCrawlSetup(createNoiseDungeon(64), 7)],
  ['a castle', () => createCastleSetup(2 ** 32 - 1)],
])(
  '%s of about 64×64 round-trips through a URL of at most 2,000 characters',
  async (_, createSetup) => {
    const setup = createSetup();
    const link = createLink(setup);
    expect((BASE_URL + link).length).toBeLessThanOrEqual(2000);
    expect(new URL(BASE_URL + link).hash).toBe(link);
    expect((await loadLink(link)).setup).toEqual(setup);
  },
);

test('item positions come from the link, not from its seed', async () => {
  const setup = {
    ...createCrawlSetup(loadBundledDungeon('d0.txt'), 1, '<b>Ünï</b>'),
    seed: 2,
    environment: 'nowhere',
  };
  expect((await loadLink(createLink(setup))).setup).toEqual(setup);
});

test('returns no link for a dungeon that exceeds MAX_LINK_LENGTH', () => {
  expect(createLink(createCrawlSetup(createNoiseDungeon(256)))).toBeUndefined();
});

test('rejects a link that is truncated or altered at any position', async () => {
  const link = createLink(createCrawlSetup(loadBundledDungeon('d0.txt')));
  const body = link.replace(/\.end$/, '');
  for (let length = 2; length < body.length; length++) {
    const truncated = body.slice(0, length);
    expect(isLink(truncated)).toBe(true);
    await expect(loadLink(truncated)).rejects.toMatchObject({ reason: 'damaged' });
  }
  for (let index = '#play=1.'.length + 4; index < body.length; index += 7) {
    const altered =
      body.slice(0, index) + (body[index] === 'A' ? 'z' : 'A') + body.slice(index + 1);
    await expect(loadLink(altered)).rejects.toHaveProperty('reason');
  }
});

test('reports a newer version, excessive length and excessive decompressed size', async () => {
  const [, setupText, map] = createLink(createCrawlSetup(loadBundledDungeon('d0.txt'))).split('.');
  const bomb = deflateSync(Buffer.alloc(10_000_000)).toString('base64url');
  const getErrorText = (link) =>
    loadLink(link).catch(({ reason, message }) => `${reason}: ${message}`);
  expect(await getErrorText(`#play=2.${setupText}.${map}`)).toMatch(/^newer/);
  expect(await getErrorText(`#play=1.${setupText}.${'A'.repeat(20_000)}`)).toMatch(
    /^too-large.*16000/,
  );
  expect(await getErrorText(`#play=1.${bomb}.${map}`)).toMatch(/^too-large: it unpacks/);
  expect(await getErrorText(`#play=1.${setupText}.${bomb}`)).toMatch(/^too-large: it unpacks/);
});
