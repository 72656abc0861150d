import { expect, test } from 'vitest';
import { createDriver } from '../../../src/core/engine/driver.ts';
import { createCastleRules } from '../../../src/games/castle/rules/castle-rules.ts';
import { findSoundSources } from '../../../src/render/layout/sound-sources.ts';
import { createAnimationFixture, createGameFromMap } from '../animation/animation-fixture.ts';

const isNeverDark = () => false;

test('treasure is audible in every direction, but not through a wall or out of range', () => {
  const { layout } = createAnimationFixture(
    createGameFromMap('************\n*$   $    $*\n************\n*  $       *\n************'),
  ).state;
  const { treasures } = findSoundSources(layout, { x: 3, y: 3 }, isNeverDark);
  expect(treasures.toSorted((a, b) => a.x - b.x)).toEqual([
    { x: 1, y: 3 },
    { x: 5, y: 3 },
  ]);
});

test('treasure inside a secret passage is silent', () => {
  const { layout } = createAnimationFixture(
    createGameFromMap('3 3\n0 0\n1 1\nWWW\nW-S\nWWW'),
  ).state;
  const layoutWithGems = { ...layout, getEntity: () => ({ id: 'gem', kind: 'gem' }) };
  expect(findSoundSources(layoutWithGems, { x: 1, y: 1 }, isNeverDark).treasures).toEqual([
    { x: 1, y: 1 },
  ]);
});

test('a chamber has four torches, and a dark one none', () => {
  const { layout } = createAnimationFixture(createDriver(createCastleRules({ seed: 1 }))).state;
  const isOutsideChamber = (x, y) => Math.max(Math.abs(x), Math.abs(y)) > 2;
  expect(findSoundSources(layout, { x: 0, y: 0 }, isOutsideChamber).torches).toHaveLength(4);
  expect(findSoundSources(layout, { x: 0, y: 0 }, () => true).torches).toEqual([]);
});
