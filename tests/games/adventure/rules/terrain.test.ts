import { describe, expect, test } from 'vitest';
import { parseAdventure } from '../../../../src/formats/adventure/parse-adventure.ts';
import { createModel } from '../../../../src/games/adventure/rules/create-model.ts';
import { getAdventureSound } from '../../../../src/games/adventure/sounds.ts';
import { describeEvents } from '../../../../src/games/adventure/text/describe-events.ts';
import { describeSurroundings } from '../../../../src/games/adventure/text/narration.ts';
import { planTap } from '../../../../src/games/adventure/ui/plan-tap.ts';
import { createRoomSource } from '../room-source.ts';
import { startGame } from './picture-game.ts';

const getSounds = (game) => game.events.map((event) => getAdventureSound(event, game.view).sound);
const getTexts = (game) => describeEvents(game.events, game.view).map(({ text }) => text);

test('water changes no rule, and has its own footstep and narration', () => {
  const game = startGame('>WBWW').expectAfter('forward', '.>BWW');
  expect(getSounds(game)).toEqual(['wade']);
  expect(describeSurroundings(game.view, false)).toContain('In shallow water.');
  game.expectAfter('forward*2', '.W.>B');
  startGame('>WWo').expectAfter('wait*3', '>oW.');
});

describe.each([
  ['lava', 'L', 'The block sinks into the lava'],
  ['chasm', ':', 'The block falls into the chasm'],
])('%s', (ground, symbol, fallText) => {
  const draw = (picture) => picture.replaceAll('0', symbol);

  test('stops the player and monsters at its edge', () => {
    startGame(draw('>0.o'))
      .expectRefusal('forward', ground)
      .expectRefusal('use', 'no-target')
      .expectAfter('wait*3', draw('>0o.'), 10);
  });

  test('destroys a block, and is not filled by it', () => {
    const game = startGame(draw('>B0.')).expectAfter('forward', draw('.>0.'));
    expect(getTexts(game)).toEqual([fallText]);
    expect(getSounds(game)).toContain(`${ground}-fall`);
    game.expectRefusal('forward', ground).expectAfter('undo', draw('>B0.'));
  });

  test('destroys a charging minotaur and what it holds', () => {
    const game = startGame(draw('>0..M'), { legend: { M: { holds: ['stone'] } } });
    game.expectAfter('wait*3', draw('>0...'), 10);
  });

  test('lets a missile cross, and destroys one that lands on it', () => {
    startGame(draw('>00.'), { items: ['stone'] }).expectAfter('throw-stone', draw('>00s'));
    startGame(draw('>00'), { items: ['stone'] }).expectAfter('throw-stone', draw('>00'));
  });

  test('kills a player who drops onto it', () => {
    const game = startGame(draw('>U | .0')).play('use');
    expect(game.view.outcome).toBe('dead');
  });

  test('is narrated, and a tapped route goes around it', () => {
    const { view } = startGame(draw('....\n>.0.')).play('wait');
    expect(describeSurroundings(view, false)).toContain(
      `Ahead: open for 1 square, then ${ground}.`,
    );
    expect(planTap(view, { x: 3, y: 0 }).moves).toHaveLength(5);
  });
});

test('an area of ground adds no entities', () => {
  const source = createRoomSource(['@E'.padEnd(300, '.'), ...Array(300).fill('~=:'.repeat(100))]);
  expect(createModel(parseAdventure(source).definition).entities).toHaveLength(3);
});

describe('scenery', () => {
  test('a solid piece stops steps, blocks and missiles, but not sight', () => {
    const game = startGame('>.I.o', { items: ['stone'] }).expectAfter('throw-stone', '>sIo.');
    expect(game.view.monsters).toHaveLength(1);
    game.expectAfter('forward*2', '.>Io.');
    expect(describeSurroundings(game.view, false)).toContain('Ahead: statue.');
    startGame('>BI').expectRefusal('forward', 'immovable');
  });

  test.each(['daylight', 'chandelier'])('%s blocks nothing', (piece) => {
    const game = startGame('>I.', { legend: { I: { piece } } });
    expect(describeSurroundings(game.view, false)).toContain(
      'Ahead: open for 2 squares, then wall.',
    );
    expect(game.play('forward*2').view.pose.x).toBe(2);
  });
});
