import { describe, expect, test } from 'vitest';
import { DIRECTIONS } from '../../../../src/core/grid/direction.ts';
import { toRoomIndex } from '../../../../src/games/castle/rules/rooms.ts';
import { describeEvent } from '../../../../src/games/castle/text/describe-event.ts';
import { fromRoomCoordinates } from '../../../../src/games/castle/text/room-coordinates.ts';
import {
  createBooleanOdds,
  createCastleFixture,
  createRange,
  createStats,
  createUniformOdds,
  expectOdds,
  findEvent,
  findMatchingGame,
  POSITIONS,
} from '../castle-fixture.ts';

const averageHero = { stats: createStats(10, 10, 10) };

describe('a pool', () => {
  test('has eight equally likely effects, each uniformly distributed', () => {
    const changes = ['strength', 'intelligence', 'dexterity'].flatMap((stat) =>
      [7, 8, 9, 11, 12, 13].map((to) => `${stat} ${to}`),
    );
    const odds = Object.fromEntries(
      [...changes, 'hobbit', 'elf', 'dwarf'].map((outcome) => [outcome, 1 / 24]),
    );
    expectOdds({ ...odds, male: 1 / 8 }, (seed) => {
      const [, effect] = createCastleFixture({
        seed,
        here: 'pool',
        hero: averageHero,
      }).applyActions('drink');
      return effect.species ?? effect.sex ?? `${effect.stat} ${effect.value}`;
    });
  });

  test.each(['strength', 'intelligence', 'dexterity'])('can kill by %s', (stat) => {
    const { game } = findMatchingGame(
      { here: 'pool', hero: { stats: createStats(1, 1, 1) } },
      ['drink'],
      ([, effect]) => effect.stat === stat && effect.delta < 0,
    );
    expect(game.getView().ending).toEqual({ outcome: 'died', stat });
  });

  test('raises no stat above 18, and is not consumed', () => {
    const { game } = findMatchingGame(
      { here: 'pool' },
      ['drink'],
      ([, effect]) => effect.delta === 0,
    );
    expect(game.getView()).toMatchObject({
      hero: { stats: createStats(18, 18, 18) },
      roomAction: 'drink',
    });
  });
});

describe('a book', () => {
  const options = { here: 'book', hero: averageHero } as const;
  const EFFECTS = {
    flash: { ailments: ['blindness'] },
    glue: { ailments: ['stuck-book'] },
    strength: { stats: createStats(18, 10, 10) },
    dexterity: { stats: createStats(10, 10, 18) },
    verse: {},
    magazine: {},
  };

  test('has six equally likely pages', () => {
    expectOdds(
      createUniformOdds(Object.keys(EFFECTS)),
      (seed) => createCastleFixture({ ...options, seed }).applyActions('open')[0].page.kind,
    );
  });

  test.each(Object.entries(EFFECTS))(
    'with the page %s applies its effect and is consumed',
    (kind, effect) => {
      const { game } = findMatchingGame(options, ['open'], ([read]) => read.page.kind === kind);
      expect(game.getView().hero).toEqual({
        ...createCastleFixture(options).getView().hero,
        ...effect,
      });
      expect(game.getView().roomContent).toBe('empty');
    },
  );
});

describe('a chest', () => {
  const openChest = (seed: number) =>
    createCastleFixture({ seed, here: 'chest' }).applyActions('open');

  test('holds gold, an explosion or gas', () => {
    expectOdds({ gold: 1 / 2, explosion: 1 / 4, gas: 1 / 4 }, (seed) => openChest(seed)[0].content);
    expectOdds(
      createUniformOdds(createRange(1, 6)),
      (seed) => findEvent(openChest(seed), 'wounded')?.damage,
    );
    expectOdds(
      createUniformOdds(DIRECTIONS),
      (seed) => findEvent(openChest(seed), 'stepped')?.heading,
    );
    expectOdds(createUniformOdds(createRange(1, 10)), (seed) => {
      const gold = findEvent(openChest(seed), 'gained');
      return gold && Math.ceil(gold.amount / 100);
    });
  });

  test('armour absorbs its explosion', () => {
    const hero = { armour: { kind: 'plate', durability: 21 } } as const;
    expectOdds(
      createUniformOdds(['18 20', '18 19', '18 18', '17 18', '16 18', '15 18']),
      (seed) => {
        const game = createCastleFixture({ seed, here: 'chest', hero });
        if (game.applyActions('open')[0].content !== 'explosion') return undefined;
        return `${game.state.hero.stats.strength} ${game.state.hero.armour?.durability}`;
      },
    );
  });

  test('its gas costs 20 turns, applies turn effects once, and triggers the next room', () => {
    const { game } = findMatchingGame(
      { here: 'chest', east: 'palantir', hero: { curses: ['lethargy'] } },
      ['open'],
      (events) => findEvent(events, 'stepped')?.heading === 'east',
    );
    expect(game.getView()).toMatchObject({
      turn: 2 + 20 + 2,
      collectedCount: 1,
      pose: { facing: 'south' },
    });
    expect(game.state.rooms[toRoomIndex(POSITIONS.here)]).toBe('empty');
  });
});

describe('a crystal orb', () => {
  const options = { here: 'crystal-orb', away: 'warp', hidden: { orb: 'away' } } as const;
  const gazeIntoOrb = (seed: number, hero = {}) =>
    createCastleFixture({ ...options, seed, hero }).applyActions('gaze');
  const isClaimTrue = ([{ vision }]) =>
    vision.kind === 'orb'
      ? toRoomIndex(vision.position) === toRoomIndex(POSITIONS.away)
      : undefined;

  test('has six equally likely visions', () => {
    expectOdds(
      createUniformOdds(['death', 'change', 'stare', 'room', 'orb', 'comedy']),
      (seed) => gazeIntoOrb(seed)[0].vision.kind,
    );
  });

  test('a harmful vision ignores armour, and leaves the orb in place', () => {
    const hero = { armour: { kind: 'plate', durability: 21 } } as const;
    expectOdds(
      createUniformOdds([17, 16]),
      (seed) => findEvent(gazeIntoOrb(seed, hero), 'stat-changed')?.value,
    );
    const { game } = findMatchingGame(options, ['gaze'], ([{ vision }]) => vision.kind === 'death');
    expect(game.getView()).toMatchObject({ roomContent: 'crystal-orb', roomAction: 'gaze' });
  });

  test('a vision of a room gives its content and marks it known', () => {
    const { game, events } = findMatchingGame(
      options,
      ['gaze'],
      ([{ vision }]) => vision.kind === 'room',
    );
    const { position, content } = events[0].vision;
    expect(content).toBe(game.state.rooms[toRoomIndex(position)]);
    expect(game.getView().getLevel(position.depth).isKnown(position.x, position.y)).toBe(true);
  });

  test('gives the true position of the Orb with probability 1541/4096', () => {
    expectOdds(createBooleanOdds(1541 / 4096), (seed) => isClaimTrue(gazeIntoOrb(seed)), 12_000);
  });

  test('a true Orb vision marks no room known, and gives coordinates that teleport accepts', () => {
    const { game, events } = findMatchingGame(
      { ...options, hero: { artefact: 'runestaff' } },
      ['gaze'],
      isClaimTrue,
    );
    expect(game.getView().getLevel(6).isKnown(0, 0)).toBe(false);
    const [row, column, level] = describeEvent(events[0]).match(/\d+/g).map(Number);
    game.applyActions('teleport', fromRoomCoordinates({ row, column, level }));
    expect(game.getView().hero.artefact).toBe('orb-of-zot');
  });

  test('once the Orb is taken, it names a room at random', () => {
    expectOdds(createUniformOdds(createRange(0, 7)), (seed) => {
      const [{ vision }] = gazeIntoOrb(seed, { artefact: 'orb-of-zot' });
      return vision.kind === 'orb' ? vision.position.y : undefined;
    });
  });
});
