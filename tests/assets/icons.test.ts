import { expect, test } from 'vitest';
import { CREATURES } from '../../assets/creatures.ts';
import { ICONS } from '../../assets/theme/icons.ts';
import { SCENERY_ICONS } from '../../assets/theme/scenery-icons.ts';
import { MONSTERS, RELICS } from '../../src/core/world/entity-kinds.ts';
import { isSolidScenery, SCENERY_PIECES } from '../../src/core/world/scenery.ts';

test('every monster and relic has a distinct icon', () => {
  const icons = [
    ...MONSTERS.map((name) => CREATURES[name].appearance.icon),
    ...RELICS.map((name) => ICONS[name]),
  ];
  expect(new Set(icons.map(({ id }) => id)).size).toBe(icons.length);
});

test('every set piece that blocks its square has a distinct icon', () => {
  const pieces = SCENERY_PIECES.filter(isSolidScenery);
  expect(new Set(pieces.map((piece) => SCENERY_ICONS[piece].id)).size).toBe(pieces.length);
});
