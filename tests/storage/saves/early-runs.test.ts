import { expect, test } from 'vitest';
import { decodeSave } from '../../../src/core/serialization/save-file.ts';
import { convertEarlyCastleRun } from '../../../src/games/castle/codec/early-run.ts';
import { convertEarlyCrawlRun } from '../../../src/games/crawl/codec/early-run.ts';
import { CODECS, toSaveJson } from '../../core/serialization/run-fixture.ts';
import earlyRuns from '../../core/serialization/samples/v1-early-runs.json';

const [crawlRun, castleRun] = JSON.parse(earlyRuns.entry);
const OFFERS = [{ relic: 'ruby-red', price: 700 }];

test.for([
  [
    { topic: 'points', stat: 'dexterity', min: 0, max: 2 },
    { topic: 'points', stat: 'dexterity', left: 2 },
  ],
  [
    { topic: 'sell', options: ['ruby-red', 'nothing'], offers: OFFERS },
    { topic: 'sell', offers: OFFERS },
  ],
  [
    {
      topic: 'buy',
      seller: 'vendor',
      options: ['leave'],
      listings: [{ ware: 'dagger' }, { ware: 'mace' }],
    },
    { topic: 'buy', seller: 'vendor', from: 'dagger' },
  ],
  [
    { topic: 'over', ending: { outcome: 'left' } },
    { topic: 'over', ending: { outcome: 'left' } },
  ],
])('a castle run of release 0.1.0 resumes at its prompt: %j', async ([prompt, question]) => {
  const hero = { ...castleRun.state.hero, gold: 9000, relics: ['ruby-red'] };
  const log = [{ id: 81, text: 'A line.', round: 2 }];
  const state = { ...castleRun.state, hero, fight: null, prompt };
  const run = await decodeSave(CODECS, convertEarlyCastleRun({ ...castleRun, state, log }));
  const { progress } = toSaveJson(run);
  expect(progress.moment.question).toEqual(question);
  expect(progress['log 1']).toEqual(log[0]);
});

test('the square sets of a crawl of release 0.1.0 become digits in 16×16 blocks', () => {
  // Bits 9 and 10 of the patch in column 2, row 4 are the squares (17, 17) and (18, 17).
  const patch = 4 * 512 + 2;
  const sets = {
    seen: { [patch]: 3 << 9 },
    opened: { [patch]: 1 << 9 },
    taken: { [patch]: 1 << 10 },
  };
  const { progress } = convertEarlyCrawlRun({ ...crawlRun, state: { ...crawlRun.state, ...sets } });
  expect(progress['marks 1 1']).toBe(`${'0'.repeat(17)}35`.padEnd(256, '0'));
});
