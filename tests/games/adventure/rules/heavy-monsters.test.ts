import { describe, expect, test } from 'vitest';
import { createModel } from '../../../../src/games/adventure/rules/create-model.ts';
import { solveAdventure } from '../../../../src/games/adventure/rules/solver/solve-adventure.ts';
import { parsePicture } from './picture.ts';
import { startGame } from './picture-game.ts';

describe.each([
  ['ogre', 'O', 6, 3],
  ['minotaur', 'M', 6, 3],
  ['chimera', 'c', 4, 3],
  ['dragon', 'D', 6, 4],
])('the %s', (species, symbol, damage, counterDamage) => {
  test('announces, strikes and rests', () => {
    const game = startGame(`>${symbol}`);
    const turns = [1, 2, 3].map(() => [
      game.play('wait').getCreature(species).status,
      game.view.health,
    ]);
    expect(turns).toEqual([
      ['winding-up', 10],
      ['resting', 10 - damage],
      ['awake', 10 - damage],
    ]);
  });

  test('counters a blow, as the view foretells', () => {
    const game = startGame(`>${symbol}`);
    expect(game.view.actionDamage).toEqual({ wait: 0, use: counterDamage });
    game.expectAfter('use', `>${symbol}`, 10 - counterDamage);
  });
});

describe('a duel with the sword in an open room', () => {
  function solveDuel(symbol: string, health: number) {
    const room = `
      .....
      .....
      >.${symbol}..
      .....
      .....`;
    const legend = { [symbol]: { holds: ['treasure'] } };
    return solveAdventure(createModel(parsePicture(room, { legend, health }))).status;
  }

  test.each([...'kowgt'])('cannot be won unhurt against %s', (symbol) => {
    expect(solveDuel(symbol, 1)).toBe('unsolvable');
  });

  test.each([...'bROMcD'])('cannot be won with the default health against %s', (symbol) => {
    expect(solveDuel(symbol, 10)).toBe('unsolvable');
  });

  test('costs 2 health against an orc', () => {
    expect(solveDuel('o', 3)).toBe('solved');
  });
});

describe('an ogre', () => {
  test('steps every other turn', () => {
    startGame('>...O').expectAfter('wait*2', '>..O.').expectAfter('wait', '>.O..');
  });

  test('smashes the announced square, whatever is there', () => {
    startGame('.>O').play('wait').expectMarkers('.6.').expectAfter('back', '>.O', 10);
  });

  test('smashes a monster or a cracked wall in its way', () => {
    startGame('>HoO').expectAfter('wait*2', '>H.O');
    startGame('>.%O', { legend: { O: { awake: true } } }).expectAfter('wait*2', '>..O');
  });

  test('wakes monsters by its smash', () => {
    expect(startGame('o#>O').play('wait*2').getCreature('orc').status).toBe('awake');
  });
});

describe('a minotaur', () => {
  const ROOM = `
    ##.###
    1.>..M`;

  test('marks its whole line, and charges along it', () => {
    startGame(ROOM, { legend: { 1: '.' } })
      .play('wait')
      .expectMarkers(`
      ......
      x666x.`)
      .expectAfter(
        'step-left',
        `
      ##>###
      M.....`,
        10,
      );
  });

  test.each([
    ['falls into a pit', '0', '0.....'],
    ['breaks a cracked wall', '%', '.M....'],
    ['is stopped by a gate', 'H', 'HM....'],
    ['is stopped by a block that cannot move', 'B', 'BM....'],
  ])('%s', (_, symbol, row) => {
    startGame(ROOM, { legend: { 1: symbol } }).expectAfter('wait step-left', `##>###\n${row}`);
  });

  test('hurts a monster in its way', () => {
    startGame('>Ho..M').expectAfter('wait*2', '>H.M..');
  });

  test('shoves a block one square', () => {
    startGame('H>_B.M').expectAfter('wait*2', 'h>B.M.', 10);
  });

  test('presses a button on the wall that it hits', () => {
    startGame(
      `
      H#.###
      u.>..M`,
      { legend: { u: { side: 'west' } } },
    ).expectAfter(
      'wait step-left',
      `
      h#>###
      M.....`,
    );
  });

  test('ends its charge at a teleporter’s destination', () => {
    startGame('>.*.@M').expectAfter('wait*2', '>.M.@.', 10);
  });
});

describe('a chimera', () => {
  test('sweeps its front and both sides', () => {
    const game = startGame(`
      .b.
      >c.
      ...`).play('wait');
    game.expectMarkers(`
      .x.
      4..
      .x.`);
    expect(game.play('wait').getCreature('bear').health).toBe(6);
  });

  test('does not counter a blow from behind', () => {
    startGame('>c', { legend: { c: { facing: 'east' } } }).expectAfter('use', '>c', 10);
  });
});

describe('a dragon', () => {
  test('breathes on a cone 1, 3, 5 and 5 squares wide', () => {
    startGame(`
      ......
      ......
      ......
      D...<.
      ......
      ......
      ......`)
      .play('wait')
      .expectMarkers(`
      ......
      ...xx.
      ..xx6.
      .xx66.
      ..xx6.
      ...xx.
      ......`);
  });

  test('is stopped by a block', () => {
    startGame('D.B<').expectAfter('wait*2', 'D.B<', 10);
  });

  test('lights braziers and burns monsters', () => {
    startGame('DYt<H').expectAfter('wait*2', 'DF.<h', 1);
  });
});
