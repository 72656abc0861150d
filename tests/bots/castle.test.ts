import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { createCastleRules } from '../../src/games/castle/rules/castle-rules.ts';
import { getRunCount } from '../support/sweep.ts';
import { checkInvariants } from './castle-invariants.ts';
import { playCastle } from './castle-play.ts';
import { createRandomBot } from './castle-random.ts';
import { createSolverBot } from './castle-solver.ts';

const listSeeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

test.each([65, 97] as const)('the solver bot wins most castles of %i monsters', (monsterCount) => {
  const games = listSeeds(getRunCount(10, 40)).map((seed) =>
    playCastle({ seed, monsterCount }, createSolverBot()),
  );
  expect(games.filter(({ outcome }) => outcome === 'won').length).toBeGreaterThan(
    0.8 * games.length,
  );
});

test('random actions violate no invariant, and reach every losing outcome', () => {
  const outcomes = listSeeds(getRunCount(150, 500)).map(
    (seed) => playCastle({ seed }, createRandomBot(seed)).outcome,
  );
  expect(new Set(outcomes)).toEqual(new Set(['died', 'left', 'abandoned']));
});

test('a JSON round trip of the state at every prompt does not change the game', () => {
  for (const seed of listSeeds(getRunCount(8, 20))) {
    const { actions } = playCastle({ seed }, seed < 2 ? createSolverBot() : createRandomBot(seed));
    const rules = createCastleRules({ seed });
    const expectedState = rules.createInitialState();
    let saved = JSON.stringify(expectedState);
    for (const action of actions) {
      const loaded = JSON.parse(saved);
      deepStrictEqual(rules.applyAction(loaded, action), rules.applyAction(expectedState, action));
      saved = JSON.stringify(loaded);
    }
    expect(JSON.parse(saved)).toStrictEqual(expectedState);
  }
});

test('the invariants detect a second Runestaff and a move without an event', () => {
  const rules = createCastleRules({ seed: 0 });
  const state = rules.createInitialState();
  const previousView = rules.getView(state);
  const createCheck = (modifiedState) => () =>
    checkInvariants(modifiedState, previousView, [], rules.getView(modifiedState));
  expect(createCheck(state)).not.toThrow();
  expect(createCheck({ ...state, hero: { ...state.hero, artefact: 'runestaff' } })).toThrow(
    'Runestaff',
  );
  expect(createCheck({ ...state, roomIndex: state.rooms.indexOf('empty') })).toThrow('wrong room');
});
