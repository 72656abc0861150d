import { describe, expect, test } from 'vitest';
import { isActionAllowed } from '../../../../src/core/engine/driver.ts';
import { MOVES } from '../../../../src/core/engine/moves.ts';
import { PLAYER } from '../../../../src/core/world/entity.ts';
import { ENTRANCE, toRoomIndex } from '../../../../src/games/castle/rules/rooms.ts';
import {
  createCastleFixture,
  createRange,
  createUniformOdds,
  expectOdds,
  findEvent,
  listEventTypes,
  POSITIONS,
} from '../castle-fixture.ts';

describe('walking', () => {
  test('a compass move turns and steps; other moves are relative to the facing', () => {
    const game = createCastleFixture();
    expect(game.applyActions('east')).toEqual([
      { type: 'turned', entity: PLAYER, quarterTurns: -1 },
      { type: 'stepped', entity: PLAYER, from: { x: 3, y: 3, depth: 3 }, heading: 'east' },
      { type: 'entered', position: POSITIONS.east, content: 'empty' },
    ]);
    game.applyActions('back', 'step-left');
    expect(game.getView()).toMatchObject({ pose: { x: 3, y: 4, facing: 'east' }, turn: 5 });
  });

  test.each(['north', 'south', 'east', 'west'])(
    'eight steps %s wrap to the starting room',
    (direction) => {
      const game = createCastleFixture();
      game.applyActions(...new Array(8).fill(direction));
      expect(game.getPosition()).toEqual(POSITIONS.here);
    },
  );

  test('turning, cancelling and declining take no turn', () => {
    const game = createCastleFixture({
      hero: { hasLamp: true, artefact: 'runestaff' },
      state: { roomIndex: toRoomIndex(ENTRANCE) },
    });
    const initialRandom = structuredClone(game.state.random);
    game.applyActions('turn-left', 'turn-right', 'lamp', 'cancel', 'teleport', 'cancel');
    game.applyActions('abandon', 'no', 'north', 'no');
    expect(game.state).toMatchObject({ turn: 2, random: initialRandom, prompt: { topic: 'roam' } });
    expect(game.getPosition()).toEqual(ENTRANCE);
  });

  test.each([
    ['stairs-up', 'up'],
    ['stairs-down', 'down'],
    ['pool', 'drink'],
    ['chest', 'open'],
    ['book', 'open'],
    ['crystal-orb', 'gaze'],
  ] as const)('%s offers %s and no other command', (here, action) => {
    const game = createCastleFixture({ here });
    expect(game.getOptions()).toEqual([...MOVES, action, 'abandon']);
    expect(game.getView().roomAction).toBe(action);
  });

  test('stairs lead one level', () => {
    const game = createCastleFixture({ east: 'stairs-down', belowEast: 'stairs-up' });
    expect(game.applyActions('east', 'down')).toContainEqual({
      type: 'travelled',
      entity: PLAYER,
      method: 'descended',
      destination: POSITIONS.belowEast,
    });
    expect(game.applyActions('up')).toContainEqual({
      type: 'travelled',
      entity: PLAYER,
      method: 'climbed',
      destination: POSITIONS.east,
    });
  });
});

describe('entering a room', () => {
  test.each([
    ['gold', 10],
    ['flares', 5],
  ] as const)('a pile of %s holds 1 to %i, and is gone once taken', (east, maxAmount) => {
    expectOdds(createUniformOdds(createRange(1, maxAmount)), (seed) => {
      const game = createCastleFixture({ seed, east });
      game.applyActions('east', 'west', 'east');
      return game.getView().hero[east];
    });
  });

  test('a treasure is taken and counted', () => {
    const game = createCastleFixture({ east: 'palantir', farEast: 'ruby-red' });
    expect(game.applyActions('east', 'east')).toContainEqual({
      type: 'collected',
      entity: { id: 'palantir@4,3,3', kind: 'palantir' },
      position: { x: 4, y: 3 },
    });
    expect(game.getView()).toMatchObject({
      hero: { relics: ['ruby-red', 'palantir'] },
      collectedCount: 2,
      totalCount: 8,
      roomContent: 'empty',
    });
  });

  test('a sinkhole is not consumed, and the fall and its effects take one turn', () => {
    const game = createCastleFixture({ east: 'sinkhole', belowEast: 'silmaril' });
    expect(listEventTypes(game.applyActions('east')).join(' ')).toBe(
      'turned stepped entered travelled entered collected',
    );
    expect(game.getView()).toMatchObject({ depth: 4, turn: 3, hero: { stats: { strength: 18 } } });
    expect(game.getView().getLevel(3).getEntity(4, 3)?.kind).toBe('sinkhole');
  });

  test('a sinkhole on level 8 leads to level 1', () => {
    const game = createCastleFixture({
      state: { roomIndex: toRoomIndex({ x: 0, y: 0, depth: 7 }) },
    });
    game.state.rooms[toRoomIndex({ x: 1, y: 0, depth: 7 })] = 'sinkhole';
    game.applyActions('east');
    expect(game.getPosition()).toEqual({ x: 1, y: 0, depth: 0 });
  });

  test.each(['x', 'y', 'depth'] as const)('a warp leads to any %s', (axis) => {
    expectOdds(
      createUniformOdds(createRange(0, 7)),
      (seed) =>
        findEvent(createCastleFixture({ seed, east: 'warp' }).applyActions('east'), 'travelled')
          .destination[axis],
    );
  });
});

describe('the Orb of Zot', () => {
  const hidden = { orb: 'east' } as const;
  const hero = { artefact: 'runestaff' } as const;

  test('its warp pushes a walking hero one room further, and that room triggers', () => {
    const game = createCastleFixture({ hidden, hero, east: 'warp', farEast: 'orc' });
    expect(listEventTypes(game.applyActions('east')).join(' ')).toBe(
      'turned stepped entered stepped entered fight-began',
    );
    expect(game.getPosition()).toEqual(POSITIONS.farEast);
    expect(game.getView().getLevel(3).getEntity(4, 3)?.kind).toBe('warp');
  });

  test('a direct teleport wins it, at the cost of the Runestaff', () => {
    const game = createCastleFixture({ hidden, hero, east: 'warp' });
    expect(findEvent(game.applyActions('teleport', POSITIONS.east), 'collected').entity.kind).toBe(
      'orb-of-zot',
    );
    expect(game.getView()).toMatchObject({
      hero: { artefact: 'orb-of-zot' },
      roomContent: 'empty',
      collectedCount: 0,
    });
    expect(game.getOptions()).not.toContain('teleport');
  });

  test('a hero who teleports and falls into it is pushed in the direction of the latest step', () => {
    const game = createCastleFixture({
      hidden: { orb: 'belowEast' },
      hero,
      east: 'sinkhole',
      belowEast: 'warp',
    });
    game.applyActions('north', 'turn-left', 'teleport', POSITIONS.east);
    expect(game.getPosition()).toEqual({ x: 4, y: 4, depth: 4 });
    expect(game.getView().hero.artefact).toBe('runestaff');
  });

  test('a hero who retreats into it is pushed in the direction of the retreat', () => {
    const game = createCastleFixture({ hidden: { orb: 'farEast' }, east: 'orc', farEast: 'warp' });
    game.applyActions('north', 'east', 'south', 'retreat', 'east');
    expect(game.getPosition()).toEqual({ x: 6, y: 3, depth: 3 });
  });

  test('a teleport elsewhere triggers the room, and must stay within the castle', () => {
    const game = createCastleFixture({ hero, away: 'troll' });
    game.applyActions('teleport');
    expect(isActionAllowed(game.state.prompt, { x: 8, y: 0, depth: 0 })).toBe(false);
    expect(isActionAllowed(game.state.prompt, 'north')).toBe(false);
    game.applyActions(POSITIONS.away);
    expect(game.getView().enemy?.kind).toBe('troll');
  });
});

test.each([
  ['orb-of-zot', ['north'], 'won'],
  ['orb-of-zot', ['back'], 'won'],
  ['runestaff', ['north', 'yes'], 'left'],
  ['orb-of-zot', ['abandon', 'yes'], 'abandoned'],
] as const)('at the entrance with the %s, %j ends the game as %s', (artefact, actions, outcome) => {
  const game = createCastleFixture({
    hero: { artefact },
    state: { roomIndex: toRoomIndex(ENTRANCE) },
  });
  expect(game.applyActions(...actions).at(-1)).toEqual({ type: 'ended', ending: { outcome } });
  expect(game.state).toMatchObject({ turn: 2, prompt: { kind: 'over' } });
});
