import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import solutions from '../../../dungeons/campaign/solutions.json';
import { createDriver } from '../../../src/core/engine/driver.ts';
import { parseAdventure } from '../../../src/formats/adventure/parse-adventure.ts';
import { CHAPTERS, loadChapterSource } from '../../../src/games/adventure/campaign/chapters.ts';
import { createAdventureRules } from '../../../src/games/adventure/rules/adventure-rules.ts';
import { describeSurroundings } from '../../../src/games/adventure/text/narration.ts';
import { createActionNarrator } from '../../../src/games/adventure/ui/narrate-action.ts';
import { startRoom } from './page-fixture.ts';

/** Returns the opening narration of a room, and a function that plays and narrates one action. */
function startNarration(...args: Parameters<typeof startRoom>) {
  const game = startRoom(...args);
  const rulesView = signal(game.view);
  const narrate = createActionNarrator(
    { rulesView, tip: signal(), isFacingLocked: signal(false) },
    (command, verb) => `Press ${command} to ${verb?.toLowerCase()}.`,
  );
  function playAction(action) {
    rulesView.value = game.play(action).view;
    return narrate(game.events, false);
  }
  return { opening: narrate(undefined, false), playAction };
}

test('the opening gives the danger, each direction and each object once', () => {
  const { opening } = startNarration(['B..#E', '@o.D.']);
  expect(opening).toMatch(/^Find the exit\. In reach of the orc\. Staying here costs 2 health\./);
  expect(opening.slice(opening.indexOf('Press'))).toBe(
    'Press use to attack, and lose 2 health. Facing east. Ahead: orc, health 4 of 4. ' +
      'Right: wall. Behind: wall. Left: block. Orc, health 4 of 4, facing west: 1 ahead. ' +
      'Closed door: 3 ahead. At 0, 0.',
  );
});

test('an action repeats nothing that it left unchanged', () => {
  const { playAction } = startNarration(['@..#E']);
  expect(playAction('wait')).toBe('Turn 1.');
  expect(playAction('forward')).toBe(
    'Ahead: open for 1 square, then wall. Right: wall. Behind: open for 1 square, then wall. ' +
      'Left: wall. At 1, 0.',
  );
  expect(playAction('turn-left')).toMatch(/^Facing north\. Ahead: wall\..*then wall\.$/);
  expect(playAction('forward')).toBe('Blocked.');
});

test('a side passage is located before the player reaches it', () => {
  expect(startNarration(['###.#', '@...E']).opening).toContain('Opening: 3 ahead, 1 left.');
});

test('nearer objects do not crowd out the exit', () => {
  const { opening } = startNarration(['BBBBBBBB.', '@........', '........E']);
  expect(opening).toContain('Exit: 8 ahead, 1 right.');
  expect(opening).toContain('The journal lists more.');
});

test('a monster is named when it presses a plate, and when it leaves sight', () => {
  const symbols = { k: { kind: 'monster', species: 'kobold', awake: true } };
  expect(startNarration(['@kP.GE'], symbols).playAction('wait')).toContain(
    'The kobold steps onto a pressure plate.',
  );
  const { playAction } = startNarration(['###..E', '###.##', '@.k.##'], symbols);
  expect([1, 2, 3].map(() => playAction('wait')).join(' ')).toContain(
    'The kobold is out of sight.',
  );
});

test('an announced attack is reported when it misses', () => {
  const symbols = { M: { kind: 'monster', species: 'minotaur', awake: true } };
  const { playAction } = startNarration(['E.....', '..@..M'], symbols);
  expect(playAction('wait')).toContain('The minotaur lowers its horns.');
  expect(playAction('north')).toMatch(/^The minotaur charges west\./);
});

test('a note underfoot does not hide why a door stays shut', () => {
  const { playAction } = startNarration(['@nKE'], {
    n: { kind: 'note', text: 'Hello' },
    K: { kind: 'door', key: 'round' },
  });
  expect(playAction('forward')).toMatch(/^Hello\./);
  expect(playAction('use')).toMatch(/^The door needs a round key\./);
  playAction('turn-left');
  expect(playAction('use')).toMatch(/^Hello\./);
});

test('a direction runs past what cannot stop a step, and names what ends it', () => {
  const { view } = startRoom(['@nL.GE'], {
    n: { kind: 'note', text: 'Hello' },
    L: { kind: 'lever', side: 'north', targets: ['gate'] },
  });
  expect(describeSurroundings(view, false)).toContain(
    'Ahead: open for 3 squares, then closed gate.',
  );
});

test('the narration locates every mechanism of chapter 1 before the solution is next to it', async () => {
  const { definition } = parseAdventure(await loadChapterSource(CHAPTERS[0]));
  const moves = solutions[CHAPTERS[0].id].win.split(' ');
  const driver = createDriver(createAdventureRules(definition));
  const narratedSquares = new Set();
  for (const move of moves) {
    const text = describeSurroundings(driver.getView(), true);
    const [, x, y] = /At (\d+), (\d+)\.$/.exec(text).map(Number);
    // Gives the end of each direction the form of a listed object.
    const list = text.replaceAll(
      /(\w+)[^.:]*: open for (\d+) squares?, then ([^.]+)/g,
      (_, direction, count, name) => `${name}: ${Number(count) + 1} ${direction.toLowerCase()}`,
    );
    for (const [, name, offset] of list.matchAll(/([^.]+): (\d[^.]+)\./g)) {
      const count = (word) => Number(new RegExp(`(\\d+) ${word}`).exec(offset)?.[1] ?? 0);
      const [dx, dy] = [count('east') - count('west'), count('north') - count('south')];
      const kind = /lever|plate|block|door|exit/i.exec(name)?.[0].toLowerCase();
      if (Math.abs(dx) + Math.abs(dy) > 1) narratedSquares.add(`${kind} ${x + dx} ${y + dy}`);
    }
    driver.applyAction(move);
  }
  const missing = definition.levels[0].entities.filter(
    ({ kind, x, y }) =>
      /lever|plate|block|door|exit/.test(kind) && !narratedSquares.has(`${kind} ${x} ${y}`),
  );
  expect(missing).toEqual([]);
});

test('spikes are called safe exactly when a step onto them is', () => {
  const game = startRoom(['@^E']);
  const results = [1, 2].map(() => describeSurroundings(game.play('wait').view, false));
  expect(results[0]).toContain('Ahead, at a cost of 3 health: spikes, about to strike.');
  expect(results[1]).toContain('Ahead: spikes, safe for now.');
});
