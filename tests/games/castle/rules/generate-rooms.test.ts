import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { describe, expect, test } from 'vitest';
import { createRandom, getRandomInt } from '../../../../src/core/engine/random.ts';
import { MONSTERS, RELICS } from '../../../../src/core/world/entity-kinds.ts';
import { createCastleRules } from '../../../../src/games/castle/rules/castle-rules.ts';
import { generateRooms } from '../../../../src/games/castle/rules/generate-rooms.ts';
import { toRoomPosition } from '../../../../src/games/castle/rules/rooms.ts';
import { toRoomCoordinates } from '../../../../src/games/castle/text/room-coordinates.ts';
import { createRange, createUniformOdds, expectOdds } from '../castle-fixture.ts';

/** A generator whose first integers are `draws`, which it removes from that array. */
function createScriptedRandom(draws: number[]) {
  const random = createRandom(1);
  return {
    // The output of xoroshiro128+ is the sum of the second and fourth words, as a signed integer.
    get state() {
      return draws.length > 0 ? [1, draws.shift() - 2 ** 31, 1, 0] : random.state;
    },
    set state(state) {
      random.state = state;
    },
  };
}

const COMMON_CONTENTS = 'pool chest gold flares warp sinkhole crystal-orb book vendor'.split(' ');

/** Compares multisets as strings, which is much faster than `toEqual`. */
const toSortedKey = (contents: string[]) => contents.toSorted().join();

describe.each([
  { monsterCount: 97, kinds: MONSTERS.slice(0, 12), empty: 161 },
  { monsterCount: 65, kinds: MONSTERS.slice(0, 8), empty: 193 },
] as const)('1000 castles of $monsterCount monsters', ({ monsterCount, kinds, empty }) => {
  const castles = createRange(0, 999).map((seed) =>
    createCastleRules({ seed, monsterCount }).createInitialState(),
  );

  test('have the exact content counts on every level, plus the relics and artefacts', () => {
    const expectedLevels = createRange(0, 7).map((depth) =>
      toSortedKey([
        ...kinds,
        ...COMMON_CONTENTS.flatMap((content) => [content, content, content]),
        ...(depth === 0 ? ['entrance'] : ['stairs-up', 'stairs-up']),
        ...(depth === 7 ? [] : ['stairs-down', 'stairs-down']),
      ]),
    );
    const relics = new Set<string>(RELICS);
    const monsters = new Set<string>(MONSTERS);
    for (const { rooms, secrets } of castles) {
      const levels = expectedLevels.map((): string[] => []);
      rooms.forEach((content, roomIndex) => {
        const isExtra =
          roomIndex === secrets.runestaff || roomIndex === secrets.orb || relics.has(content);
        if (!isExtra && content !== 'empty') levels[Math.floor(roomIndex / 64)].push(content);
      });
      deepStrictEqual(levels.map(toSortedKey), expectedLevels);
      strictEqual(toSortedKey(rooms.filter((content) => relics.has(content))), toSortedKey(RELICS));
      strictEqual(rooms.filter((content) => content === 'empty').length, empty);
      strictEqual(rooms.filter((content) => monsters.has(content)).length, monsterCount);
      ok(kinds.includes(rooms[secrets.runestaff]));
      strictEqual(rooms[secrets.orb], 'warp');
    }
  });

  test('pair their stairs', () => {
    for (const { rooms } of castles) {
      const isPaired = (content: string, roomIndex: number) =>
        (content === 'stairs-down') === (rooms[(roomIndex + 64) % 512] === 'stairs-up');
      ok(rooms.every(isPaired));
    }
  });

  test('curse three different empty rooms', () => {
    for (const { rooms, secrets } of castles) {
      const cursed = [...new Set(Object.values(secrets.curses))];
      expect(cursed.map((roomIndex) => rooms[roomIndex])).toEqual(['empty', 'empty', 'empty']);
    }
  });

  test('hide the artefacts on any level, and the Runestaff with any monster kind', () => {
    const levels = createUniformOdds(createRange(0, 7));
    expectOdds(levels, (seed) => toRoomPosition(castles[seed].secrets.orb).depth, 1000);
    expectOdds(levels, (seed) => toRoomPosition(castles[seed].secrets.runestaff).depth, 1000);
    expectOdds(
      createUniformOdds(kinds),
      (seed) => castles[seed].rooms[castles[seed].secrets.runestaff],
      1000,
    );
  });
});

test('the hero starts at row 1, column 4, level 1, and knows no other room', () => {
  const {
    roomIndex: startIndex,
    rooms,
    knowledge,
  } = createCastleRules({ seed: 5 }).createInitialState();
  expect(toRoomCoordinates(toRoomPosition(startIndex))).toEqual({ row: 1, column: 4, level: 1 });
  expect(rooms[startIndex]).toBe('entrance');
  expect(createRange(0, 511).filter((roomIndex) => knowledge[roomIndex])).toEqual([startIndex]);
});

test('the default castle has all twelve monster kinds', () => {
  expect(createCastleRules({ seed: 5 }).createInitialState().rooms).toContain('dragon');
});

test('a layout with eight stacked sinkholes is regenerated', () => {
  const stairs = createRange(0, 13).map((draw) => 60 + (draw % 4));
  const identicalLevels = createRange(0, 7).flatMap(() => createRange(0, 12 + 27 - 1));
  expect(getRandomInt(createScriptedRandom([37]), 64)).toBe(37);
  const draws = [...stairs, ...identicalLevels];
  const { rooms } = generateRooms(createScriptedRandom(draws), MONSTERS.slice(0, 12));
  expect(draws).toEqual([]);
  const isSinkholeCycle = (square: number) =>
    createRange(0, 7).every((depth) => rooms[depth * 64 + square] === 'sinkhole');
  expect(createRange(0, 63).filter(isSinkholeCycle)).toEqual([]);
});
