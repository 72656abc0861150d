import { describe, expect, test } from 'vitest';
import { DIRECTIONS } from '../../../../src/core/grid/direction.ts';
import { listMonsterKinds } from '../../../../src/games/castle/rules/bestiary.ts';
import { applyDamage } from '../../../../src/games/castle/rules/health.ts';
import {
  createBooleanOdds,
  createCastleFixture,
  createRange,
  createStats,
  createUniformOdds,
  expectOdds,
  findEvent,
  findMatchingGame,
  listEventTypes,
  POSITIONS,
} from '../castle-fixture.ts';

const hasHit = (events, attacker) =>
  events.some((event) => event.type === 'struck' && event.attacker === attacker);

describe.each([
  [4, 6, 339],
  [6, 15, 323],
  [8, 28, 287],
  [10, 45, 226],
  [12, 60, 153],
  [14, 71, 84],
  [16, 78, 35],
  [18, 81, 10],
])('at dexterity %i', (dexterity, initiativeIn81, enemyHitsIn343) => {
  const createEncounter = (seed: number) =>
    createCastleFixture({ seed, east: 'troll', hero: { stats: createStats(18, 8, dexterity) } });
  const playRound = (seed: number) => {
    const game = createEncounter(seed);
    game.applyActions('east');
    return game.applyActions('attack');
  };

  test('initiative and hit probabilities match the table', () => {
    const initiativeOdds =
      initiativeIn81 === 81 ? { true: 1 } : createBooleanOdds(initiativeIn81 / 81);
    expectOdds(
      initiativeOdds,
      (seed) =>
        findEvent(createEncounter(seed).applyActions('east'), 'fight-began').initiative === 'hero',
    );
    expectOdds(createBooleanOdds(dexterity / 20), (seed) => hasHit(playRound(seed), 'hero'));
    expectOdds(createBooleanOdds(enemyHitsIn343 / 343), (seed) => hasHit(playRound(seed), 'enemy'));
  });
});

test('a blind hero loses the initiative and fights with a penalty of 3 dexterity', () => {
  const createEncounter = (seed: number) =>
    createCastleFixture({
      seed,
      east: 'troll',
      hero: { stats: createStats(18, 18, 15), ailments: ['blindness'] },
    });
  expectOdds(
    { enemy: 1 },
    (seed) => findEvent(createEncounter(seed).applyActions('east'), 'fight-began').initiative,
  );
  expectOdds(createBooleanOdds(153 / 343), (seed) =>
    hasHit(createEncounter(seed).applyActions('east'), 'enemy'),
  );
  expectOdds(createBooleanOdds(12 / 20), (seed) =>
    hasHit(createEncounter(seed).applyActions('east', 'attack'), 'hero'),
  );
});

test.each([
  [{}, 'enemy'],
  [{ artefact: 'runestaff' }, 'enemy'],
  [{ relics: ['ruby-red'] }, 'hero'],
])('with lethargy and %j, the %s starts', (inventory, expected) => {
  const game = createCastleFixture({ east: 'orc', hero: { curses: ['lethargy'], ...inventory } });
  expect(findEvent(game.applyActions('east'), 'fight-began').initiative).toBe(expected);
});

test('every enemy has the hit points and damage of the table', () => {
  const values = [...listMonsterKinds(97), 'vendor'].map((east) => {
    const { game, events } = findMatchingGame(
      { east, hero: { stats: createStats(18, 8, 1) }, state: { areVendorsHostile: true } },
      ['east'],
      (candidateEvents) => hasHit(candidateEvents, 'enemy'),
    );
    return `${game.state.fight.hitPoints}/${findEvent(events, 'wounded').damage}`;
  });
  expect(values.join(' ')).toBe('3/1 4/2 5/2 6/3 7/3 8/4 9/4 10/5 11/5 12/6 13/6 14/7 15/7');
});

test.each([
  ['dagger', 8],
  ['mace', 4],
  ['sword', 3],
] as const)('a %s kills a troll in %i hits, all in one turn', (weapon, hitCount) => {
  const game = createCastleFixture({ east: 'troll', hero: { weapon } });
  game.applyActions('east');
  expect(game.attackUntilOver().filter((event) => hasHit([event], 'hero'))).toHaveLength(hitCount);
  expect(game.getView()).toMatchObject({ roomContent: 'empty', turn: 3, enemy: undefined });
});

test('a fatal first strike ends the game', () => {
  const game = createCastleFixture({ east: 'dragon', hero: { stats: createStats(1, 8, 1) } });
  expect(listEventTypes(game.applyActions('east')).slice(3)).toEqual([
    'fight-began',
    'struck',
    'wounded',
    'ended',
  ]);
  expect(game.state.prompt).toMatchObject({
    kind: 'over',
    ending: { outcome: 'died', stat: 'strength' },
  });
});

test.each([
  [{ weapon: null }, 'unarmed'],
  [{ ailments: ['stuck-book'] }, 'stuck-book'],
])('an attack with %j has no effect', (hero, hindrance) => {
  const game = createCastleFixture({ east: 'kobold', hero });
  game.applyActions('east');
  expect(game.getOptions()).toContain('cast');
  expect(game.applyActions('attack')).toMatchObject([
    { type: 'flailed', hindrance },
    { attacker: 'enemy' },
  ]);
  expect(game.state.fight.hitPoints).toBe(3);
});

test.each([
  ['gargoyle', createBooleanOdds(1 / 8)],
  ['dragon', createBooleanOdds(1 / 8)],
  ['balrog', { false: 1 }],
] as const)(
  'a fatal hit on a %s kills it, and breaks the weapon with the expected probability',
  (east, odds) => {
    expectOdds(odds, (seed) => {
      const game = createCastleFixture({ seed, east });
      game.applyActions('east');
      game.state.fight.hitPoints = 3;
      return findEvent(game.applyActions('attack'), 'slain') && game.state.hero.weapon === null;
    });
  },
);

test('new plate breaks on the eighth hit of 5 damage, and absorbs that hit too', () => {
  const { hero } = createCastleFixture({
    hero: { armour: { kind: 'plate', durability: 21 } },
  }).state;
  for (const _ of createRange(1, 7)) applyDamage(hero, 5);
  expect(hero.armour).toEqual({ kind: 'plate', durability: 0 });
  expect(listEventTypes(applyDamage(hero, 5))).toEqual(['wounded', 'armour-broke']);
  expect(hero).toMatchObject({ armour: null, stats: { strength: 2 } });
});

describe('a retreat', () => {
  test('gives the enemy one more attack, and resets its hit points', () => {
    const game = createCastleFixture({ east: 'troll' });
    game.applyActions('east', 'attack');
    expect(game.state.fight.hitPoints).toBe(5);
    expect(game.applyActions('retreat')).toMatchObject([
      { attacker: 'enemy' },
      { type: 'escaped' },
    ]);
    expect(game.getOptions()).toEqual(DIRECTIONS);
    game.applyActions('west');
    expect([game.getPosition(), game.getView().turn]).toEqual([POSITIONS.here, 3]);
    game.applyActions('east');
    expect(game.state.fight.hitPoints).toBe(8);
  });

  test('can lead into another fight within the turn', () => {
    const game = createCastleFixture({ east: 'troll', farEast: 'bear' });
    game.applyActions('east', 'retreat', 'east');
    expect(game.getView()).toMatchObject({ enemy: { kind: 'bear' }, turn: 2 });
  });

  test('can be fatal', () => {
    const { game } = findMatchingGame(
      { east: 'troll', hero: { stats: createStats(1, 8, 18) } },
      ['east', 'retreat'],
      (events) => hasHit(events, 'enemy'),
    );
    expect(game.getView().ending?.outcome).toBe('died');
  });
});

describe('a kill', () => {
  const killKobold = (options) => {
    const game = createCastleFixture({ east: 'kobold', ...options });
    game.applyActions('east');
    game.attackUntilOver();
    return game;
  };

  test('pays up to 1000 gold, with no cap on the total', () => {
    expectOdds(createUniformOdds(createRange(1, 10)), (seed) =>
      Math.ceil((killKobold({ seed, hero: { gold: 32_767 } }).state.hero.gold - 32_767) / 100),
    );
  });

  test('yields the Runestaff only in the room that hides it', () => {
    expect(killKobold({ hidden: { runestaff: 'east' } }).getView().hero.artefact).toBe('runestaff');
    expect(
      killKobold({ hidden: { runestaff: 'north' }, north: 'kobold' }).getView().hero.artefact,
    ).toBe(null);
  });

  test('is eaten if the last meal was 60 turns ago', () => {
    expect(listEventTypes(killKobold({ state: { turn: 69, lastMealTurn: 10 } }).log)).not.toContain(
      'ate',
    );
    expect(killKobold({ state: { turn: 70, lastMealTurn: 10 } }).state.lastMealTurn).toBe(70);
    expectOdds(
      createUniformOdds(createRange(0, 7)),
      (seed) => findEvent(killKobold({ seed, state: { turn: 60 } }).log, 'ate').dishIndex,
    );
  });
});
