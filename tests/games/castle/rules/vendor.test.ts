import { expect, test } from 'vitest';
import { getPromptText } from '../../../../src/games/castle/text/prompt-text.ts';
import {
  createCastleFixture,
  createRange,
  createStats,
  createUniformOdds,
  expectOdds,
  listEventTypes,
} from '../castle-fixture.ts';

function visitVendor(hero, seed = 0) {
  const game = createCastleFixture({ seed, east: 'vendor', north: 'vendor', hero });
  game.applyActions('east');
  return game;
}

test('a vendor can be ignored, and prompts once per entry', () => {
  const game = visitVendor({ gold: 1000 });
  expect(game.getOptions()).toEqual(['trade', 'attack', 'ignore']);
  game.applyActions('ignore', 'turn-left');
  expect(game.state).toMatchObject({ turn: 3, prompt: { topic: 'roam' } });
});

test('trade is unavailable without relics or enough gold, and the prompt gives the reason', () => {
  const game = visitVendor({ gold: 999 });
  expect(game.getOptions()).toEqual(['attack', 'ignore']);
  expect(getPromptText(game.state.prompt).text).toMatch(/not trade.*no treasure.*1000 gold/);
  expect(getPromptText(visitVendor({ gold: 1000 }).state.prompt).text).not.toContain('not trade');
});

test('a trade that ends for lack of gold emits nothing-affordable', () => {
  const game = visitVendor({ gold: 999, relics: ['ruby-red'] });
  game.applyActions('trade');
  expect(listEventTypes(game.applyActions('nothing'))).toContain('nothing-affordable');
  expect(game.state.prompt.topic).toBe('roam');
});

test('a full trade offers the categories in order, at the listed prices, in one turn', () => {
  const game = visitVendor({
    gold: 20_000,
    relics: ['ruby-red', 'palantir'],
    stats: createStats(5, 5, 18),
  });
  const formatPrices = () =>
    game.state.prompt.listings.map(({ item, price }) => `${item} ${price}`).join();
  game.applyActions('trade');
  const { price } = game.state.prompt.offers[1];
  game.applyActions('palantir', 'nothing');
  expect(formatPrices()).toBe('leather 1250,chainmail 1500,plate 2000');
  game.applyActions('plate');
  expect(formatPrices()).toBe('dagger 1250,mace 1500,sword 2000');
  game.applyActions('dagger');
  expect(formatPrices()).toBe('strength 1000,intelligence 1000,dexterity 1000');
  game.applyActions('intelligence', 'intelligence', 'dexterity');
  expect(game.getOptions()).toEqual(['dexterity', 'nothing', 'leave']);
  game.applyActions('nothing', 'lamp');
  expect(game.state).toMatchObject({ turn: 3, prompt: { topic: 'roam' } });
  expect(game.getView().hero).toMatchObject({
    gold: 20_000 + price - 2000 - 1250 - 3000 - 1000,
    relics: ['ruby-red'],
    armour: { kind: 'plate', durability: 21 },
    weapon: 'dagger',
    hasLamp: true,
    stats: { strength: 5, dexterity: 18 },
  });
});

test('a trade skips what cannot be afforded, and a second lamp', () => {
  const game = visitVendor({ gold: 1100, hasLamp: true });
  game.applyActions('trade');
  expect(game.getOptions()).toEqual(['strength', 'intelligence', 'dexterity', 'nothing']);
  game.applyActions('nothing');
  expect(game.state.prompt.topic).toBe('roam');
});

test('a trade can be left early', () => {
  const game = visitVendor({ gold: 5000 });
  game.applyActions('trade', 'leave');
  expect(game.state).toMatchObject({ turn: 3, hero: { gold: 5000 }, prompt: { topic: 'roam' } });
});

test.each([
  ['ruby-red', 1],
  ['silmaril', 8],
])('the offer for %s is up to %i times 1500', (relic, multiplier) => {
  expectOdds(createUniformOdds(createRange(1, 10)), (seed) => {
    const game = visitVendor({ relics: [relic] }, seed);
    game.applyActions('trade');
    return Math.ceil(game.state.prompt.offers[0].price / (150 * multiplier));
  });
});

test('a potion adds 1 to 6', () => {
  expectOdds(createUniformOdds(createRange(6, 11)), (seed) => {
    const game = visitVendor({ gold: 1000, stats: createStats(5, 5, 5) }, seed);
    game.applyActions('trade', 'strength');
    return game.state.hero.stats.strength;
  });
});

test('attacking one vendor makes all hostile until one is bribed', () => {
  const game = visitVendor({ relics: ['palantir'], gold: 1000 });
  game.applyActions('attack', 'retreat', 'west');
  expect(listEventTypes(game.applyActions('north'))).toContain('fight-began');
  game.applyActions('bribe', 'yes');
  expect(game.state.prompt.topic).toBe('roam');
  game.applyActions('south', 'east');
  expect(game.getOptions()).toContain('trade');
});

test('a killed vendor drops equipment, and the other vendors stay hostile', () => {
  const game = visitVendor({ weapon: 'mace', stats: createStats(18, 5, 18) });
  game.applyActions('attack');
  const events = game.attackUntilOver();
  expect(events.filter(({ type }) => type === 'stat-changed')).toHaveLength(3);
  expect(game.getView()).toMatchObject({
    roomContent: 'empty',
    areVendorsHostile: true,
    hero: { weapon: 'sword', hasLamp: true, armour: { kind: 'plate', durability: 21 } },
  });
  expect(game.getView().hero.stats.intelligence).toBeGreaterThan(5);
  expect(game.getView().hero.gold).toBeGreaterThan(0);
});
