import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import {
  canUndoCreationStep,
  undoCreationStep,
} from '../../../../src/games/castle/rules/undo-creation.ts';
import { createRandomBot } from '../../../bots/castle-random.ts';
import {
  createCastleSetup,
  createSetupDriver,
  saveAndReload,
} from '../../../core/serialization/run-fixture.ts';
import { getRunCount } from '../../../support/sweep.ts';
import { createCastleFixture, createNewGameFixture, createRange } from '../castle-fixture.ts';

test('undo restores each earlier state of hero creation exactly, also after a reload', async () => {
  const setup = createCastleSetup(1);
  const topics = new Set();
  for (const seed of createRange(1, getRunCount(10, 40))) {
    const driver = createSetupDriver(setup);
    const bot = createRandomBot(seed);
    const history = [structuredClone(driver.getState())];
    driver.applyAction('custom');
    while (canUndoCreationStep(driver.getPrompt())) {
      const state = (await saveAndReload(driver)).getState();
      for (const expected of history.toReversed()) {
        topics.add(state.prompt.category ?? state.prompt.topic);
        undoCreationStep(state);
        deepStrictEqual(state, expected);
      }
      history.push(structuredClone(driver.getState()));
      driver.applyAction(bot(driver.getPrompt()));
    }
    expect(driver.getPrompt().topic).toBe('roam');
  }
  expect(topics).toEqual(
    new Set(['species', 'sex', 'points', 'armour', 'weapon', 'lamp', 'flares']),
  );
});

test('undoing a purchase reports the refund', () => {
  const game = createNewGameFixture();
  game.applyActions('custom', 'dwarf', 'male', 8, 'plate');
  expect(undoCreationStep(game.state)).toEqual([{ type: 'refunded', item: 'plate', price: 30 }]);
  expect(undoCreationStep(game.state)).toEqual([]);
});

test('a vendor’s shop has no undo', () => {
  const game = createCastleFixture({ east: 'vendor', hero: { gold: 5000 } });
  game.applyActions('east', 'trade', 'plate');
  const before = structuredClone(game.state);
  expect(before.prompt.topic).toBe('buy');
  undoCreationStep(game.state);
  expect(game.state).toEqual(before);
});
