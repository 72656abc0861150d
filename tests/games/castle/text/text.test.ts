import { expect, test } from 'vitest';
import { createCastleRules } from '../../../../src/games/castle/rules/castle-rules.ts';
import { CASTLE_COMMANDS } from '../../../../src/games/castle/rules/commands.ts';
import { toRoomPosition } from '../../../../src/games/castle/rules/rooms.ts';
import { describeEvent } from '../../../../src/games/castle/text/describe-event.ts';
import { HELP_SECTIONS } from '../../../../src/games/castle/text/help.ts';
import { getPromptText } from '../../../../src/games/castle/text/prompt-text.ts';
import {
  formatRoomPosition,
  fromRoomCoordinates,
  toRoomCoordinates,
} from '../../../../src/games/castle/text/room-coordinates.ts';
import { describeLocation } from '../../../../src/games/castle/text/summary.ts';
import { listUnavailableChoices } from '../../../../src/games/castle/text/unavailable-choices.ts';
import { playCastle } from '../../../bots/castle-play.ts';
import { createRandomBot } from '../../../bots/castle-random.ts';
import { createSolverBot } from '../../../bots/castle-solver.ts';
import { createCastleFixture, createRange, createStats } from '../castle-fixture.ts';

/** The prompt, view and events at every step of 160 games. */
const samples = [];
for (const seed of createRange(0, 159)) {
  const bot = seed < 3 ? createSolverBot() : createRandomBot(seed);
  playCastle({ seed }, (prompt, view, events) => {
    samples.push({ prompt, view, events });
    return bot(prompt, view, events);
  });
}

test('every event has a well-formed message, except those that another event describes', () => {
  const events = samples.flatMap((sample) => sample.events);
  const typesWithoutText = events.filter((event) => !describeEvent(event)).map(({ type }) => type);
  expect(new Set(typesWithoutText)).toEqual(new Set(['turned', 'stepped', 'entered', 'collected']));
  const malformed = events
    .map(describeEvent)
    .filter((text) => text && (/undefined/.test(text) || !/^[A-Z].*[.!?]$/.test(text)));
  expect(malformed).toEqual([]);
});

test('a fight with a vendor has its own message, since the room message does not show hostility', () => {
  const describeFightStart = (enemy) =>
    describeEvent({ type: 'fight-began', entity: { kind: enemy }, initiative: 'hero' });
  expect(describeFightStart('vendor')).toContain('wants blood');
  expect(describeFightStart('orc')).toBe('You are quicker than the orc.');
});

test('every option has a choice with a unique letter and key, and no panel binds Q or R', () => {
  const prompts = new Map(samples.map(({ prompt }) => [JSON.stringify(prompt), prompt]));
  for (const prompt of prompts.values()) {
    const { choices } = getPromptText(prompt);
    const actions = (prompt.options ?? []).filter(
      (option) => !/^(forward|back|step-|turn-)/.test(option),
    );
    expect(choices.map(({ action }) => action).sort()).toEqual(actions.sort());
    for (const field of ['letter', 'key']) {
      expect(new Set(choices.map((choice) => choice[field])).size).toBe(choices.length);
    }
    if (prompt.topic !== 'roam') expect(choices.map(({ key }) => key).join('')).not.toMatch(/[QR]/);
  }
});

test('no message gives coordinates while the hero is blind', () => {
  const hero = { ailments: ['blindness'], hasLamp: true, flares: 9, artefact: 'runestaff' };
  const messages = createRange(0, 19).flatMap((seed) => {
    const { rooms } = createCastleRules({ seed }).createInitialState();
    const game = createCastleFixture({ seed, hero, state: { rooms } });
    const bot = createRandomBot(seed);
    const lines = [];
    while (game.getView().isBlind && !game.getView().ending) {
      lines.push(describeLocation(game.getView()), getPromptText(game.state.prompt).text);
      game.applyActions(bot(game.state.prompt, game.getView(), []));
    }
    return [...lines, ...game.log.map(describeEvent)];
  });
  expect(messages.length).toBeGreaterThan(1000);
  expect(messages.filter((text) => /(row|column|level) \d/.test(text))).toEqual([]);
});

test('rows count from the north, and room coordinates round-trip', () => {
  expect(formatRoomPosition({ x: 0, y: 7, depth: 2 })).toBe('row 1, column 1, level 3');
  const positions = createRange(0, 511).map(toRoomPosition);
  expect(positions.map(toRoomCoordinates).map(fromRoomCoordinates)).toEqual(positions);
});

test.each([
  [{}, [], 'lamp', 'You have no lamp.'],
  [{ hero: { hasLamp: true, ailments: ['blindness'] } }, [], 'lamp', 'You are blind'],
  [
    { east: 'orc', hero: { stats: createStats(18, 8, 18) } },
    ['east'],
    'cast',
    'intelligence of 15',
  ],
  [{ east: 'troll' }, ['east', 'attack'], 'cast', 'Too late'],
  [{ east: 'vendor' }, ['east'], 'trade', 'too little gold'],
  [{ east: 'vendor', hero: { gold: 1500 } }, ['east', 'trade'], 'plate', 'costs more'],
])('an unavailable choice gives its reason: %j', (options, actions, action, reason) => {
  const game = createCastleFixture(options);
  game.applyActions(...actions);
  const unavailable = listUnavailableChoices(game.state.prompt, game.getView());
  expect(unavailable.find((choice) => choice.action === action)?.reason).toContain(reason);
});

test('the help has every command, symbol and treasure', () => {
  const listTerms = (sectionTopic: string) =>
    HELP_SECTIONS.find(({ topic }) => topic === sectionTopic).entries.map(({ term }) => term);
  expect(
    listTerms('rooms')
      .map((term) => term[0])
      .join(''),
  ).toBe('.-EUDPOCBGFTSWMV');
  for (const command of CASTLE_COMMANDS)
    expect(listTerms('commands').join().toLowerCase()).toContain(command);
  expect(listTerms('treasures')).toHaveLength(8);
});
