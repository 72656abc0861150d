import { expect, test } from 'vitest';
import { createDriver } from '../../../../src/core/engine/driver.ts';
import { MOVES } from '../../../../src/core/engine/moves.ts';
import { createCastleRules } from '../../../../src/games/castle/rules/castle-rules.ts';
import { ENTRANCE, toRoomIndex, toRoomPosition } from '../../../../src/games/castle/rules/rooms.ts';
import { getRoomKind, MAP_LEGEND } from '../../../../src/games/castle/text/map-legend.ts';
import { createCastleFixture, createRange } from '../castle-fixture.ts';

const formatLevel = (level) =>
  createRange(0, 7)
    .toReversed()
    .map((y) =>
      createRange(0, 7)
        .map((x) => MAP_LEGEND[getRoomKind(level, x, y)].symbol)
        .join(''),
    );

test('a flare reveals the 3x3 block around the hero, wrapping at the edges', () => {
  const game = createCastleFixture({
    hero: { flares: 1 },
    state: { roomIndex: toRoomIndex({ x: 0, y: 0, depth: 3 }) },
  });
  game.state.rooms[toRoomIndex({ x: 7, y: 7, depth: 3 })] = 'pool';
  game.applyActions('flare');
  expect(formatLevel(game.getView().getLevel(3))).toEqual([
    '--.....P',
    '........',
    '........',
    '........',
    '........',
    '........',
    '--.....-',
    '--.....-',
  ]);
  expect(game.getView().getLevel(3).getEntity(-1, -1)?.kind).toBe('pool');
  expect(game.getView().turn).toBe(3);
  expect(game.getOptions()).not.toContain('flare');
});

test('a flare reveals categories, the lamp reveals kinds, and neither reveals a secret', () => {
  const game = createCastleFixture({
    east: 'ogre',
    north: 'opal-eye',
    hidden: { runestaff: 'east' },
    hero: { flares: 2, hasLamp: true },
  });
  const getVisibleKinds = () => [
    game.getView().getLevel(3).getEntity(4, 3)?.kind,
    game.getView().getLevel(3).getEntity(3, 4)?.kind,
  ];
  expect(getVisibleKinds()).toEqual([undefined, undefined]);
  game.applyActions('flare');
  expect(getVisibleKinds()).toEqual(['monster', 'treasure']);
  game.applyActions('lamp', 'east', 'flare');
  expect(getVisibleKinds()).toEqual(['ogre', 'treasure']);
  game.applyActions('lamp', 'north');
  expect(getVisibleKinds()).toEqual(['ogre', 'opal-eye']);
  expect(game.getView().turn).toBe(6);
  expect(JSON.stringify([game.getView(), game.log])).not.toContain('runestaff');
});

test('a blind hero can use no light, and sees only the current room until cured', () => {
  const game = createCastleFixture({
    here: 'pool',
    east: 'crystal-orb',
    farEast: 'opal-eye',
    hero: { flares: 1, hasLamp: true, ailments: ['blindness'] },
  });
  game.applyActions('east', 'west', 'east');
  expect(game.getOptions()).toEqual([...MOVES, 'abandon']);
  expect(formatLevel(game.getView().getLevel(3))[4]).toBe('....O...');
  game.applyActions('east');
  expect(formatLevel(game.getView().getLevel(3))[4]).toBe('...PO-..');
});

test('neither the view nor the prompt exposes enemy hit points', () => {
  const game = createCastleFixture({ east: 'troll' });
  game.applyActions('east', 'attack');
  const visible = JSON.stringify([game.getView(), game.state.prompt]);
  game.state.fight.hitPoints = 1;
  expect(JSON.stringify([game.getView(), game.state.prompt])).toBe(visible);
});

test('the view includes the secrets once the game is over', () => {
  const rules = createCastleRules({ seed: 9 });
  const game = createDriver(rules);
  game.applyAction('ready-made');
  expect(game.getView().secrets).toBeUndefined();
  game.applyAction('abandon');
  game.applyAction('yes');
  const { orb, runestaff } = rules.createInitialState().secrets;
  expect(game.getView().secrets).toMatchObject({
    orb: toRoomPosition(orb),
    runestaff: toRoomPosition(runestaff),
  });
});

test('a revealed castle shows every room and secret from the start', () => {
  const rules = createCastleRules({ seed: 9, isRevealed: true });
  const state = rules.createInitialState();
  const view = rules.getView(state);
  const visible = createRange(0, 511)
    .map(toRoomPosition)
    .map(({ x, y, depth }) => view.getLevel(depth).getEntity(x, y)?.kind ?? 'empty');
  expect(visible).toEqual(state.rooms);
  expect(view.secrets?.curses.leech).toEqual(toRoomPosition(state.secrets.curses.leech));
  expect(state).toEqual(createCastleRules({ seed: 9 }).createInitialState());
});

test('a reset restores the initial state of the same castle', () => {
  const game = createDriver(createCastleRules({ seed: 3 }));
  const playActions = () =>
    ['ready-made', 'south', 'east', 'attack', 'attack'].flatMap(game.applyAction);
  const expected = playActions();
  game.reset();
  expect(game.getView()).toMatchObject({ turn: 1, pose: { x: ENTRANCE.x, y: ENTRANCE.y } });
  expect(playActions()).toEqual(expected);
});
