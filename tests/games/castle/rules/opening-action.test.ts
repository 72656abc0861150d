import { deepStrictEqual } from 'node:assert';
import { describe, expect, test } from 'vitest';
import {
  createBooleanOdds,
  createCastleFixture,
  createRange,
  createStats,
  createUniformOdds,
  expectOdds,
  findEvent,
  listEventTypes,
} from '../castle-fixture.ts';

function startFight(east, options = {}) {
  const game = createCastleFixture({ east, ...options });
  game.applyActions('east');
  return game;
}

test('spells need both an intelligence of 15 and the opening action', () => {
  const caster = startFight('dragon', { hero: { stats: createStats(18, 15, 18) } });
  expect(caster.getOptions()).toEqual(['attack', 'retreat', 'bribe', 'cast']);
  caster.applyActions('cast', 'cancel');
  expect(caster.getOptions()).toContain('cast');
  caster.applyActions('attack');
  expect(caster.getOptions()).toEqual(['attack', 'retreat']);
  expect(
    startFight('dragon', { hero: { stats: createStats(18, 14, 18) } }).getOptions(),
  ).not.toContain('cast');
});

test('there is no opening action if the enemy starts', () => {
  expect(startFight('orc', { hero: { curses: ['lethargy'] } }).getOptions()).toEqual([
    'attack',
    'retreat',
  ]);
});

describe('spells', () => {
  test('a web costs 1 strength, ignoring armour, and stops 1 to 8 attacks', () => {
    const hero = { weapon: null, armour: { kind: 'plate', durability: 21 } };
    expectOdds(
      createUniformOdds(createRange(1, 8)),
      (seed) => {
        const game = startFight('kobold', { seed, hero });
        game.applyActions('cast', 'web');
        while (game.getView().enemy?.isWebbed) game.applyActions('attack');
        deepStrictEqual(game.log.findLast(({ type }) => type !== 'wounded').attacker, 'enemy');
        deepStrictEqual(game.state.hero.stats, createStats(17, 18, 18));
        return listEventTypes(game.log).filter((type) => type === 'web-held').length;
      },
      1500,
    );
  });

  test('a fireball costs 1 strength and 1 intelligence, and deals 2d7', () => {
    const odds = Object.fromEntries(
      createRange(2, 14).map((sum) => [sum, (7 - Math.abs(sum - 8)) / 49]),
    );
    expectOdds(odds, (seed) => {
      const game = startFight('vendor', { seed, state: { areVendorsHostile: true } });
      game.applyActions('cast', 'fireball');
      return 15 - game.state.fight.hitPoints;
    });
    const game = startFight('kobold');
    expect(listEventTypes(game.applyActions('cast', 'fireball'))).toContain('slain');
    expect(game.getView().hero.stats).toEqual(createStats(17, 17, 18));
  });

  test.each(['web', 'fireball'])('a %s whose cost is fatal does nothing', (spell) => {
    const game = startFight('kobold', { hero: { stats: createStats(1, 18, 18) } });
    const events = listEventTypes(game.applyActions('cast', spell)).filter(
      (type) => type !== 'stat-changed',
    );
    expect(events).toEqual(['cast', 'backfired', 'ended']);
    expect(game.getView().roomContent).toBe('kobold');
  });

  test.each([
    [15, { false: 1 }],
    [16, createBooleanOdds(1 / 4)],
    [17, createBooleanOdds(1 / 2)],
    [18, createBooleanOdds(3 / 4)],
  ])('a deathspell at intelligence %i kills one side or the other', (intelligence, odds) => {
    expectOdds(
      odds,
      (seed) => {
        const game = startFight('dragon', {
          seed,
          hero: { stats: createStats(18, intelligence, 18) },
        });
        const isSlain = !!findEvent(game.applyActions('cast', 'deathspell'), 'slain');
        deepStrictEqual(
          game.getView().ending,
          isSlain ? undefined : { outcome: 'died', stat: 'intelligence' },
        );
        return isSlain;
      },
      2000,
    );
  });
});

describe('a bribe', () => {
  const hero = { relics: ['norn-stone', 'opal-eye', 'silmaril'], hasLamp: true };

  test('demands a uniformly random relic of those held', () => {
    expectOdds(createUniformOdds(hero.relics), (seed) => {
      const game = startFight('ogre', { seed, hero });
      game.applyActions('bribe');
      return game.state.prompt.relic;
    });
  });

  test('ends the fight until the hero re-enters, and yields no Runestaff', () => {
    const game = startFight('ogre', {
      hero,
      hidden: { runestaff: 'east' },
      state: { collectedCount: 3 },
    });
    const { relic } = findEvent(game.applyActions('bribe', 'yes'), 'bribed');
    expect(game.getView()).toMatchObject({
      roomContent: 'ogre',
      enemy: undefined,
      collectedCount: 3,
      hero: { artefact: null, relics: hero.relics.filter((candidate) => candidate !== relic) },
    });
    expect(listEventTypes(game.applyActions('turn-left', 'lamp', 'north', 'west'))).not.toContain(
      'fight-began',
    );
    expect(listEventTypes(game.applyActions('east'))).toContain('fight-began');
  });

  test.each([
    [hero, ['bribe', 'no'], 'refused'],
    [{ artefact: 'runestaff' }, ['bribe'], 'no-treasure'],
  ])('that fails wastes the action', (briber, actions, reason) => {
    const game = startFight('ogre', { hero: briber });
    expect(game.applyActions(...actions).slice(0, 2)).toMatchObject([
      { reason },
      { attacker: 'enemy' },
    ]);
    expect(game.getOptions()).toEqual(['attack', 'retreat']);
    expect(game.getView().hero).toMatchObject(briber);
  });
});
