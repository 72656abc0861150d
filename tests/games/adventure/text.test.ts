import { describe, expect, test } from 'vitest';
import { describeOffset, getSide } from '../../../src/games/adventure/text/bearings.ts';
import { describeHint } from '../../../src/games/adventure/text/hint-text.ts';
import { limitMessages } from '../../../src/games/adventure/text/message.ts';
import { describeCreatureThreat } from '../../../src/games/adventure/text/names.ts';
import { findPriorityMonster } from '../../../src/games/adventure/text/surroundings.ts';
import { listObsoleteTipIds, listTips } from '../../../src/games/adventure/text/tips.ts';
import { TipSelector } from '../../../src/games/adventure/tip-selector.ts';
import { startRoom } from './page-fixture.ts';
import { startGame } from './rules/picture-game.ts';

test.each([
  [{ x: 7, y: 6 }, 'ahead', '2 ahead, 1 left', '1 north, 2 east'],
  [{ x: 6, y: 4 }, 'right', '1 ahead, 1 right', '1 south, 1 east'],
  [{ x: 2, y: 5 }, 'behind', '3 behind', '3 west'],
])('%o is %s of a player at 5, 5 who faces east', (point, side, relative, compass) => {
  const pose = { x: 5, y: 5, facing: 'east' } as const;
  expect(getSide(pose, point)).toBe(side);
  expect(describeOffset(pose, point, false)).toBe(relative);
  expect(describeOffset(pose, point, true)).toBe(compass);
});

describe('messages', () => {
  test('locate what a mechanism moved, and follow a turn on the spot', () => {
    const game = startRoom(['@L#GE']).play('forward', 'use');
    expect(game.getMessages()).toEqual(['A gate opens: 2 ahead.']);
    expect(game.play('turn-left').getMessages()).toEqual(['A gate opens: 2 right.']);
    expect(game.getMessages(true)).toEqual(['A gate opens: 2 east.']);
    expect(game.play('wait').getMessages()).toEqual([]);
  });

  test('name the attacker and the damage of each blow', () => {
    const game = startRoom(['@oE']).play('forward');
    expect(game.getMessages()).toEqual(['You hit the orc for 2.', 'The orc hits you for 2.']);
    expect(game.play('forward').getMessages()).toContain('The orc dies.');
  });

  test('do not name a monster that is out of sight', () => {
    const game = startRoom(['@.#oE'], {}, { items: ['stone'] }).play('throw-stone');
    expect(game.getMessages()).toEqual(['The stone lands: 1 ahead.', 'Something stirs: 3 ahead.']);
  });

  test('warn of a smash behind a wall, without naming the monster', () => {
    const game = startRoom(['@.%XE'], {
      '%': { kind: 'cracked-wall' },
      X: { kind: 'monster', species: 'ogre', awake: true },
    }).play('wait');
    expect(game.getMessages()).toEqual(['Something heavy is about to strike: 3 ahead.']);
    expect(game.view.unseenAttackers).toMatchObject([{ x: 3, y: 0 }]);
    expect(game.view.getLevel(0).getMarker(2, 0).isTargeted).toBe(true);
    expect(game.play('wait').view.unseenAttackers).toEqual([]);
  });

  test.each([
    ['@..BE', 'use-hook', ['The hook pulls the block.']],
    ['@..BE', 'use-runestaff', ['You swap places with the block.']],
    ['@..tE', 'throw-flask', ['The blast hits the troll for 4.', 'The troll dies.']],
    ['@tE', 'use use wait wait wait', ['The troll gets up.']],
  ])('in %s report "%s"', (row, moves, expected) => {
    const items = ['sword', 'hook', 'runestaff', 'fire-flask'];
    const game = startRoom([row], { t: { kind: 'monster', species: 'troll' } }, { items });
    expect(game.play(...moves.split(' ')).getMessages()).toEqual(expected);
  });

  test('report a single-shot launcher by its dart, and not by its state', () => {
    const symbols = { G: { kind: 'launcher', id: 'gate', side: 'east' } };
    const game = startRoom(['E@P.G'], symbols);
    expect(game.play('forward').getMessages()).toEqual(['A dart hits you for 2.']);
    expect(game.play('forward').getMessages()).toEqual([]);
    expect(startRoom(['E@P#.G'], symbols).play('forward').getMessages()).toEqual([
      'A dart launcher fires: 3 ahead.',
    ]);
  });

  test('report the state of a launcher that has a rhythm', () => {
    const game = startRoom(['E@P#.G'], {
      G: { kind: 'launcher', id: 'gate', side: 'east', period: 3 },
    });
    expect(game.play('forward').getMessages()).toEqual(['A dart launcher is armed: 3 ahead.']);
    expect(game.play('back').getMessages()).toEqual(['A dart launcher is disarmed: 4 ahead.']);
  });

  test('keep the damage when there are too many', () => {
    const messages = [{ text: 'hit', tone: 'danger' }, { text: 'first' }, { text: 'second' }];
    expect(limitMessages(messages, 2)).toEqual([messages[0], messages[2]]);
  });

  test('drop a refusal at the next action, even a free one', () => {
    const game = startRoom(['@KE'], { K: { kind: 'door', key: 'round' } });
    expect(game.play('forward', 'turn-left').getMessages()).toEqual([]);
  });

  test.each([
    [['@GE'], 'forward', 'The bars are set in stone. They never open.'],
    [['@GEP'], 'forward', 'The gate will not lift by hand. A mechanism works it.'],
    [['@OE'], 'forward', 'That pit has no bottom. You stop at the edge.'],
    [['@B#E'], 'forward', 'It will not move: something is behind it.'],
    [['@KE'], 'forward', 'The door needs a round key.'],
    [['@.E'], 'throw-flask', 'You have no fire flask.'],
  ] as const)('explain a refusal in %o', (rows, action, expected) => {
    const game = startRoom([...rows], { K: { kind: 'door', key: 'round' } });
    expect(game.play(action).getMessages()).toEqual([expected]);
  });
});

test.each([
  [['@oE'], 'Attack'],
  [['@B.E'], 'Push'],
  [['@DE'], 'Open'],
  [['*#GE'], 'Pull'],
  [['@L#GE'], undefined],
])('the Use button in %o reads %s', (rows, verb) => {
  const start = [{ kind: 'start' }, { kind: 'lever', side: 'east', targets: ['gate'] }];
  expect(startRoom(rows, { '*': start }).view.useVerb).toBe(verb);
});

describe('the monster card', () => {
  test('prefers an attacker behind to a caged monster ahead', () => {
    const { view } = startGame('o>Hb', { legend: { o: { awake: true } } });
    expect(findPriorityMonster(view).kind).toBe('orc');
  });

  test('stays on an active monster that is behind', () => {
    expect(findPriorityMonster(startGame('M.>').view).kind).toBe('minotaur');
  });

  test('tells a sleeping gargoyle from one that is only watched', () => {
    const describeThreat = (picture) =>
      describeCreatureThreat(startGame(picture).view.monsters[0].creature);
    expect(describeThreat('>......y')).toBe('stone, asleep until you come near, hits for 3');
    expect(describeThreat('>..y')).toBe('stone, hits for 3');
  });

  test('counts the turns until a webbed monster acts', () => {
    const game = startGame('>o', { items: ['web-scroll'] }).play('cast-web');
    const { turnsLeft } = findPriorityMonster(game.view);
    for (let turn = 1; turn < turnsLeft; turn++) game.play('wait');
    expect(game.view.health).toBe(game.view.maxHealth);
    expect(game.view.actionDamage.wait).toBeGreaterThan(0);
  });
});

describe('tips', () => {
  const listIds = (game, startingItems?) => listTips(game.view, startingItems).map(({ id }) => id);

  test.each([
    ['>....:', ['chasm']],
    ['>..W.', ['water']],
    ['>....0', ['pit']],
    ['>.#:', []],
    ['>Ho', ['bars']],
  ])('in %s are %j, before the player is next to their subject', (picture, expected) => {
    expect(listIds(startGame(picture))).toEqual(expected);
  });

  test('do not describe a distant gate to a player who faces bars', () => {
    expect(
      listIds(startGame('_>H.G', { legend: { G: { kind: 'gate' }, _: { targets: 'G' } } })),
    ).toEqual(['bars']);
  });

  test('ignore a pit that is filled', () => {
    expect(listIds(startGame('>B0.').play('forward'))).toEqual([]);
  });

  test.each([
    ['>B0.', 'forward', 'pit'],
    ['>B_', 'forward', 'plate'],
    ['>.:B', 'use-hook', 'chasm'],
    ['>..B', 'use-hook', 'hook'],
    ['>.', 'forward undo', 'undo'],
    ['>.@#*.', 'throw-stone', 'teleporter'],
  ])('in %s after "%s" no longer need %s', (picture, move, id) => {
    const { events, view } = startGame(picture, { items: ['hook', 'stone'] }).play(move);
    expect(listObsoleteTipIds(events, view)).toContain(id);
  });

  test('say how to work a switch while a monster takes the Use key', () => {
    const start = [
      { kind: 'start', facing: 'east' },
      { kind: 'lever', side: 'north', targets: ['gate'] },
    ];
    expect(listIds(startRoom(['*oGE'], { '*': start }))[0]).toBe('turn-to-switch');
    expect(listIds(startRoom(['*.oGE'], { '*': start }))).not.toContain('turn-to-switch');
  });

  test('mention an inscription only if its wall is in view', () => {
    const game = startGame('>.?', { legend: { '?': { side: 'north' } } });
    expect(listIds(game)).toEqual(['note']);
    expect(listIds(game.play('forward*2'))).toEqual([]);
  });

  test('mention a starting shield only near a shooter', () => {
    const items = ['shield'];
    expect(listIds(startGame('>..', { items }))).toEqual(['shield']);
    expect(listIds(startGame('>..', { items }), items)).toEqual([]);
    expect(listIds(startGame('>...g', { items }), items)).toContain('shield');
  });

  test.each([
    ['west', ['counter-front']],
    ['east', []],
  ])('for a chimera that faces %s are %j', (facing, expected) => {
    expect(listIds(startGame('>c', { legend: { c: { facing } } }))).toEqual(expected);
  });

  test('mention throwing through a gate only with something to throw', () => {
    const listTipIds = (items) => listTips(startGame('_>H', { items }).view).map(({ id }) => id);
    expect(listTipIds([])).toEqual(['gate']);
    expect(listTipIds(['stone'])).toContain('gate-throw');
  });

  test('are not shown after they are dismissed', () => {
    const lever = { id: 'lever', text: 'lever' };
    const selector = new TipSelector();
    selector.selectTip([lever], 0);
    selector.dismissTip('lever');
    expect(selector.selectTip([lever], 100)).toBeUndefined();
  });

  test('apply only to what is near and in front', () => {
    const game = startRoom(['B.@.D.GE']);
    expect(listTips(game.view).map(({ id }) => id)).toEqual(['door']);
    expect(listTips(game.play('turn-left', 'turn-left').view)[0].id).toBe('block');
  });

  test('are repeated until one has been on screen long enough to read', () => {
    const [door, block] = ['door', 'block'].map((id) => ({ id, text: id }));
    const selector = new TipSelector();
    expect(selector.selectTip([door], 0)).toBe(door);
    expect(selector.selectTip([], 200)).toBeUndefined();
    expect(selector.selectTip([door, block], 400)).toBe(door);
    expect(selector.selectTip([door, block], 4000)).toBe(block);
    expect(selector.selectTip([door], 8000)).toBeUndefined();
  });
});

test.each([
  ['lost', true, 'This can no longer be won. Turn 4 is the last from which you can win.'],
  [
    'undecided',
    false,
    'It is not known whether this can still be won. Turn 4 is the last that is known to be winnable.',
  ],
] as const)('a rewind from a %s run says how much is known', (status, isLatest, text) => {
  const hint = { status, rewind: { undoCount: 3, turnCount: 4, isLatest } };
  expect(describeHint({ step: 'rewind', hint }, startRoom(['@E']).view, false)).toEqual({
    text,
    buttonLabel: 'Rewind to turn 4',
  });
});
