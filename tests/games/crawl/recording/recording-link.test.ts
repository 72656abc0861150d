import { expect, test } from 'vitest';
import { compressToBase64 } from '../../../../src/core/serialization/compression.ts';
import { MAX_LINK_LENGTH } from '../../../../src/core/serialization/link.ts';
import { parseMapOrSharedGame } from '../../../../src/formats/parse-map-or-shared-game.ts';
import {
  decodeRecordingLink,
  encodeRecordingLink,
} from '../../../../src/games/crawl/codec/recording-link.ts';
import { loadLink } from '../../../core/serialization/run-fixture.ts';
import { parseProtocolMaze, THIN_WALL_MAZE } from '../protocol/protocol-fixture.ts';
import { createTimeline, recordLines, SAMPLE_LINES } from './recording-fixture.ts';
import sample from './samples/v1-solver-link.json';

const maze = parseProtocolMaze(THIN_WALL_MAZE);
const recording = {
  name: 'python3 solver.py',
  squaresPerCell: 2,
  events: recordLines(maze, SAMPLE_LINES),
  result: {
    status: 'solved',
    stepCount: 4,
    turnCount: 3,
    collisionCount: 1,
    score: 23.2,
    shortestStepCount: 4,
    message: 'Reached the goal.',
  },
};

const createLink = (fields) => {
  const stored = { version: 1, name: '', cell: 1, status: 'exited', message: '', events: [] };
  const bytes = new TextEncoder().encode(JSON.stringify({ ...stored, ...fields }));
  return `#play=1.a.b.solver.${compressToBase64(bytes)}.end`;
};

test('the frozen version 1 link opens whole, and solves its maze', async () => {
  const decoded = await decodeRecordingLink(sample.link);
  expect(decoded).toEqual(recording);
  const { setup } = await loadLink(sample.link);
  const timeline = createTimeline({ ...maze, world: setup.world, layout: setup }, decoded.events);
  expect(timeline.getFrame(timeline.length).isSolved).toBe(true);
});

test('a run round-trips whole, even if it is too long for a link', async () => {
  const log = Array.from({ length: 3000 }, (_, i) => ({ type: 'log', text: `${Math.sin(i)}` }));
  const longRecording = { ...recording, events: [...recording.events, ...log] };
  const fragment = encodeRecordingLink(longRecording, '#play=1.a.b');
  expect(fragment.length).toBeGreaterThan(MAX_LINK_LENGTH);
  expect(await parseMapOrSharedGame(Buffer.from(`${fragment}\n`))).toEqual({
    kind: 'link',
    text: fragment,
  });
  expect(await decodeRecordingLink(fragment)).toEqual(longRecording);
});

test.each([
  ['a later version', createLink({ version: 2 }), 'newer'],
  ['an unknown event', createLink({ events: ['c1,1,?'] }), 'damaged'],
  ['an unknown status', createLink({ status: 'won' }), 'damaged'],
  ['a missing end', createLink({}).slice(0, -12), 'damaged'],
  ['too many moves', createLink({ events: Array(1_000_001).fill('f') }), 'too-large'],
])('a link with %s is refused', async (_name, link, reason) => {
  await expect(decodeRecordingLink(link)).rejects.toMatchObject({ reason });
});
