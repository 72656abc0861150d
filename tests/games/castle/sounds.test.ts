import { expect, test } from 'vitest';
import { getCastleSound } from '../../../src/games/castle/sounds.ts';
import { playCastle } from '../../bots/castle-play.ts';
import { createRandomBot } from '../../bots/castle-random.ts';
import { createSolverBot } from '../../bots/castle-solver.ts';

test.each([
  [{ type: 'fight-began', entity: { kind: 'wolf' } }, 'wolf-call'],
  [{ type: 'struck', attacker: 'hero', entity: { kind: 'ogre' } }, 'ogre-hurt'],
  [{ type: 'struck', attacker: 'enemy', entity: { kind: 'ogre' } }, 'miss'],
  [{ type: 'slain', entity: { kind: 'dragon' } }, 'dragon-slain'],
  [{ type: 'entered', content: 'vendor' }, 'vendor-call'],
  [{ type: 'wounded', damage: 1, absorbed: 2 }, 'hurt'],
  [{ type: 'wounded', damage: 0, absorbed: 2 }, 'clang'],
  [{ type: 'stat-changed', delta: 2 }, 'rise'],
  [{ type: 'stat-changed', delta: -1 }, 'sink'],
  [{ type: 'stat-changed', delta: 0 }, undefined],
  [{ type: 'collected', entity: { kind: 'gold' } }, 'treasure'],
  [{ type: 'collected', entity: { kind: 'palantir' } }, 'relic'],
  [{ type: 'collected', entity: { kind: 'orb-of-zot' } }, 'orb'],
  [{ type: 'sensed', omen: { kind: 'noise', noise: 'thunder' } }, 'thunder'],
  [{ type: 'ended', ending: { outcome: 'won' } }, 'victory'],
])('%j plays the sound %s', (event, sound) => {
  expect(getCastleSound(event).sound).toBe(sound);
});

test('in full games, only entered, gained and a zero stat change have no sound', () => {
  const silentTypes = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const bot = seed < 5 ? createSolverBot() : createRandomBot(seed);
    playCastle({ seed }, (prompt, view, events) => {
      for (const event of events)
        if (!getCastleSound(event).sound && event.delta !== 0) silentTypes.add(event.type);
      return bot(prompt, view, events);
    });
  }
  expect(silentTypes).toEqual(new Set(['entered', 'gained']));
});
