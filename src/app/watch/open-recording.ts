import type { Run } from '../../core/engine/run.ts';
import { hashText } from '../../core/serialization/hash-bytes.ts';
import { encodeLink, MAX_LINK_LENGTH } from '../../core/serialization/link.ts';
import { RECORDING_SEPARATOR } from '../../core/serialization/replay-link.ts';
import { assertValid } from '../../core/serialization/validation.ts';
import { crawlCodec } from '../../games/crawl/codec/crawl-codec.ts';
import type { CrawlRun, CrawlSetup } from '../../games/crawl/codec/crawl-run.ts';
import {
  decodeRecordingLink,
  encodeRecordingLink,
} from '../../games/crawl/codec/recording-link.ts';
import type { Recording } from '../../games/crawl/rules/recording/recording.ts';
import type { ShareOutcome } from '../../games/crawl/watch/watch-bar.tsx';
import { createWatchController } from '../../games/crawl/watch/watch-controller.tsx';
import { WatchedRun } from '../../games/crawl/watch/watched-run.ts';
import { downloadFile } from '../../platform/download-file.ts';
import type { GameController } from '../../ui/hud-model.ts';
import { copyLink } from '../saves/copy-link.ts';
import { persistPlayer } from './playback-state.ts';

/** Has an entry for each controller that shows a recording. */
export const watchedRuns = new WeakMap<GameController, WatchedRun>();

/** A reload resumes the playback that has the same `runId`. */
export function openWatchedRun(
  run: WatchedRun,
  runId: string,
  { shouldResume = true } = {},
): GameController {
  persistPlayer(run.player, runId, shouldResume);
  const controller = createWatchController(run, () => shareRun(run));
  watchedRuns.set(controller, run);
  return controller;
}

export const getLinkRunId = (fragment: string): string => hashText(fragment);

export function createFinishedRun(initialRun: CrawlRun, recording: Recording): WatchedRun {
  const run = new WatchedRun(initialRun, recording);
  run.addEvents(recording.events);
  run.finishRun(recording.result);
  return run;
}

/** `loadMaze` loads the link without its recording. Throws a SaveFormatError. */
export async function loadRecordingLink(
  fragment: string,
  loadMaze: (fragment: string) => Promise<{ run: Run }>,
): Promise<{ run: Run; notes: string[]; createPlayback(): GameController }> {
  const recording = await decodeRecordingLink(fragment);
  const { run } = await loadMaze(fragment.split(RECORDING_SEPARATOR)[0] as string);
  assertValid(run.setup.game === 'crawl', 'its game is not a maze');
  const watchedRun = createFinishedRun(run as CrawlRun, recording);
  const { timeline } = watchedRun;
  assertValid(
    timeline.getFrame(timeline.length).isSolved === (recording.result.status === 'solved'),
    'its moves do not give its result',
  );
  const runId = getLinkRunId(fragment);
  return { run, notes: [], createPlayback: () => openWatchedRun(watchedRun, runId) };
}

/** Returns undefined if the maze alone exceeds MAX_LINK_LENGTH. The whole may exceed it. */
export function encodeRunLink(setup: CrawlSetup, recording: Recording): string | undefined {
  const mazeFragment = encodeLink(crawlCodec, setup);
  return mazeFragment && encodeRecordingLink(recording, mazeFragment);
}

async function shareRun(run: WatchedRun): Promise<ShareOutcome> {
  const { setup } = run.initialRun;
  const fragment = encodeRunLink(setup, run.toRecording() as Recording);
  if (!fragment) return { message: 'This maze is too large for a link.' };
  if (fragment.length > MAX_LINK_LENGTH) {
    downloadFile(`${setup.title}.run.txt`, new Blob([`${fragment}\n`], { type: 'text/plain' }));
    return {
      message:
        'The run is too long for a link, so it was saved as a file. Open that on any Torchstep page.',
      isDownloaded: true,
    };
  }
  const { outcome, link, isLocal } = await copyLink(fragment, 'run-copied');
  const isCopied = outcome !== 'copy-failed';
  const sentences = [
    isCopied ? 'Link copied.' : 'The browser would not copy the link, so here it is.',
    'It holds the maze, the moves, the marks and the log.',
    isLocal &&
      'Its address works on this machine only, but it can be pasted on any Torchstep page.',
  ];
  return { message: sentences.filter(Boolean).join(' '), link: isCopied ? undefined : link };
}
