import { describe, expect, test } from 'vitest';
import { startGame } from './picture-game.ts';

describe('moves', () => {
  test('are relative to the facing, or turn to a compass direction', () => {
    startGame('.^..')
      .expectAfter('step-right', '..^.')
      .expectAfter('step-left*2', '^...')
      .expectAfter('east forward', '..>.')
      .expectAfter('back turn-left', '.^..')
      .expectAfter('turn-right*2', '.v..')
      .expectAfter('west', '<...');
  });

  test.each([
    ['step', '>.', 'forward'],
    ['push', '>B.', 'forward'],
    ['attack', '>o', 'forward'],
    ['use', '>+', 'use'],
    ['throw', '>.', 'throw-stone'],
    ['wait', '>', 'wait'],
  ])('a %s takes a turn', (_, picture, move) => {
    expect(startGame(picture, { items: ['stone'] }).play(move).view.turnCount).toBe(1);
  });

  test('turning, bumping a wall and a refused action are free', () => {
    const game = startGame('>..o').expectAfter('back north turn-right use throw-stone', '>..o');
    expect(game.view.turnCount).toBe(0);
    expect(game.getEvents('bumped')).toHaveLength(2);
  });

  test.each(['^o', '<o', 'vo'])('a step from %s into a monster attacks it', (picture) => {
    const move = { '^': 'step-right', '<': 'back', v: 'step-left' }[picture[0]];
    expect(startGame(picture).expectAfter(move, '>o', 8).getCreature('orc').health).toBe(2);
  });

  test.each(['^B.', '^+.', '^Y.', '^C.', '^y.'])(
    'a sidestep in %s pushes and uses nothing',
    (picture) => {
      expect(startGame(picture).expectAfter('step-right', picture).view.turnCount).toBe(0);
    },
  );

  test('`use` reaches a switch on any wall of the square, with no refusal for what is in front', () => {
    const game = startGame('1H', { legend: { 1: '>l' } }).expectAfter('use', '>h');
    expect(game.getEvents('refused')).toEqual([]);
  });
});

describe('a turn', () => {
  test('settles mechanisms before the monsters act', () => {
    startGame('>_.Ho').expectAfter('wait', '>_.Ho').expectAfter('forward', '.>.o.');
  });

  test('moves monsters in the order of the file', () => {
    startGame('>..ot').expectAfter('wait', '>.ot.');
    startGame('to..<').expectAfter('wait', 't.o.<');
  });

  test('wakes a monster in sight within 5 steps, which acts in the next turn', () => {
    const game = startGame('>......o').expectAfter('forward', '.>.....o');
    expect(game.getCreature('orc').status).toBe('asleep');
    expect(game.expectAfter('forward', '..>....o').getEvents('woke')).toHaveLength(1);
    game.expectAfter('wait', '..>...o.');
  });

  test.each(['#', '+', 'S', '%'])('wakes no monster behind %s', (symbol) => {
    expect(startGame(`>${symbol}o`).play('wait').getCreature('orc').status).toBe('asleep');
  });

  test('moves only the monsters on the player’s floor', () => {
    startGame('o..>Z | ....Z').expectAfter('forward wait*2', 'o...Z | ....<');
  });
});

describe('the end', () => {
  test('an exit wins before the monsters act', () => {
    const game = startGame('w>X').expectAfter('forward', 'w.>', 10);
    expect(game.view.outcome).toBe('won');
    expect(game.getEvents('cleared')).toHaveLength(1);
    expect(game.rules.getPrompt(game.state)).toEqual({ kind: 'choose', options: ['undo'] });
  });

  test('a dart that the winning step sets off does not hurt', () => {
    const legend = { 1: '>_', _: { targets: '}' }, '}': { inverted: true } };
    expect(startGame('}1X', { legend, health: 1 }).play('forward').view.outcome).toBe('won');
  });

  test('all the treasure wins only without an exit', () => {
    const game = startGame('>$C').play('forward');
    expect(game.view).toMatchObject({ outcome: 'playing', collectedCount: 1, totalCount: 2 });
    expect(game.play('forward').view).toMatchObject({ outcome: 'won', belt: { sword: 1 } });
    expect(startGame('>$X').play('forward').view.outcome).toBe('playing');
  });

  test('death stops the turn', () => {
    const game = startGame('o>.o', { health: 2 }).expectAfter('wait', 'o>.o', 0);
    expect(game.view.outcome).toBe('dead');
  });
});

describe('undo', () => {
  test('reverts death', () => {
    expect(startGame('>o', { health: 2 }).expectAfter('wait undo', '>o', 2).view.outcome).toBe(
      'playing',
    );
  });

  test('skips the moves that changed nothing', () => {
    const game = startGame('>.')
      .expectAfter('forward*3 turn-left undo', '.>')
      .expectAfter('undo', '>.');
    expect(game.view.canUndo).toBe(false);
    expect(game.play('undo').events).toEqual([]);
  });

  test('keeps the explored map and the journal', () => {
    const { view } = startGame('>?+.').expectAfter('forward*2 undo*2', '>?+.');
    expect(view.journal).toEqual(['A note']);
    expect([view.getLevel(0).isKnown(3, 0), view.getLevel(0).isVisible(3, 0)]).toEqual([
      true,
      false,
    ]);
  });
});
