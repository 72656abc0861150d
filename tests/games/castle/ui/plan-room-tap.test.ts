import { expect, test } from 'vitest';
import { ENTRANCE, RoomKnowledge, toRoomIndex } from '../../../../src/games/castle/rules/rooms.ts';
import { planRoomTap } from '../../../../src/games/castle/ui/plan-room-tap.ts';
import { createCastleFixture, POSITIONS } from '../castle-fixture.ts';

/** Creates a view in which only the hero's room and the room east of it are known. */
function createView(east, hero = {}) {
  const game = createCastleFixture({ east, hero });
  game.state.knowledge[toRoomIndex(POSITIONS.east)] = RoomKnowledge.Exact;
  return game.getView();
}

test('a route passes a known, harmless room, and may end in an unknown one', () => {
  expect(planRoomTap(createView('pool'), 'roam', POSITIONS.farEast)).toEqual({
    moves: ['east', 'east'],
  });
});

test.each(['orc', 'vendor', 'warp', 'sinkhole'])('no route passes through: %s', (east) => {
  expect(planRoomTap(createView(east), 'roam', POSITIONS.east).moves).toEqual(['east']);
  expect(planRoomTap(createView(east), 'roam', POSITIONS.farEast)).toMatchObject({
    moves: [],
    notice: { text: 'You know no safe way there' },
  });
});

test('no route leaves by the entrance', () => {
  const view = createCastleFixture({ state: { roomIndex: toRoomIndex(ENTRANCE) } }).getView();
  expect(planRoomTap(view, 'roam', { ...ENTRANCE, y: 0 }).moves).toEqual([]);
});

test.each([
  ['roam', POSITIONS.belowEast, 'You are on level 4', 'Row 5, column 5, level 5: unknown.'],
  ['fight', POSITIONS.east, 'Answer the question first', 'Row 5, column 5, level 4: a pool.'],
  ['over', POSITIONS.east, 'The game is over', 'Row 5, column 5, level 4: a pool.'],
] as const)('a disabled room gives the reason at the %s prompt', (topic, room, text, detail) => {
  expect(planRoomTap(createView('pool'), topic, room)).toMatchObject({
    moves: [],
    notice: { text, details: [detail] },
  });
});

test('every room gives a blind player the same response', () => {
  const view = createView('pool', { ailments: ['blindness'] });
  for (const room of Object.values(POSITIONS))
    expect(planRoomTap(view, 'roam', room)).toEqual({
      moves: [],
      notice: { kind: 'info', text: 'You cannot find a route while blind', details: [] },
    });
});
