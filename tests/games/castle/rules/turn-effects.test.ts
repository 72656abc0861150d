import { describe, expect, test } from 'vitest';
import { RoomKnowledge, toRoomIndex } from '../../../../src/games/castle/rules/rooms.ts';
import {
  createCastleFixture,
  createRange,
  createUniformOdds,
  expectOdds,
  findEvent,
  findMatchingGame,
  listEventTypes,
  POSITIONS,
} from '../castle-fixture.ts';

const CURSES = ['lethargy', 'leech', 'forgetfulness'];
const WARDS = ['ruby-red', 'pale-pearl', 'green-gem'];
const createFullKnowledge = () => ({ knowledge: new Array(512).fill(RoomKnowledge.Exact) });

/** Returns one step's turn count, whether it lost gold, and the number of rooms forgotten. */
function measureStepCost(hero) {
  const game = createCastleFixture({ hero: { gold: 100, ...hero }, state: createFullKnowledge() });
  game.applyActions('east');
  const { turn, knowledge } = game.state;
  return [
    turn - 2,
    game.state.hero.gold < 100,
    knowledge.filter((room) => room === RoomKnowledge.None).length,
  ];
}

describe('curses', () => {
  test('are received once each, accumulate and persist', () => {
    const game = createCastleFixture({
      hidden: { lethargy: 'east', leech: 'farEast', forgetfulness: 'north' },
    });
    expect(game.applyActions('east').at(-1)).toEqual({ type: 'cursed', curse: 'lethargy' });
    expect(game.getView().turn).toBe(3);
    game.applyActions('east', 'west', 'west', 'north', 'north');
    expect(game.getView().hero.curses).toEqual(CURSES);
    expect(listEventTypes(game.log).filter((type) => type === 'cursed')).toHaveLength(3);
  });

  test('each has its own effect, unless its warding relic is held', () => {
    expect(CURSES.map((curse) => measureStepCost({ curses: [curse] }))).toEqual([
      [2, false, 0],
      [1, true, 0],
      [1, false, 1],
    ]);
    expect(WARDS.map((ward) => measureStepCost({ curses: CURSES, relics: [ward] }))).toEqual([
      [1, true, 1],
      [2, false, 1],
      [2, true, 0],
    ]);
  });

  test('are received while warded, and become active when the relic is sold', () => {
    const game = createCastleFixture({
      hidden: { lethargy: 'east' },
      farEast: 'vendor',
      hero: { relics: ['ruby-red'] },
    });
    game.applyActions('east', 'east', 'trade', 'ruby-red');
    while (game.state.prompt.topic === 'buy') game.applyActions('nothing');
    expect(game.getView().turn).toBe(2 + 1 + 2);
  });

  test.each(['runestaff', 'orb-of-zot'])(
    'are neither applied nor received with the %s held',
    (artefact) => {
      expect(measureStepCost({ curses: CURSES, artefact })).toEqual([1, false, 0]);
      const game = createCastleFixture({ hidden: { leech: 'east' }, hero: { artefact } });
      expect(listEventTypes(game.applyActions('east'))).not.toContain('cursed');
    },
  );

  test('the leech takes 1 to 5 gold, and stops at 0', () => {
    const createGoldTrial = (gold: number) => (seed: number) => {
      const game = createCastleFixture({ seed, hero: { gold, curses: ['leech'] } });
      game.applyActions('east');
      return game.state.hero.gold;
    };
    expectOdds(createUniformOdds(createRange(5, 9)), createGoldTrial(10));
    expectOdds({ 1: 1 / 5, 0: 4 / 5 }, createGoldTrial(2));
  });

  test('forgetting the current room changes only the map', () => {
    const { game } = findMatchingGame(
      { east: 'stairs-down', hero: { curses: ['forgetfulness'] } },
      ['east'],
      (_, { state }) => state.knowledge[toRoomIndex(POSITIONS.east)] === RoomKnowledge.None,
    );
    expect(game.getView().getLevel(3).getEntity(4, 3)?.kind).toBe('stairs-down');
    game.applyActions('down');
    expect(game.getView().getLevel(3).isKnown(4, 3)).toBe(false);
  });
});

test.each([
  ['opal-eye', 'blindness', 'stuck-book'],
  ['blue-flame', 'stuck-book', 'blindness'],
])('the %s cures %s, and not %s', (east, ailment, otherAilment) => {
  const game = createCastleFixture({ east, hero: { ailments: ['blindness', 'stuck-book'] } });
  expect(game.applyActions('east').at(-1)).toEqual({ type: 'cured', ailment });
  expect(game.getView().hero.ailments).toEqual([otherAilment]);
});

test('an omen occurs on 1 turn in 5, and blindness replaces glimpse with underfoot', () => {
  const createOmenTrial = (ailments) => (seed: number) => {
    const game = createCastleFixture({ seed, hero: { ailments } });
    game.applyActions('east');
    return findEvent(game.log, 'sensed')?.omen.kind ?? 'none';
  };
  const common = Object.fromEntries(
    ['noise', 'reflex', 'smell', 'unease', 'joke'].map((kind) => [kind, 1 / 35]),
  );
  expectOdds({ none: 4 / 5, ...common, glimpse: 1 / 35, underfoot: 1 / 35 }, createOmenTrial([]));
  expectOdds({ none: 4 / 5, ...common, underfoot: 2 / 35 }, createOmenTrial(['blindness']));
});
