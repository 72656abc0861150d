import { expect, test } from 'vitest';
import { INITIAL_RUN_STATS, updateRunStats } from '../../../src/core/engine/run.ts';
import { PLAYER } from '../../../src/core/world/entity.ts';
import { createCrawlDriver, createKeyDungeon } from '../../games/crawl/crawl-fixture.ts';
import { createCastleSetup, createSetupDriver } from '../serialization/run-fixture.ts';

test('a collected event names the entity that the level showed, which differs from its passage', () => {
  const driver = createCrawlDriver(createKeyDungeon('W@SW', 0, 1));
  const gem = driver.getView().getLevel(0).getEntity(2, 0);
  const { revealed, collected } = Object.groupBy(driver.applyAction('east'), ({ type }) => type);
  expect(collected[0].entity).toEqual(gem);
  expect(revealed[0].entity.id).not.toBe(gem.id);
});

test('entities on a wrapping level have unique ids, and the same id at wrapped coordinates', () => {
  const view = createSetupDriver({ ...createCastleSetup(1), isRevealed: true }).getView();
  const listIds = (offset) =>
    Array.from({ length: 512 }, (_, index) =>
      view.getLevel(index >> 6).getEntity((index & 7) + offset, ((index >> 3) & 7) - offset),
    ).flatMap((entity) => entity?.id ?? []);
  expect(new Set(listIds(0)).size).toBe(listIds(0).length);
  expect(listIds(8)).toEqual(listIds(0));
});

test("stepCount counts only the player's steps", () => {
  const events = [PLAYER, { id: 'orc-1', kind: 'orc' }].map((entity) => ({
    type: 'stepped',
    entity,
  }));
  expect(updateRunStats(INITIAL_RUN_STATS, events, 0).stepCount).toBe(1);
});
