import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { applyEvent } from '../../../src/games/castle/apply-event.ts';
import { undoCreationStep } from '../../../src/games/castle/rules/undo-creation.ts';
import type { CastleView } from '../../../src/games/castle/rules/view.ts';
import { playCastle } from '../../bots/castle-play.ts';
import { createRandomBot } from '../../bots/castle-random.ts';
import { createSolverBot } from '../../bots/castle-solver.ts';
import {
  createCastleFixture,
  createNewGameFixture,
  createRange,
  createStats,
  findEvent,
  findMatchingGame,
  listEventTypes,
} from './castle-fixture.ts';

/** Returns the fields that `applyEvent` maintains. */
function pickEventFields(view: CastleView) {
  const { hero, isBlind, collectedCount, roomContent, enemy, areVendorsHostile, ending } = view;
  return { hero, isBlind, collectedCount, roomContent, enemy, areVendorsHostile, ending };
}

function assertEventsReach(previousView: CastleView, events, view: CastleView) {
  deepStrictEqual(pickEventFields(events.reduce(applyEvent, previousView)), pickEventFields(view));
}

test('in full games, the events of each action transform the previous view into the next', () => {
  const eventTypes = new Set<string>();
  for (const seed of createRange(0, 199)) {
    const bot = seed < 3 ? createSolverBot() : createRandomBot(seed);
    let previousView: CastleView | undefined;
    playCastle({ seed }, (prompt, view, events) => {
      // The steps of hero creation before the outfitter emit no event.
      if (previousView && events.length > 0) assertEventsReach(previousView, events, view);
      for (const { type } of events) eventTypes.add(type);
      previousView = view;
      return bot(prompt, view, events);
    });
  }
  const rareTypes = 'armour-broke cursed leeched sold species-changed sex-changed';
  expect([...eventTypes]).toEqual(expect.arrayContaining(rareTypes.split(' ')));
});

const ARMOUR = { kind: 'leather', durability: 0 };

test.each([
  ['weapon-broke', { east: 'dragon' }, ['east', 'attack']],
  ['web-broke', { east: 'dragon' }, ['east', 'cast', 'web', 'attack']],
  ['bribed', { east: 'orc', hero: { relics: ['palantir'] } }, ['east', 'bribe', 'yes']],
  ['cured', { east: 'opal-eye', hero: { ailments: ['blindness'] } }, ['east']],
  ['vendor-looted', { east: 'vendor' }, ['east', 'attack', 'cast', 'deathspell']],
  ['ended', { east: 'dragon', hero: { stats: createStats(1, 8, 1), armour: ARMOUR } }, ['east']],
])('a sequence with %s transforms the previous view into the next', (type, options, actions) => {
  const { game, events } = findMatchingGame(options, actions, (candidateEvents) =>
    findEvent(candidateEvents, type),
  );
  assertEventsReach(createCastleFixture(options).getView(), events, game.getView());
});

test.each([[['plate']], [['nothing', 'mace']], [['nothing', 'nothing', 'lamp']]])(
  'undoing the purchase %j refunds and unequips the item',
  (purchases) => {
    const game = createNewGameFixture();
    game.applyActions('custom', 'dwarf', 'male', 8, ...purchases);
    const previousView = game.getView();
    assertEventsReach(previousView, undoCreationStep(game.state), game.getView());
  },
);

test('strength falls at the wounded event, and the previous view is not mutated', () => {
  const game = createCastleFixture({ east: 'troll', hero: { stats: createStats(18, 8, 1) } });
  const views = [game.getView()];
  const events = game.applyActions('east');
  for (const event of events) views.push(applyEvent(views.at(-1), event));
  expect(listEventTypes(events).slice(-2)).toEqual(['struck', 'wounded']);
  expect(views.map(({ hero }) => hero.stats.strength)).toEqual([18, 18, 18, 18, 18, 18, 14]);
  expect(views.at(-2)).toBe(views.at(-3));
});

test.each([
  ['troll', ['attack']],
  ['chest', ['open']],
  ['book', ['open']],
  ['pool', ['drink']],
  ['crystal-orb', ['gaze']],
])('an event about a %s has the entity that the view shows', (east, actions) => {
  const game = createCastleFixture({ east });
  game.applyActions('east');
  const entity = game.getView().getLevel(3).getEntity(4, 3);
  expect(game.applyActions(...actions)[0].entity).toEqual(entity);
});
