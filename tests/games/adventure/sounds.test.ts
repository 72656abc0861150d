import { expect, test } from 'vitest';
import { createDriver } from '../../../src/core/engine/driver.ts';
import { createRandom, pickRandomItem } from '../../../src/core/engine/random.ts';
import {
  ADVENTURE_ACTIONS,
  createAdventureRules,
} from '../../../src/games/adventure/rules/adventure-rules.ts';
import { getAdventureSound } from '../../../src/games/adventure/sounds.ts';
import { startRoom } from './page-fixture.ts';
import { createRandomFloor } from './solver/random-floor.ts';

test('every event of random play has a sound', () => {
  const [eventTypes, silentEvents] = [new Set(), []];
  for (let seed = 0; seed < 150; seed++) {
    const driver = createDriver(createAdventureRules(createRandomFloor(seed, 6, 4)));
    const random = createRandom(seed);
    for (let index = 0; index < 40; index++) {
      const isPlaying = driver.getView().outcome === 'playing';
      const action = isPlaying ? pickRandomItem(random, ADVENTURE_ACTIONS) : 'undo';
      for (const event of driver.applyAction(action)) {
        eventTypes.add(event.type);
        if (!getAdventureSound(event, driver.getView()).sound) silentEvents.push(event);
      }
    }
  }
  expect(silentEvents).toEqual([]);
  expect([...eventTypes].sort().join(' ')).toBe(
    'announced attacked bumped cleared collected damaged destroyed exploded healed launched refused spikes-struck stepped switched travelled turned undone woke',
  );
});

test('spikes are heard on their beat, from nearby only', () => {
  const listHeardTurns = (row) => {
    const game = startRoom([row]);
    return [1, 2, 3, 4].filter(() =>
      game
        .play('wait')
        .events.some((event) => getAdventureSound(event, game.view).sound === 'spikes'),
    );
  };
  expect(listHeardTurns('@.^E')).toEqual([2, 4]);
  expect(listHeardTurns('@.....^E')).toEqual([]);
});
