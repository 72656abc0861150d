import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SPECIES } from '../../../../src/games/adventure/rules/species.ts';
import { startGame } from './picture-game.ts';

const AWAKE = { awake: true };

test('the documented table has the numbers of every species', () => {
  const rows = readFileSync('docs/adventure-rules.md', 'utf8').matchAll(
    /^\| (\w+) +\| (\d+) +\| (\d*) +\| (\d*) +\|/gm,
  );
  const entries = [...rows].map(([, name, health, damage, counterDamage]) => [
    name,
    { health: Number(health), damage: Number(damage), counterDamage: Number(counterDamage) },
  ]);
  expect(Object.fromEntries(entries)).toEqual(SPECIES);
});

describe('every monster', () => {
  test('steps along the longer axis, and north or south on a tie', () => {
    startGame(`
      ...o
      ....
      >...`)
      .expectAfter(
        'wait',
        `
      ..o.
      ....
      >...`,
      )
      .expectAfter(
        'wait',
        `
      ....
      ..o.
      >...`,
      );
  });

  test('takes the other axis if it is blocked, and searches for no path', () => {
    startGame(`
      ..0o
      >.0.`).expectAfter(
      'wait*3',
      `
      ..0.
      >.0o`,
    );
  });

  test('ignores spikes and fire', () => {
    expect(startGame('>.!.o').expectAfter('wait*2', '>.o..').getCreature('orc').health).toBe(1);
    const game = startGame('>.....o', { items: ['fire-flask'] }).play('throw-flask wait');
    expect(game.getCreature('orc').health).toBe(2);
  });

  test('stands still over 10 steps away', () => {
    startGame('>..........o', { legend: { o: AWAKE } })
      .expectAfter('wait', '>..........o')
      .expectAfter('forward', '.>........o.');
  });

  test('stays off an exit', () => {
    startGame('>.Xo').expectAfter('wait', '>.Xo');
  });

  test('drops what it holds', () => {
    const game = startGame('>k', { legend: { k: { holds: ['round-key'] } } });
    expect(game.getCreature('kobold').carriedKinds).toHaveLength(1);
    expect(game.expectAfter('use', '>i').play('forward').view.belt['round-key']).toBe(1);
  });
});

describe('light monsters', () => {
  test('a kobold flees within 4 steps, until it is cornered', () => {
    startGame('>..k...')
      .expectAfter('wait*3', '>....k.')
      .expectAfter('forward*5', '.....>k', 10)
      .expectAfter('forward', '.....>.');
  });

  test('an orc strikes instead of stepping, and the default hero beats it', () => {
    startGame('>.o')
      .expectAfter('wait', '>o.', 10)
      .expectAfter('use', '>o.', 8)
      .expectAfter('use', '>..', 8);
  });

  test.each([
    ['west', 4],
    ['east', 3],
    ['north', 3],
  ])('a stone leaves an orc that faces %s with %d', (facing, health) => {
    const game = startGame('>..o', { items: ['stone'], legend: { o: { facing } } });
    expect(game.play('throw-stone').getCreature('orc').health).toBe(health);
  });

  test('a wolf takes two steps, or a step and a strike', () => {
    startGame('>...w')
      .expectAfter('wait', '>.w..', 10)
      .expectAfter('wait', '>w...', 8)
      .expectAfter('wait', '>w...', 6);
  });

  test('a wolf never steps on or beside fire', () => {
    startGame('>......w', { items: ['fire-flask'], legend: { w: AWAKE } }).expectAfter(
      'throw-flask wait',
      '>...~.w.',
    );
    startGame(
      `
      ##Y##
      >...w`,
      { legend: { Y: { lit: true } } },
    ).expectAfter(
      'wait*2',
      `
      ##F##
      >..w.`,
    );
  });

  test('a goblin lines up, and then shoots', () => {
    startGame(`
      ...g
      >...`)
      .expectAfter(
        'wait',
        `
      ....
      >..g`,
        10,
      )
      .expectMarkers(`
      ....
      11..`);
  });

  test('a goblin shoots up to 6 squares', () => {
    startGame('>......g', { legend: { g: AWAKE } })
      .expectAfter('wait', '>.....g.', 10)
      .expectAfter('wait', '>.....g.', 9);
  });

  test('a goblin retreats when adjacent, and strikes if it cannot', () => {
    startGame('>g.').expectAfter('wait', '>.g', 10).expectAfter('forward', '.>g', 9);
  });

  test('a goblin’s arrow hits a monster in its way', () => {
    expect(startGame('>Ht.g').expectAfter('wait', '>Ht.g', 10).getCreature('troll').health).toBe(3);
  });

  test('a troll lies down for 3 turns, and gets up with full health', () => {
    const game = startGame('>t').expectAfter('use*2 wait*2', '>t', 7);
    expect(game.getCreature('troll')).toMatchObject({ status: 'down', health: 0 });
    expect(game.expectAfter('wait', '>t', 7).getCreature('troll')).toMatchObject({
      status: 'awake',
      health: 4,
    });
  });

  test('a troll dies by a fall or by fire', () => {
    startGame('>t0').expectAfter('use*2 forward', '.>0');
    startGame('>..t', { items: ['fire-flask'] }).expectAfter('throw-flask', '>..~');
    startGame('..>t', { items: ['sword', 'fire-flask'] }).expectAfter(
      'use*2 back throw-flask',
      '.>.~',
      7,
    );
  });

  test('a bear sleeps through sight, and wakes to a blow', () => {
    startGame('>b').expectAfter('wait', '>b', 10).expectAfter('use', '>b', 6);
  });

  test('a bear goes to a noise, and sleeps there', () => {
    const legend = { 1: 'b$' };
    startGame('>0.....1..', { items: ['stone'], legend }).expectAfter(
      'throw-stone wait*3',
      '>0....b$..',
    );
  });

  test.each([
    [8, 1],
    [9, 0],
  ])('a noise %d steps from a bear wakes it %d times', (distance, count) => {
    const game = startGame(`>.#${'.'.repeat(distance - 2)}b`, { items: ['stone'] });
    expect(game.play('throw-stone').getEvents('woke')).toHaveLength(count);
  });

  test('a bear goes to the center of a blast', () => {
    startGame('>..........b', { items: ['fire-flask'] }).expectAfter(
      'throw-flask wait*8',
      '>...b.......',
    );
  });

  test('a bear that is hurt goes to where the player is', () => {
    startGame('}b..>').expectAfter('wait*4', '}.b.>');
  });

  test('a gargoyle acts only while it is not looked at', () => {
    const game = startGame('>.y').expectAfter('wait', '>.y');
    expect(game.getCreature('gargoyle').status).toBe('stone');
    game
      .expectAfter('turn-left wait', '^y.', 10)
      .expectAfter('wait', '^y.', 7)
      .expectAfter('turn-right wait', '>y.', 7);
  });

  test('a gargoyle is a weight that can be pushed or lured', () => {
    startGame('>y_H').expectAfter('forward', '.>yh');
    startGame('H<._y').expectAfter('wait turn-left*2 wait', 'h>.y.');
  });

  test('a gargoyle is hurt only by a smash, a charge or a blast', () => {
    const game = startGame('>..y', { items: ['stone', 'fire-flask'] }).play('throw-stone');
    expect(game.getCreature('gargoyle').health).toBe(4);
    game.expectAfter('throw-flask', '>.s~');
    startGame('>yO').expectAfter('wait*2', '>.O');
    startGame('>y.M').expectAfter('wait*2', '>.M.');
  });

  test('a balrog leaves fire where it walks', () => {
    startGame('>....R').expectAfter('wait*3', '>.R~~~').expectAfter('wait*2', '>R~~..', 6);
  });

  test.each([
    ['R', 'balrog'],
    ['D', 'dragon'],
  ] as const)('%s, a %s, is immune to fire', (symbol, species) => {
    const game = startGame(`>.H${symbol}`, { items: ['fire-flask'] }).play('throw-flask');
    expect(game.getCreature(species).health).toBe(SPECIES[species].health);
  });
});
