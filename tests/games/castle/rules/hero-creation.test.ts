import { expect, test } from 'vitest';
import { isActionAllowed } from '../../../../src/core/engine/driver.ts';
import { createNewGameFixture, createStats } from '../castle-fixture.ts';

test('the preset hero takes one action, and equals a hero from custom creation', () => {
  const [preset, custom] = [createNewGameFixture(), createNewGameFixture()];
  preset.applyActions('ready-made');
  custom.applyActions('custom', 'human', 'female', 0, 0, 8, 'leather', 'sword', 'lamp');
  expect(preset.getView().hero).toEqual(custom.getView().hero);
  for (const { state } of [preset, custom]) {
    expect(state).toMatchObject({ turn: 2, prompt: { topic: 'roam' } });
  }
});

test.each([
  ['hobbit', createStats(4, 8, 12), 4],
  ['elf', createStats(6, 8, 10), 8],
  ['human', createStats(8, 8, 8), 8],
  ['dwarf', createStats(10, 8, 6), 8],
])('a %s starts with its own stats and points', (species, baseStats, points) => {
  const game = createNewGameFixture();
  game.applyActions('custom', species, 'male');
  expect(game.getView().hero).toMatchObject({ species, sex: 'male', stats: baseStats, gold: 60 });
  expect(game.state.prompt).toMatchObject({ topic: 'points', min: 0, max: points });
});

test('points are split freely, and unspent ones are lost', () => {
  const game = createNewGameFixture();
  game.applyActions('custom', 'elf', 'male', 1, 2);
  expect(game.state.prompt).toMatchObject({ stat: 'dexterity', max: 5 });
  game.applyActions(3);
  expect(game.getView().hero.stats).toEqual(createStats(7, 10, 13));
  expect(game.state.prompt.topic).toBe('buy');
});

function createOutfitterFixture() {
  const game = createNewGameFixture();
  game.applyActions('custom', 'dwarf', 'male', 8);
  return game;
}

test('the outfitter sells armour, a weapon, a lamp and flares, and the hero keeps unspent gold', () => {
  const game = createOutfitterFixture();
  expect(game.getOptions()).toEqual(['leather', 'chainmail', 'plate', 'nothing']);
  game.applyActions('chainmail', 'dagger', 'lamp', 4);
  expect(game.getView().hero).toMatchObject({
    armour: { kind: 'chainmail', durability: 14 },
    weapon: 'dagger',
    hasLamp: true,
    flares: 4,
    gold: 6,
  });
});

test('prompts for unaffordable items are skipped', () => {
  const [withoutGold, withTenGold] = [createOutfitterFixture(), createOutfitterFixture()];
  withoutGold.applyActions('plate', 'sword');
  withTenGold.applyActions('plate', 'mace');
  expect(withoutGold.state.prompt.topic).toBe('roam');
  expect(withTenGold.state.prompt).toMatchObject({ topic: 'flares', max: 10 });
});

test('the flare count must be an integer in range', () => {
  const game = createOutfitterFixture();
  game.applyActions('nothing', 'nothing', 'nothing');
  expect([60, 1.5, 61].map((count) => isActionAllowed(game.state.prompt, count))).toEqual([
    true,
    false,
    false,
  ]);
});
