import { describe, expect, test } from 'vitest';
import { startGame } from './picture-game.ts';

describe('the forecast', () => {
  test('gives the damage on the player’s square and the open ones beside it', () => {
    startGame(`
      ....
      .>o.
      ...w`).expectMarkers(`
      ....
      .2..
      .2..`);
  });

  test('gives a compass step the damage of turning away from a gargoyle', () => {
    const startRoom = () => startGame('..y\n.>.', { legend: { y: { awake: true } } });
    startRoom().expectMarkers('...\n..3', 'relative').expectAfter('step-left', '.>y\n...', 10);
    startRoom().expectMarkers('.3.\n..3', 'compass').expectAfter('north', '.^y\n...', 7);
  });

  test('gives a compass step the damage of turning the shield away', () => {
    const startRoom = () =>
      startGame('....g\n>....', { items: ['shield'], legend: { g: { awake: true } } });
    startRoom()
      .expectMarkers('.....\n.....', 'relative')
      .expectAfter('step-left', '>...g\n.....', 10);
    expect(startRoom().view.getLevel(0).getMarker(0, 1, 'compass').damage).toBeGreaterThan(0);
    expect(startRoom().play('north').view.health).toBeLessThan(10);
  });

  test('marks the squares that monsters will enter', () => {
    const level = startGame('>...w').view.getLevel(0);
    expect([1, 2, 3].map((x) => level.getMarker(x, 0)?.stepHeading)).toEqual([
      undefined,
      'west',
      'west',
    ]);
  });

  test('includes a threat on the floor that stairs lead to', () => {
    startGame('>Z | Zo', { legend: { o: { awake: true } } }).expectMarkers('.2 | ..');
  });

  test('gives the damage of each item that is held', () => {
    const { actionDamage } = startGame('>.#', { items: ['fire-flask', 'stone'] }).view;
    expect(actionDamage).toEqual({
      wait: 0,
      use: 0,
      'throw-flask': 4,
      'throw-stone': 0,
      'drop-stone': 0,
    });
  });

  test('marks nothing out of sight', () => {
    startGame('>#}..').play('wait*2').expectMarkers('.....');
  });
});

test('a view lists the monsters in sight in any direction, the nearest first', () => {
  expect(startGame('t..>.o#g').view.monsters).toMatchObject([
    { kind: 'orc', x: 5, creature: { health: 4, maxHealth: 4, damage: 2 } },
    { kind: 'troll', x: 0 },
  ]);
});

test.each([
  ['west', '', 3],
  ['north', '', 3],
  ['east', '', 0],
  ['west', 'cast-web', 0],
])(
  'a chimera that faces %s shows, after "%s", the counter of %i that it deals',
  (facing, moves, expected) => {
    const game = startGame('>c', { items: ['web-scroll'], legend: { c: { facing } } }).play(moves);
    expect(game.getCreature('chimera').counterDamage).toBe(expected);
    expect(game.view.actionDamage.use).toBe(expected);
  },
);

describe('a teleporter', () => {
  test('shares a label with its destination once both have been seen', () => {
    const game = startGame('@>+.*');
    const getLink = () => [
      game.getObjects(0)[0].link,
      game.view.getLevel(0).getDestinationLabel(4, 0),
    ];
    expect(getLink()).toEqual([undefined, '']);
    game.play('forward');
    expect(getLink()).toEqual([{ label: 'A', destination: { x: 4, y: 0 } }, 'A']);
  });

  test('that has not been seen does not mark its destination', () => {
    expect(startGame('*>#@').view.getLevel(0).getDestinationLabel(0, 0)).toBe('');
  });
});

describe('a monster that is out of sight', () => {
  const CORNER = `
    .########
    .########
    .########
    >......b.`;
  const getLastSeen = (game, x) => game.view.getLevel(0).getLastSeenMonster(x, 0);

  test('is shown where it was last seen', () => {
    const game = startGame(CORNER);
    expect(getLastSeen(game, 7)).toBeUndefined();
    game.play('north*3');
    expect(getLastSeen(game, 7)).toMatchObject({ kind: 'bear', creature: { status: 'asleep' } });
  });

  test('is not followed, until it is seen again or the moves are undone', () => {
    const game = startGame(CORNER.replace('b', 'o'), { legend: { o: { awake: true } } });
    const listColumns = () => [1, 2, 3, 4, 5, 6, 7, 8].filter((x) => getLastSeen(game, x));
    game.play('north');
    expect(listColumns()).toEqual([7]);
    game.play('north*2');
    expect(game.getObjects(4)).toMatchObject([{ kind: 'orc' }]);
    expect(listColumns()).toEqual([7]);
    game.play('wait*4');
    expect([game.view.monsters.length, listColumns()]).toEqual([1, []]);
    game.play('undo*4');
    expect(listColumns()).toEqual([7]);
  });

  test('is not shown if it has never been seen', () => {
    expect(getLastSeen(startGame('>#b'), 2)).toBeUndefined();
  });
});

describe('a secret passage', () => {
  test('is revealed by a step into it, and hidden again by undo', () => {
    const game = startGame('^S.').expectAfter('step-right*2', '..^');
    expect(game.getEvents('revealed')).toHaveLength(1);
    expect(game.view.getLevel(0).getTile(1, 0)).toBe('passage');
    expect(game.play('undo*2').view.getLevel(0).getTile(1, 0)).toBe('wall');
  });

  test.each([
    ['>.S.', 'throw-stone'],
    ['>.S.', 'throw-flask'],
    ['>.SB', 'use-hook use-runestaff'],
    ['>S.', 'use wait'],
    ['>BS', 'forward'],
    ['}>S.', 'wait*2'],
    ['}S>', 'wait*3'],
    ['S.>.M', 'wait'],
    ['S.>.D', 'wait*2'],
  ])('in %s cannot be told from a wall by "%s"', (picture, moves) => {
    const [withSecret, withWall] = [picture, picture.replace('S', '#')].map((variant) => {
      const { events, view } = startGame(variant, {
        items: ['stone', 'fire-flask', 'hook', 'runestaff'],
      }).play(moves);
      const level = view.getLevel(0);
      const methods = [
        level.getTile,
        level.getObjects,
        level.getMarker,
        level.isKnown,
        level.isVisible,
      ];
      return { events, squares: [...variant].map((_, x) => methods.map((method) => method(x, 0))) };
    });
    expect(withSecret).toEqual(withWall);
  });
});
