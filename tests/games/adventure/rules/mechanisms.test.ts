import { describe, expect, test } from 'vitest';
import { startGame } from './picture-game.ts';

describe('doors and chests', () => {
  test('a door takes a turn to open, and blocks sight and monsters until then', () => {
    const game = startGame('>+.o', { legend: { o: { awake: true } } }).expectAfter(
      'wait*2',
      '>+o.',
    );
    expect(game.view.monsters).toEqual([]);
    expect(game.expectAfter('forward', '>o..').view.monsters).toHaveLength(1);
  });

  test.each(['round', 'square', 'triangle'] as const)(
    'a %s lock spends one key of its shape',
    (key) => {
      const items = ['round-key', 'square-key', 'triangle-key'] as const;
      const game = startGame('>++', { items: [...items], legend: { '+': { key } } });
      game.expectAfter('forward*2', '.>+').expectRefusal('forward', 'missing-item');
      expect(Object.keys(game.view.belt)).toEqual(items.filter((item) => item !== `${key}-key`));
    },
  );

  test('a chest gives its contents once', () => {
    const game = startGame('>CX', {
      items: [],
      legend: { C: { holds: ['stone', 'stone', 'treasure'] } },
    });
    expect(game.play('forward').view).toMatchObject({ belt: { stone: 2 }, collectedCount: 1 });
    game.expectRefusal('use', 'no-target');
  });
});

describe('gates', () => {
  test('a closed one stops steps, but not sight or missiles', () => {
    const game = startGame('>H..g', { items: ['stone'] }).expectRefusal('forward', 'bars');
    expect(game.view.monsters).toHaveLength(1);
    expect(game.expectAfter('throw-stone', '>H.sg', 9).getCreature('goblin').health).toBe(1);
  });

  test('one cannot close on the player, a block or a monster', () => {
    startGame('>_H.')
      .expectAfter('forward', '.>h.')
      .expectAfter('forward', '._>.')
      .expectAfter('forward', '._H>');
    startGame('1BH.', { legend: { 1: '>_' } }).expectAfter('forward wait', '_>B.');
    startGame('>.H_o')
      .expectAfter('wait', '>.ho.')
      .expectAfter('wait', '>.o_.')
      .expectAfter('wait', '>oH_.');
  });

  test.each([
    [{ needs: 'all' }, 'H', 'H', 'h'],
    [{ needs: 'any' }, 'H', 'h', 'h'],
    [{ needs: 'all', inverted: true }, 'h', 'h', 'H'],
    [{ needs: 'any', inverted: true }, 'h', 'H', 'H'],
  ])('%o combines two sources', (fields, withNone, withOne, withBoth) => {
    startGame('>__H', { items: ['stone'], legend: { H: fields } })
      .expectAfter('', `>__${withNone}`)
      .expectAfter('forward', `.>_${withOne}`)
      .expectAfter('drop-stone forward', `.s>${withBoth}`);
  });

  test('a monster signals once it is dead', () => {
    startGame('>oH', { legend: { o: { targets: 'H' } } })
      .expectAfter('use', '>oH')
      .expectAfter('use', '>.h');
  });

  test('an event says what moved, and where', () => {
    const game = startGame('>_ | .H').play('forward');
    expect(game.getEvents('switched').at(-1)).toMatchObject({
      entity: { kind: 'gate' },
      position: { x: 1, y: 0, depth: 1 },
      isActive: true,
    });
  });
});

describe('sources', () => {
  test('a lever toggles by `use`, or by a step into its wall', () => {
    startGame('>lH').expectAfter('forward north', '.^h').expectAfter('use', '.^H');
    startGame('>lH', { legend: { l: { on: true } } }).expectAfter('', '>lh');
  });

  test('a button signals for `turns` turns, and again from each press', () => {
    const game = startGame('>uH', { legend: { u: { turns: 2 } } }).expectAfter(
      'forward use wait',
      '.>h',
    );
    expect(game.getObjects(1)).toMatchObject([{ isActive: true, turnsLeft: 1 }]);
    game.expectAfter('use wait', '.>h').expectAfter('wait', '.>H');
  });

  test('a button counts down while the player is on another floor', () => {
    startGame('H1Z | ..Z', { legend: { 1: '>u' } }).expectAfter('use east wait*2', 'HuZ | ..<');
  });

  test('a thrown stone presses a button, but moves no lever', () => {
    const legend = { u: { side: 'east' }, l: { side: 'east' } };
    startGame('H>.u', { items: ['stone'], legend }).expectAfter('throw-stone', 'h>.s');
    startGame('H>.l', { items: ['stone'], legend }).expectAfter('throw-stone', 'H>.s');
  });

  test.each([
    ['B', 'h'],
    ['s', 'h'],
    ['o', 'h'],
    ['y', 'h'],
    ['i', 'H'],
    ['$', 'H'],
  ])('a plate under %s leaves its gate as %s', (symbol, gate) => {
    startGame('>H1', { legend: { 1: `_${symbol}` } }).expectAfter('', `>${gate}${symbol}`);
  });

  test('no target reacts to a weight that passes between its plates within a turn', () => {
    const legend = { 1: '_o', T: { needs: 'any', inverted: true } };
    const awake = { awake: true };
    startGame('>.1.Tw._t', {
      legend: { ...legend, t: awake, w: { species: 'orc', ...awake } },
    }).expectAfter('wait', '>o_.o..t.');
  });

  test('a brazier is lit by the player, a blast or a fire beside it', () => {
    startGame('>YH').expectAfter('forward', '>Fh').expectRefusal('use', 'no-target');
    startGame('>..YH', { items: ['fire-flask'] }).expectAfter('throw-flask', '>.~Fh');
    startGame('>..RYH').expectAfter('wait', '>.R~Fh');
  });
});

describe('blocks', () => {
  test('one is pushed one square, and never pulled', () => {
    startGame('>B..').expectAfter('forward', '.>B.').expectAfter('back', '>.B.');
  });

  test.each([...'#SBb+HYC%X'])('one is not pushed into %s', (symbol) => {
    startGame(`>B${symbol}.`).expectRefusal('forward', 'immovable');
  });

  test('one fills a pit, but not a trapdoor', () => {
    startGame('>B0.').expectAfter('forward', '.>=.').expectAfter('forward*2', '..=>');
    startGame('>BT.', { legend: { T: { inverted: true } } }).expectAfter('forward', '.>0.');
  });
});

describe('pits and trapdoors', () => {
  test('the player cannot walk into an open one', () => {
    startGame('>0').expectRefusal('forward', 'pit').expectRefusal('use', 'no-target');
    startGame('0>').expectRefusal('back', 'pit');
    startGame('>T', { legend: { T: { inverted: true } } }).expectRefusal('forward', 'pit');
  });

  test('`use` pulls a lever on the square instead of jumping down a drop in front', () => {
    startGame('1UH | ...', { legend: { 1: '>l' } }).expectAfter('use', '>Uh | ...', 10);
  });

  test('`use` jumps down a drop', () => {
    startGame('>U | ..').expectRefusal('forward', 'drop').expectAfter('use', '.U | .>', 10);
  });

  test('a trapdoor destroys a monster and what it holds', () => {
    const game = startGame('>_.1', { legend: { 1: 'Tb', b: { holds: ['round-key'] } } });
    expect(game.expectAfter('forward', '.>.0').getEvents('destroyed')).toMatchObject([
      { entity: { kind: 'bear' }, cause: 'fall' },
      { entity: { kind: 'round-key' }, cause: 'fall' },
    ]);
  });

  test('a trapdoor that a monster opens kills the player, after a warning', () => {
    startGame('1._o', { legend: { 1: '>T' }, health: 7 })
      .expectMarkers('7...')
      .expectAfter('wait', '>.o.', 0);
  });

  test('a stone flies over a pit, and is lost if it lands in one', () => {
    startGame('>0.', { items: ['stone'] }).expectAfter('throw-stone', '>0s');
    startGame('>.0', { items: ['stone'] }).expectAfter('throw-stone', '>.0');
  });

  test('what falls through drops weighs on a plate below', () => {
    startGame('>BU | ..U | H._').expectAfter('forward', '.>U | ..U | h.B');
    startGame('>.U | H._', { items: ['stone'] }).expectAfter('throw-stone', '>.U | h.s');
  });

  test('what lands crushes a creature', () => {
    startGame('>BU | ..D').expectAfter('forward', '.>U | ..B');
    startGame('>U | .t').expectAfter('use', '.U | .>', 10);
    startGame('.1 | >_', { legend: { 1: 'TB', T: { drop: true } } }).expectAfter(
      'forward',
      '.B | .>',
      0,
    );
  });

  test('nothing falls until the square below is free', () => {
    startGame('_>BU | ...H')
      .expectAfter('forward back', '_>.B | ...H')
      .expectAfter('back', '>..U | ...B');
    startGame('>.U | ..C', { items: ['stone'] }).expectAfter('throw-stone', '>.s | ..C');
    startGame('>BU | ..X').expectAfter('forward', '.>B | ..X');
  });
});

describe('stairs', () => {
  test('join floors both ways, and each floor keeps its state', () => {
    const game = startGame('.B<Z | Z...').expectAfter('forward east*2', 'B..Z | >...');
    expect(game.view).toMatchObject({ depth: 1, floorName: 'Floor 1' });
    game.expectAfter('east west', 'B..< | Z...');
    expect(game.getEvents('travelled')).toMatchObject([{ method: 'climbed' }]);
  });

  test('take no monster or block', () => {
    startGame('>.Zo | Z...').expectAfter('wait', '>.Zo | Z...');
    startGame('>BZ | Z..').expectRefusal('forward', 'immovable');
  });
});

describe('teleporters', () => {
  test('move the player, blocks, monsters and missiles', () => {
    startGame('>@#*').expectAfter('forward', '.@#>');
    startGame('>B@#*').expectAfter('forward', '.>@#B');
    startGame('>.@o#*').expectAfter('wait', '>.@.#o');
    startGame('>@#*..', { items: ['stone'] }).expectAfter('throw-stone', '>@#..s');
  });

  test('move nothing if the destination is taken, nor later', () => {
    startGame('>@#1', { legend: { 1: '*B' } }).expectAfter('forward', '.>#B');
    startGame('>1#*', { legend: { 1: '@l', l: { targets: '@' } } })
      .expectAfter('forward use wait', '.>#.')
      .expectAfter('west east', '.@#>');
  });

  test('do not chain, so a pair cannot loop', () => {
    const legend = { 1: '*2', 2: { kind: 'teleporter', to: [1, 0] } };
    startGame('>@#1', { legend }).expectAfter('forward wait', '.@#>');
  });

  test('send only the player to an exit', () => {
    const game = startGame('>B@.#1', { legend: { 1: '*X' } }).expectAfter('forward', '.>B.#X');
    expect(game.play('forward').view.outcome).toBe('won');
  });

  test('drop a wolf into a pit before its second step', () => {
    startGame('>.1.@w', { legend: { 1: '*0' } }).expectAfter('wait', '>.0.@.');
  });

  test('warn the player of a pit at the destination', () => {
    startGame('>@#1', { legend: { 1: '*0' }, health: 5 }).expectMarkers('.5..');
  });

  test('can return a stone to its thrower', () => {
    startGame('*>@', { items: ['stone'] }).expectAfter('throw-stone', 's>@', 9);
  });
});

describe('spikes and launchers', () => {
  test.each([
    [{}, [10, 7, 7, 4]],
    [{ phase: 1 }, [7, 7, 4, 4]],
    [{ period: 3 }, [10, 10, 7, 7]],
  ])('spikes with %o deal 3 on their rhythm', (fields, healths) => {
    const game = startGame('1', { legend: { 1: '>!', '!': fields } });
    expect(healths.map(() => game.play('wait').view.health)).toEqual(healths);
  });

  test('spikes with a source hurt in each turn of its signal, and wake their victim', () => {
    const game = startGame('>_#1', { legend: { 1: '!o', _: { targets: '!' } } }).play('wait*2');
    expect(game.getCreature('orc')).toMatchObject({ status: 'asleep', health: 4 });
    expect(game.play('forward').getCreature('orc').health).toBe(1);
    game.expectAfter('wait', '.>#!');
  });

  test('a launcher deals 2 every third turn, and shows its line a turn ahead', () => {
    const game = startGame('}.>...').play('wait').expectMarkers('......');
    expect(game.getObjects(0)).toMatchObject([{ turnsLeft: 2 }]);
    game.play('wait').expectMarkers('x222xx').expectAfter('wait', '}.>...', 8);
  });

  test('a launcher with a source shoots once when its signal begins', () => {
    startGame('}._<', { legend: { _: { targets: '}' } } })
      .expectMarkers('..2.')
      .expectAfter('forward wait*4', '}.<.', 8)
      .expectAfter('back forward', '}.<.', 6);
  });

  test('a signal that is on at the start shoots no dart', () => {
    startGame('}.1', { legend: { 1: '>_', _: { targets: '}' } } }).expectAfter('wait', '}.>', 10);
  });

  test('a dart passes gates and teleporters, and stops at a block or a monster', () => {
    startGame('}H@#*>').expectAfter('wait*3', '}H@#.>', 8);
    startGame('}B>').expectAfter('wait*3', '}B>', 10);
    startGame('}k>').expectAfter('wait*3', '}.>', 10);
  });

  test('a launcher over 24 steps away is idle', () => {
    const countDarts = (distance: number) =>
      startGame(`}${'.'.repeat(distance - 1)}>`)
        .play('wait*3')
        .getEvents('launched').length;
    expect([countDarts(24), countDarts(25)]).toEqual([1, 0]);
  });
});

describe('notes', () => {
  test('a description is read on first entering its square, and again by `use`', () => {
    const game = startGame('>?');
    expect(game.play('forward').getEvents('read')).toMatchObject([{ text: 'A note', isNew: true }]);
    expect(game.play('back forward').getEvents('read')).toEqual([]);
    expect(game.play('use').events).toMatchObject([{ type: 'read', isNew: false }]);
    expect(game.view).toMatchObject({ journal: ['A note'], turnCount: 3 });
  });

  test('an inscription is read each time that its wall is faced', () => {
    const game = startGame('>?', { legend: { '?': { side: 'north' } } });
    expect(game.play('forward').view.journal).toEqual([]);
    expect(game.play('turn-left*5').getEvents('read')).toMatchObject([
      { isNew: true },
      { isNew: false },
    ]);
  });

  test('one on the start is in the journal at once', () => {
    expect(startGame('1', { legend: { 1: '>?' } }).view.journal).toEqual(['A note']);
  });
});

test('a switch beside the player is worked without a turn toward it', () => {
  const game = startGame('>l.H', { legend: { l: { side: 'north' } } });
  game.expectAfter('forward use', '.>.h');
});

test('stairs turn the player away from a wall', () => {
  startGame('>Z | .Z').expectAfter('forward', '.Z | .<');
});
