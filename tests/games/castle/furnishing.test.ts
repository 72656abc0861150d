import { expect, test } from 'vitest';
import { addFurnishings } from '../../../src/games/castle/furnishing.ts';
import {
  createCastleLayout,
  createCastleRules,
} from '../../../src/games/castle/rules/castle-rules.ts';
import { RoomKnowledge, toRoomPosition } from '../../../src/games/castle/rules/rooms.ts';
import { addHeldWeapon, CASTLE_VIEW_REDUCER } from '../../../src/games/castle/view-reducer.ts';

function createCastleFixture(seed = 1) {
  const setup = { seed, layout: createCastleLayout(seed, 97) };
  const rules = createCastleRules(setup);
  const state = rules.createInitialState();
  function getFurnishing(roomIndex) {
    const { x, y, depth } = toRoomPosition(roomIndex);
    return addFurnishings(rules.getView(state).getLevel(depth), depth, setup).getFurnishing(x, y);
  }
  return { rules, state, getFurnishing };
}

test.each([
  ['dragon', 'None', undefined],
  ['dragon', 'Category', 'monster'],
  ['dragon', 'Exact', 'dragon'],
  ['palantir', 'Category', 'treasure'],
  ['palantir', 'Exact', 'treasure'],
  ['book', 'Category', 'book'],
])('a room of %s, with knowledge %s, is furnished for %s', (content, knowledge, expected) => {
  const { state, getFurnishing } = createCastleFixture();
  state.knowledge.fill(RoomKnowledge[knowledge]);
  expect(getFurnishing(state.rooms.indexOf(content))?.content).toBe(expected);
});

test('a furnishing outlasts what the room held, and does not depend on the secrets', () => {
  const { state, getFurnishing } = createCastleFixture();
  state.knowledge.fill(RoomKnowledge.Exact);
  const listFurnishings = () => state.rooms.map((_, roomIndex) => getFurnishing(roomIndex));
  const expected = listFurnishings();
  Object.assign(state.secrets, createCastleLayout(2, 97).secrets);
  state.rooms.fill('empty');
  expect(listFurnishings()).toEqual(expected);
});

test('each room of each castle has its own seed', () => {
  const seeds = [1, 2].flatMap((seed) => {
    const { state, getFurnishing } = createCastleFixture(seed);
    state.knowledge.fill(RoomKnowledge.Exact);
    return state.rooms.map((_, roomIndex) => getFurnishing(roomIndex).seed);
  });
  expect(new Set(seeds).size).toBe(seeds.length);
});

test('the held weapon changes with the event that breaks it, or that sticks a book to it', () => {
  const { rules, state } = createCastleFixture();
  state.hero.weapon = 'mace';
  const view = { ...addHeldWeapon(rules.getView(state)), log: [] };
  const getWeaponAfter = (event) => CASTLE_VIEW_REDUCER.applyEvent(view, event).weapon;
  expect(view.weapon).toBe('mace');
  expect(getWeaponAfter({ type: 'weapon-broke', weapon: 'mace' })).toBe('fist');
  expect(getWeaponAfter({ type: 'read', page: { kind: 'glue' } })).toBe('book');
});
