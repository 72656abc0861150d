import { expect, test } from 'vitest';
import { createWallGrid, Terrain } from '../../../../src/core/grid/grid.ts';
import { createAdventureEntity } from '../../../../src/core/world/create-adventure-entity.ts';
import { createModel } from '../../../../src/games/adventure/rules/create-model.ts';
import {
  type SolveOptions,
  solveAdventure,
} from '../../../../src/games/adventure/rules/solver/solve-adventure.ts';
import { type PictureOptions, parsePicture } from '../rules/picture.ts';
import { playMoves } from './solver-fixture.ts';

function solvePicture(picture: string, options: PictureOptions & SolveOptions = {}) {
  const model = createModel(parsePicture(picture, options));
  const solution = solveAdventure(model, options);
  return { ...solution, view: playMoves(model, solution.moves).view };
}

const BLOCK_ROOM = `
  >....#.
  .B...HX
  ..._.#.`;

test('finds the shortest solution of a small room, the same each time', () => {
  const solution = solvePicture(BLOCK_ROOM);
  expect(solution.view).toMatchObject({ outcome: 'won', turnCount: 9 });
  expect(solution.turnCount).toBe(9);
  expect(solvePicture(BLOCK_ROOM).moves).toEqual(solution.moves);
});

test('is undecided when its budget ends', () => {
  expect(solvePicture(BLOCK_ROOM, { maxStates: 10 })).toMatchObject({
    status: 'undecided',
    moves: [],
  });
});

test('a full clear collects the treasure before the exit', () => {
  expect(solvePicture('$.>.X').view).toMatchObject({ outcome: 'won', collectedCount: 0 });
  expect(solvePicture('$.>.X', { isFullClear: true }).view).toMatchObject({
    outcome: 'won',
    collectedCount: 1,
  });
  expect(solvePicture('>.X$', { isFullClear: true }).status).toBe('unsolvable');
});

test('without an exit, the treasure is the goal', () => {
  expect(solvePicture('$>.$').view).toMatchObject({ outcome: 'won', turnCount: 4 });
});

test('keeps a gargoyle in sight to gain time for the doors', () => {
  const { view, moves } = solvePicture('y>....++X', { health: 1 });
  expect(view.outcome).toBe('won');
  expect(moves).toContain('back');
});

test('turns the shield toward darts from behind', () => {
  const options = { health: 1, legend: { '}': { period: 2 } } };
  expect(solvePicture('}>....X', options).status).toBe('unsolvable');
  const { view, moves } = solvePicture('}>....X', { ...options, items: ['shield'] });
  expect(view.outcome).toBe('won');
  expect(moves).toContain('back');
});

test('proves at once that one stone cannot hold down two plates', () => {
  const picture = `
    _......#.
    ...>...HX
    _......#.`;
  expect(solvePicture(picture, { items: ['stone', 'stone'] }).view.outcome).toBe('won');
  const { status, states } = solvePicture(picture, { items: ['stone'] });
  expect(status).toBe('unsolvable');
  expect(states).toBeLessThan(100);
});

function createHall(side: number, isExitOpen: boolean) {
  const grid = createWallGrid(side, side);
  grid.cells.fill(Terrain.Floor);
  const corner = { x: side - 1, y: side - 1 };
  const entities = [
    createAdventureEntity({ kind: 'start' }, 'start', { x: 0, y: 0 }),
    createAdventureEntity({ kind: 'exit' }, 'exit', corner),
    ...(isExitOpen ? [] : [createAdventureEntity({ kind: 'gate' }, 'gate', corner)]),
  ];
  return createModel({
    kind: 'adventure',
    title: '',
    hero: { health: 10, items: ['stone'] },
    levels: [{ name: '', grid, entities }],
  });
}

test('crosses a hall that is too large for the relaxation, or stops at its budget', () => {
  const options = { maxStates: 20_000, shouldShorten: false };
  expect(solveAdventure(createHall(200, true), options)).toMatchObject({
    status: 'solved',
    turnCount: 398,
  });
  const { status, states } = solveAdventure(createHall(200, false), options);
  expect(status).toBe('undecided');
  expect(states).toBeLessThan(20_100);
});
