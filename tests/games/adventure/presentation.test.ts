import { describe, expect, test } from 'vitest';
import { applyAdventureEdit, getAdventureResult } from '../../../src/games/adventure/create-run.ts';
import { isInterrupted } from '../../../src/games/adventure/interruptions.ts';
import {
  ADVENTURE_VIEW_REDUCER,
  presentAdventureEvent,
} from '../../../src/games/adventure/presentation.ts';
import { planTap } from '../../../src/games/adventure/ui/plan-tap.ts';
import { fromSave, toSave } from './codec/codec-fixture.ts';
import { startRoom } from './page-fixture.ts';
import { createRoomSource } from './room-source.ts';

const presentEvents = ({ events, view }) =>
  events.map((event) => presentAdventureEvent(event, view));

test('a gate that opens out of sight is animated and heard', () => {
  const presented = presentEvents(startRoom(['@L#GE']).play('forward', 'use'));
  expect(presented.map(({ animation, sound }) => [animation.type, sound])).toEqual([
    ['switched', 'lever'],
    ['switched', 'gate-up'],
  ]);
});

test('an undo is presented as a jump', () => {
  expect(presentEvents(startRoom(['@.E']).play('forward', 'undo'))).toEqual([
    { animation: { type: 'jumped' }, sound: 'undo' },
  ]);
});

test('health changes when the blow lands on the player', () => {
  const { events, previousView } = startRoom(['@oE']).play('forward');
  const healths = events.map(
    (event) => ADVENTURE_VIEW_REDUCER.applyEvent(previousView, event).health,
  );
  expect(healths).toEqual([10, 10, 10, 8]);
});

test('a note stays on screen for one more step', () => {
  const game = startRoom(['@n..E'], { n: { kind: 'note', text: 'Mind the gap.' } });
  const texts = [1, 2, 3].map(() => game.play('forward').view.inscription?.text);
  expect(texts).toEqual(['Mind the gap.', 'Mind the gap.', undefined]);
});

test('undoing and collecting again does not raise the tally', () => {
  const game = startRoom(['@$E']).play('forward', 'undo');
  expect(game.view).toMatchObject({ treasureCount: 0, collectedCount: 1 });
  expect(game.play('forward').view).toMatchObject({ treasureCount: 1, collectedCount: 1 });
});

test('undoing a win resumes the run, and the next win has its own turn count', () => {
  const game = startRoom(['@E']).play('wait', 'forward');
  const getMetrics = () => getAdventureResult(game.driver.run.value).metrics;
  expect(getMetrics()).toEqual({ turns: 2 });
  game.play('undo', 'undo');
  expect(getMetrics()).toEqual({});
  game.play('forward');
  expect(getMetrics()).toEqual({ turns: 1 });
});

test('a hint unranks a run, through an undo and a save, until a reset', async () => {
  const game = startRoom(['@.E']).play('forward');
  const getRun = () => game.driver.run.value;
  expect(getAdventureResult(await fromSave(toSave(getRun()))).isRanked).toBe(true);
  game.driver.recordHint();
  game.play('undo', 'forward', 'forward');
  expect(getAdventureResult(await fromSave(toSave(getRun())))).toMatchObject({
    metrics: { turns: 2 },
    isRanked: false,
  });
  game.driver.reset();
  expect(getAdventureResult(getRun()).isRanked).toBe(true);
});

describe('a held key or a route', () => {
  test('stops once, when a monster wakes', () => {
    const game = startRoom(['@......oE']);
    const results = [1, 2, 3].map(() => {
      const { events, previousView, view } = game.play('forward');
      return isInterrupted(events, previousView, view);
    });
    expect(results).toEqual([false, true, false]);
  });

  test.each([
    [['@.E'], undefined],
    [['@DE'], undefined],
    [['@B.E'], { damage: 0 }],
    [['@oE'], { damage: 0 }],
    [['@.oE'], { damage: 2 }],
  ])('in %o has the stop reason %o', (rows, reason) => {
    expect(startRoom(rows).driver.findStopReason('forward')).toEqual(reason);
  });
});

describe('a tap', () => {
  const { view } = startRoom(['.....#.', '@.^.O#E']);
  test.each([
    [{ x: 0, y: 0 }, { command: 'wait' }],
    [{ x: 1, y: 0 }, { command: 'east' }],
    [{ x: 3, y: 0 }, { moves: ['north', 'east', 'east', 'east', 'south'] }],
    [
      { x: 6, y: 0 },
      { moves: [], notice: { text: 'You have not explored there' } },
    ],
  ])('on %o plans %o', (square, plan) => {
    expect(planTap(view, square)).toMatchObject(plan);
  });
});

describe('an edit of the file', () => {
  const getRun = () => startRoom(['@....E']).play('forward', 'forward', 'forward').driver.run.value;

  test('keeps every move that still applies, and unranks the run', () => {
    const { run, isReplacement } = applyAdventureEdit(getRun(), createRoomSource(['@.$..E']));
    expect(run).toMatchObject({ peakTreasureCount: 1, stats: { isRanked: false } });
    expect([run.moves.length, run.state.history.length, isReplacement]).toEqual([3, 3, true]);
  });

  test('stops before the first move that leads elsewhere', () => {
    const edited = applyAdventureEdit(getRun(), createRoomSource(['@.D..E']));
    expect([edited.run.moves, edited.run.state.history.length]).toEqual([['forward'], 1]);
    expect(edited.isReplacement).toBe(false);
    expect(edited.notes[0]).toContain('back by 2 moves');
  });

  test('is ignored if the text is the same, and is an error if it is invalid', () => {
    const run = getRun();
    expect(applyAdventureEdit(run, run.setup.source)).toBeUndefined();
    expect(() => applyAdventureEdit(run, createRoomSource(['@..']))).toThrow('room.yaml, line 1');
  });
});
