import { describe, expect, test } from 'vitest';
import { toSquare } from '../../src/games/adventure/rules/square.ts';
import { listEntityActions } from '../../src/table/rules/entity-actions.ts';
import { listRoomEntities } from '../../src/table/rules/key-entries.ts';
import { findPartyRoute } from '../../src/table/rules/party-route.ts';
import { describeSurroundings } from '../../src/table/text/describe-surroundings.ts';
import { parsePicture } from '../games/adventure/rules/picture.ts';
import { startTable } from './table-fixture.ts';

const LOCKED = { legend: { '+': { key: 'round' } }, items: ['round-key' as const] };
const UNDO = { type: 'undo' } as const;

describe('doors', () => {
  test('a step opens a closed door, which hides what is behind it until then', () => {
    const { pressKeys, expectPlayersMap } = startTable('>+.o#');
    expectPlayersMap('>+---');
    expect(pressKeys('>').events).toEqual(['switched']);
    expectPlayersMap('>/.o#');
  });

  test('a locked door stops the party, even with its key, until the game master unlocks it', () => {
    const { pressKeys, changeEntity, expectPlayersMap } = startTable('>+.', LOCKED);
    expect(pressKeys('>')).toMatchObject({
      alerts: ['locked door'],
      captions: [{ title: 'The door is locked' }],
      events: ['bumped'],
    });
    expect(changeEntity('door', 'unlock').updateCount).toBe(0);
    pressKeys('>>');
    expectPlayersMap('.>.');
  });

  test('opening unlocks, locking closes, and neither closes a door on the party', () => {
    const { table, findEntity, pressKeys, changeEntity, expectPlayersMap } = startTable(
      '>+.',
      LOCKED,
    );
    changeEntity('door', 'activate');
    pressKeys('>');
    expect(listEntityActions(table.world, findEntity('door'))).toEqual([]);
    pressKeys('>');
    changeEntity('door', 'lock');
    expect(pressKeys('<').alerts).toEqual(['locked door']);
    expectPlayersMap('.+<');
  });

  test('a secret door is wall until the game master reveals it', () => {
    const { pressKeys, changeEntity, expectPlayersMap } = startTable('>D.$', {
      legend: { D: 'S+' },
    });
    expect(pressKeys('>')).toMatchObject({
      alerts: ['secret-door secret-passage'],
      events: ['bumped'],
    });
    expectPlayersMap('>#--');
    expect(changeEntity('secret-passage', 'activate').events).toEqual(['revealed']);
    expectPlayersMap('>+--');
    pressKeys('>');
    expectPlayersMap('>/.$');
  });

  test('opening the door in a secret passage reveals the passage', () => {
    const { changeEntity, expectPlayersMap } = startTable('>D$', { legend: { D: 'S+' } });
    changeEntity('door', 'activate');
    expectPlayersMap('>/$');
  });

  test('only the game master breaks a cracked wall', () => {
    const { pressKeys, changeEntity, expectPlayersMap } = startTable('>%$');
    expect(pressKeys('>').alerts).toEqual(['obstacle cracked-wall']);
    changeEntity('cracked-wall', 'activate');
    expectPlayersMap('>.$');
  });
});

describe('traps', () => {
  test.each([
    ['!', 'spikes', {}],
    ['T', 'trapdoor', {}],
    ['0', 'pit', { hidden: true }],
  ])('%s is floor, and alerts the game master alone', (symbol, kind, fields) => {
    const { pressKeys, changeEntity, expectPlayersMap } = startTable(`>${symbol}.`, {
      legend: { [symbol]: fields },
    });
    expectPlayersMap('>..');
    expect(pressKeys('>>')).toMatchObject({
      alerts: [`trap ${kind}`],
      captions: [],
      events: ['stepped', 'stepped'],
    });
    changeEntity(kind, 'reveal');
    expectPlayersMap(`.${symbol}>`);
  });

  test('a launcher alerts along its line of fire, until it is disarmed', () => {
    const { pressKeys, changeEntity } = startTable(`
      }..#.
      ..^..`);
    expect(pressKeys('^').alerts).toEqual(['trap launcher']);
    expect(pressKeys('v>>^v<<').alerts).toEqual([]);
    changeEntity('launcher', 'deactivate');
    expect(pressKeys('^').alerts).toEqual([]);
  });

  test.each(['>0.', '>L.', '>:.'])('the party does not walk into the hole in %s', (picture) => {
    expect(startTable(picture).pressKeys('>').events).toEqual(['bumped']);
  });
});

describe('monsters', () => {
  test('a monster waits, and blocks its square until it is removed', () => {
    const { pressKeys, changeEntity, expectPlayersMap } = startTable('>..o.', {
      legend: { o: { awake: true } },
    });
    expect(pressKeys('>>>').alerts).toEqual(['obstacle orc']);
    expectPlayersMap('..>o.');
    expect(changeEntity('orc', 'remove').events).toEqual(['destroyed']);
    expectPlayersMap('..>..');
    changeEntity('orc', 'restore');
    expectPlayersMap('..>o.');
  });

  test('it moves only to a vacant square, and is known only while it is in sight', () => {
    const { applyCommands, findEntity, changeEntity, expectPlayersMap } = startTable('>+.o#');
    const moveOrc = (x: number) =>
      applyCommands({ type: 'move-monster', entity: findEntity('orc'), square: toSquare(x, 0, 0) });
    changeEntity('door', 'activate');
    for (const x of [2, 0, 4, 9]) moveOrc(x);
    expectPlayersMap('>/o.#');
    changeEntity('door', 'deactivate');
    expectPlayersMap('>+..#');
    expect(moveOrc(3).updateCount).toBe(0);
  });

  test('a hidden one neither shows nor blocks', () => {
    const { pressKeys, expectPlayersMap } = startTable('>o.', { legend: { o: { hidden: true } } });
    expect(pressKeys('>>').alerts).toEqual(['hidden orc']);
    expectPlayersMap('..>');
  });
});

describe('mechanisms', () => {
  test('a lever works its gate, and takes it back from the game master', () => {
    const { pressKeys, changeEntity, expectPlayersMap } = startTable('>lH');
    pressKeys('>r');
    expect(pressKeys('e<').events).toContain('switched');
    expectPlayersMap('<Lh');
    changeEntity('gate', 'deactivate');
    expectPlayersMap('<LH');
    changeEntity('lever', 'deactivate');
    changeEntity('lever', 'activate');
    expectPlayersMap('<Lh');
  });

  test('a block on a plate holds a gate open, and one that is pushed into a pit fills it', () => {
    const plate = startTable('>B_H');
    plate.pressKeys('>');
    plate.expectPlayersMap('.>Bh');
    const pit = startTable('>B0.');
    pit.pressKeys('>>>');
    pit.expectPlayersMap('..=>');
  });

  test('a gate does not close on the party', () => {
    const { pressKeys, expectPlayersMap } = startTable('>_H.');
    pressKeys('>>>');
    expectPlayersMap('._H>');
  });

  test('stairs, teleporters and drops move the party', () => {
    const stairs = startTable('>Z# | .Z#');
    expect(stairs.pressKeys('>').events).toEqual(['stepped', 'travelled', 'turned']);
    stairs.expectPlayersMap('.Z# | .<#');
    const teleporter = startTable('>@#*.');
    teleporter.pressKeys('>');
    teleporter.expectPlayersMap('.@#>.');
    const drop = startTable('>U# | #..');
    drop.pressKeys('e');
    drop.expectPlayersMap('.0# | #>.');
  });

  test('an exit only alerts the game master', () => {
    expect(startTable('>X.').pressKeys('>>')).toMatchObject({
      alerts: ['exit exit'],
      events: ['stepped', 'stepped'],
    });
  });
});

describe('text', () => {
  const ROOM = { kind: 'room', label: '7', text: 'Dust.', gm: 'An ambush.', east: 1 };

  test('the party reads a room once, and notes, treasure and chests as it finds them', () => {
    const { pressKeys } = startTable('>r?$C', {
      legend: { r: ROOM, C: { holds: ['potion'], text: 'It glows.' } },
    });
    expect(pressKeys('><>>>>').captions).toEqual([
      { title: '', text: 'Dust.' },
      { title: '', text: 'A note' },
      { title: 'Treasure', text: '' },
      { title: 'Potion', text: 'It glows.' },
    ]);
  });

  test('the story is the first handout, until it is taken down', () => {
    const { updates, applyCommands } = startTable({ ...parsePicture('>.'), story: 'Long ago.' });
    applyCommands({ type: 'set-handout', handout: undefined });
    expect(updates.map(({ handout }) => handout?.text)).toEqual(['Long ago.', undefined]);
  });

  test('a room’s key lists its monsters first, and the doors in its walls', () => {
    const { table } = startTable('>+ro+k', { legend: { r: ROOM } });
    const entities = listRoomEntities(table.world, table.world.rooms[0][0]);
    expect(entities.map(({ kind }) => kind)).toEqual(['orc', 'door', 'door']);
  });

  test('a screen reader gets the nearest thing on each side', () => {
    const { playersMap, table } = startTable('>.o', { legend: { o: { name: 'Grub' } } });
    expect(describeSurroundings(playersMap.createView(table.world.party))).toBe(
      'Facing east. Ahead: Grub in 2. Left: wall in 1. Right: wall in 1.',
    );
  });
});

describe('the game master', () => {
  test('reveals a room without its monsters or secrets, and undoes that', () => {
    const { table, applyCommands, expectPlayersMap } = startTable(
      `########
       >#r!o$S.
       ########`,
      { legend: { r: { kind: 'room', east: 3 } } },
    );
    applyCommands({ type: 'reveal-room', room: table.world.rooms[0][0] });
    expectPlayersMap(`
      #######-
      >#...$#-
      #######-`);
    applyCommands(UNDO);
    expectPlayersMap(`
      #-------
      >#------
      #-------`);
  });

  test('places the party only on a vacant square', () => {
    const { applyCommands, expectPlayersMap } = startTable('>#o.S');
    const placeParty = (x: number) =>
      applyCommands({ type: 'place-party', square: toSquare(x, 0, 0) });
    expect([1, 2, 4, 5].map((x) => placeParty(x).updateCount)).toEqual([0, 0, 0, 0]);
    placeParty(3);
    expectPlayersMap('.#o>#');
  });

  test('changes a door out of sight without the players’ knowledge', () => {
    const { changeEntity, applyCommands, expectPlayersMap } = startTable('>#.+.');
    applyCommands({ type: 'reveal-area', square: toSquare(2, 0, 0) });
    expect(changeEntity('door', 'activate').updateCount).toBe(0);
    expectPlayersMap('>#.+-');
  });

  test('undoes each command that changed something', () => {
    const { table, pressKeys, changeEntity, applyCommands, expectPlayersMap } = startTable('>+$o');
    pressKeys('>>>>');
    changeEntity('orc', 'remove');
    applyCommands(UNDO);
    expectPlayersMap('./>o');
    applyCommands(UNDO, UNDO, UNDO);
    expectPlayersMap('>+--');
    expect(table.canUndo).toBe(false);
  });

  test('walks the party through closed doors, but not locked ones', () => {
    const findRoute = (options?: object) =>
      findPartyRoute(startTable('>+.', options).table, toSquare(2, 0, 0));
    expect(findRoute()).toEqual(['east', 'east', 'east']);
    expect(findRoute(LOCKED)).toBeUndefined();
  });
});
