import { expect, test } from 'vitest';
import { matchEntries } from '../../../../src/games/castle/terminal/match-entries.ts';
import { getPromptText } from '../../../../src/games/castle/text/prompt-text.ts';
import { playCastle } from '../../../bots/castle-play.ts';
import { createSolverBot } from '../../../bots/castle-solver.ts';

const matchActions = (input, prompt) =>
  matchEntries(input, getPromptText(prompt).choices).map(({ action }) => action);

const offers = ['norn-stone', 'pale-pearl', 'palantir'].map((relic) => ({ relic, price: 1 }));

test.each([
  ['no', ['nothing']],
  ['norn', ['norn-stone']],
  ['pal', ['pale-pearl', 'palantir']],
  ['pale pearl', ['pale-pearl']],
  ['the pala', ['palantir']],
  ['p', []],
  ['', []],
])('at the sell prompt, %j matches %j', (input, expected) => {
  expect(matchActions(input, { topic: 'sell', offers })).toEqual(expected);
});

test('in a full game, each choice matches its letter, its action and its label', () => {
  const bot = createSolverBot();
  const prompts = new Map();
  playCastle({ seed: 1 }, (prompt, ...args) => {
    prompts.set(JSON.stringify(prompt), prompt);
    return bot(prompt, ...args);
  });
  const topics = new Set();
  for (const prompt of prompts.values()) {
    topics.add(prompt.topic);
    for (const { action, letter, label } of getPromptText(prompt).choices)
      for (const input of [letter, action, label])
        expect(matchActions(input.toLowerCase(), prompt), input).toEqual([action]);
  }
  expect([...topics]).toEqual(expect.arrayContaining(['hero', 'roam', 'fight', 'buy']));
});
