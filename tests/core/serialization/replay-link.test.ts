import { expect, test } from 'vitest';
import solutions from '../../../dungeons/campaign/solutions.json';
import { compressToBase64 } from '../../../src/core/serialization/compression.ts';
import { decodeReplayLink } from '../../../src/core/serialization/decode-replay.ts';
import { encodeReplayLink } from '../../../src/core/serialization/replay-link.ts';
import { findSharedGame } from '../../../src/core/serialization/shared-game.ts';
import { loadLink } from './run-fixture.ts';
import recordings from './samples/v1-recordings.json';
// Version 1 wrote these samples. Never regenerate them: players have such links.
import links from './samples/v1-run-links.json';

const encodeText = (text) => new TextEncoder().encode(text);
const createLink = (json) => `#play=1.run.${compressToBase64(encodeText(JSON.stringify(json)))}`;

test('the frozen samples open', async () => {
  expect((await decodeReplayLink(links.chapter)).replay).toEqual({
    chapterId: '01-the-writ',
    actions: ['forward', 'turn-left', 'use'],
    isAssisted: true,
  });
  expect(await decodeReplayLink(links.castle)).toEqual({
    replay: { actions: ['custom', 8, { x: 1, y: 2, depth: 3 }], isAssisted: false },
    gameFragment: recordings.castle.link,
  });
});

test('a decoder that ignores the run opens its game', async () => {
  expect((await loadLink(links.castle)).setup).toEqual(
    (await loadLink(recordings.castle.link)).setup,
  );
});

test.each(Object.entries(solutions))(
  'the full clear of %s fits in 400 characters, inside a message',
  async (chapterId, { fullClear }) => {
    const replay = { chapterId, actions: fullClear.split(' '), isAssisted: false };
    const link = encodeReplayLink(replay);
    expect(link.length).toBeLessThan(400);
    const { text } = findSharedGame(encodeText(`Beat this: https://example.com/${link}.`));
    expect((await decodeReplayLink(text)).replay).toEqual(replay);
  },
);

test('a link that is cut off or altered within its run is rejected', async () => {
  const link = links.chapter.replace(/\.end$/, '');
  const expectedReplay = await decodeReplayLink(link);
  for (let index = '#play=1.run'.length; index < link.length - 1; index++) {
    const replacement = link[index] === 'A' ? 'z' : 'A';
    const altered = link.slice(0, index) + replacement + link.slice(index + 1);
    await expect(decodeReplayLink(link.slice(0, index))).rejects.toHaveProperty('reason');
    // Deflate ignores the padding bits of its last byte, so a change there alters nothing.
    const result = await decodeReplayLink(altered).catch(({ reason }) => reason);
    expect(['damaged', expectedReplay]).toContainEqual(result);
  }
});

test.each([
  ['a newer version', createLink({ version: 2 }), 'newer'],
  ['no moves', createLink({ version: 1 }), 'damaged'],
  ['a large amount', createLink({ version: 1, moves: [1e12] }), 'damaged'],
  ['too many moves', createLink({ version: 1, moves: Array(50_001).fill('use') }), 'damaged'],
  ['too many bytes', createLink({ version: 1, moves: Array(1e6).fill('use') }), 'too-large'],
  ['too many characters', links.chapter + 'a'.repeat(16_000), 'too-large'],
])('a link with %s is rejected', async (_name, link, reason) => {
  await expect(decodeReplayLink(link)).rejects.toMatchObject({ reason });
});

test('a run that exceeds a limit has no link', () => {
  const replay = { actions: ['forward'], isAssisted: false };
  expect(encodeReplayLink(replay, `#play=1.${'a'.repeat(15_980)}`)).toBeUndefined();
  expect(encodeReplayLink({ ...replay, actions: Array(50_001).fill('use') })).toBeUndefined();
});
