import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDriver } from '../../src/core/engine/driver.ts';
import { MOVES } from '../../src/core/engine/moves.ts';
import { PLAYER } from '../../src/core/world/entity.ts';
import { createCastleRules } from '../../src/games/castle/rules/castle-rules.ts';
import { CASTLE_VIEW_REDUCER } from '../../src/games/castle/view-reducer.ts';
import { CRAWL_VIEW_REDUCER } from '../../src/games/crawl/presentation.ts';
import { PresentationState } from '../../src/presentation/presentation-state.ts';
import { createCrawlDriver, parseAsciiMap } from '../games/crawl/crawl-fixture.ts';
import { getRunCount } from '../support/sweep.ts';

const DUNGEON = `7 6
  2 1
  1 1
  W W W W W W W
  W - S - - - W
  W - W D W W W
  W - - - W - W
  W - - - D - W
  W W W W W W W`;

/** Returns a copy of `view` that holds the tiles and entities of its level as data. */
function takeSnapshot({ getLevel, ...view }) {
  const { width, height, getTile, getEntity } = getLevel(view.depth);
  const squares = Array.from({ length: width * height }, (_, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    return `${getTile(x, y)} ${getEntity(x, y)?.id}`;
  });
  return { ...view, squares: squares.join() };
}

function applyEvents(pendingEvents) {
  for (const { apply, arrive } of pendingEvents) {
    apply();
    arrive?.();
  }
}

test('however far the rules are ahead, a crawl is presented as it was after each action', async () => {
  const moveLists = fc.array(fc.constantFrom(...MOVES), { minLength: 60, maxLength: 120 });
  const eventTypes = new Set();
  await fc.assert(
    fc.property(moveLists, fc.nat(), (moves, seed) => {
      const driver = createCrawlDriver(parseAsciiMap(DUNGEON), seed);
      const presentation = new PresentationState(driver.getView(), CRAWL_VIEW_REDUCER);
      const initialSnapshot = takeSnapshot(driver.getView());
      const actions = moves.map((move) => {
        // The extra event stays pending, so that the reducer is checked and not the rules' view.
        const events = [...driver.applyAction(move), { type: 'cleared' }];
        const view = driver.getView();
        return { pendingEvents: presentation.enqueue(events, view), snapshot: takeSnapshot(view) };
      });
      expect(takeSnapshot(presentation.view.value)).toEqual(initialSnapshot);
      for (const { pendingEvents, snapshot } of actions) {
        for (const { event } of pendingEvents) eventTypes.add(event.type);
        applyEvents(pendingEvents.slice(0, -1));
        expect(takeSnapshot(presentation.view.value)).toEqual(snapshot);
        applyEvents(pendingEvents.slice(-1));
      }
    }),
    { seed: 1, numRuns: getRunCount(6, 15) },
  );
  expect([...eventTypes]).toEqual(expect.arrayContaining(['unlocked', 'revealed', 'collected']));
});

test('in the castle, strength falls at the wound and a monster stays until it is slain', () => {
  const counts = { wounded: 0, slain: 0 };
  for (let seed = 1; seed <= 10; seed++) {
    const driver = createDriver(createCastleRules({ seed }));
    const getView = () => ({ ...driver.getView(), log: [] });
    const presentation = new PresentationState(getView(), CASTLE_VIEW_REDUCER);
    const getEntityInPlayerSquare = ({ pose, depth, getLevel }) =>
      getLevel(depth).getEntity(pose.x, pose.y);
    for (let i = 0; i < 60; i++) {
      const { topic, options = [] } = driver.getPrompt();
      const preferred = topic === 'roam' ? [i % 5 ? 'forward' : 'step-left'] : ['ignore', 'no'];
      const action = ['ready-made', ...preferred, 'attack'].find((name) => options.includes(name));
      for (const pending of presentation.enqueue(driver.applyAction(action), getView())) {
        const { event } = pending;
        const before = presentation.view.value;
        if (event.type === 'slain') expect(getEntityInPlayerSquare(before)).toEqual(event.entity);
        applyEvents([pending]);
        const after = presentation.view.value;
        const loss = before.hero.stats.strength - after.hero.stats.strength;
        if (event.type === 'struck') expect(loss).toBe(0);
        if (event.type === 'wounded' && event.damage > 0) expect(loss).toBeGreaterThan(0);
        if (event.type === 'slain')
          expect(getEntityInPlayerSquare(after)).not.toEqual(event.entity);
        if (event.type in counts) counts[event.type]++;
      }
    }
  }
  expect(Math.min(counts.wounded, counts.slain)).toBeGreaterThan(3);
});

const LEVEL = { width: 4, height: 4, isWrapping: true, getEntity: () => undefined };
const createView = (changes) => ({
  pose: { x: 0, y: 0, facing: 'north' },
  depth: 0,
  getLevel: () => LEVEL,
  ...changes,
});
const createPresentation = () =>
  new PresentationState(createView(), { applyEvent: (view) => view });
const STEP_WEST = { type: 'stepped', entity: PLAYER, heading: 'west' };
const FALL = { type: 'travelled', entity: PLAYER, destination: { x: 2, y: 2, depth: 1 } };

test('a step wraps at the edge, and travel changes the position only on arrival', () => {
  const presentation = createPresentation();
  const rulesView = createView({ pose: { x: 2, y: 2, facing: 'north' }, depth: 1 });
  const [step, fall] = presentation.enqueue([STEP_WEST, FALL], rulesView);
  step.apply();
  fall.apply();
  expect(presentation.view.value).toMatchObject({ pose: { x: 3, y: 0 }, depth: 0 });
  expect(presentation.isTravelPending.value).toBe(true);
  fall.arrive();
  expect(presentation.view.value).toMatchObject({ pose: { x: 2, y: 2 }, depth: 1 });
  expect(presentation.isTravelPending.value).toBe(false);
});

test('a change that no event reports waits for the events before it', () => {
  const presentation = createPresentation();
  const [step] = presentation.enqueue([STEP_WEST], createView({ turn: 1 }));
  presentation.enqueue([], createView({ turn: 2 }));
  expect([presentation.view.value.turn, presentation.rulesView.value.turn]).toEqual([undefined, 2]);
  step.apply();
  expect(presentation.view.value.turn).toBe(2);
});

test('a reset discards the pending events', () => {
  const presentation = createPresentation();
  const collected = { type: 'collected', entity: { id: 'gem' }, position: { x: 0, y: 0 } };
  const pendingEvents = presentation.enqueue([collected, FALL], createView({ depth: 1 }));
  presentation.reset(createView());
  expect(presentation.view.value.getLevel(0).getEntity(0, 0)).toBeUndefined();
  applyEvents(pendingEvents);
  expect(presentation.view.value.depth).toBe(0);
  expect(presentation.isTravelPending.value).toBe(false);
});
