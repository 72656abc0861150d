import { isLink } from '../../core/serialization/link.ts';
import type { CrawlRun } from '../../games/crawl/codec/crawl-run.ts';
import { RUN_STREAM_PATH, type RunStreamMessage } from '../../games/crawl/codec/run-stream.ts';
import { fromStoredEvent } from '../../games/crawl/codec/stored-events.ts';
import { WatchedRun } from '../../games/crawl/watch/watched-run.ts';
import { sleep } from '../../platform/sleep.ts';
import type { GameController } from '../../ui/hud-model.ts';
import type { GameLoader } from '../loader/game-loader.ts';
import { loadSave } from '../loader/load-run.ts';
import type { Session } from '../session.ts';
import { openWatchedRun } from './open-recording.ts';

const RECONNECT_DELAY_MS = 2000;

interface ServedRun {
  readonly id: string;
  readonly run: WatchedRun;
}

/**
 * Follows `torchstep run`, and resolves to the page's first game: the URL's link, from
 * `loadLinkedGame`, or else the run. Each later run replaces a playback, but not a game in play.
 */
export function followServedRuns(
  loader: GameLoader,
  loadLinkedGame: () => Promise<GameController>,
  session: Promise<Session>,
): Promise<GameController> {
  const firstGame = Promise.withResolvers<GameController>();
  let shownId: string | undefined;
  const isLinked = isLink(location.hash);

  receiveRuns(
    async ({ id, run }) => {
      const isFirst = shownId === undefined;
      const isNew = id !== shownId;
      shownId = id;
      if (isFirst) return isLinked ? undefined : firstGame.resolve(openWatchedRun(run, id));
      if (!isNew || !(await session).activeGame.value.isPlayback) return;
      history.replaceState(history.state, '', location.pathname + location.search);
      loader.startGame(() => openWatchedRun(run, id));
    },
    () => firstGame.reject(new Error('The run could not be loaded: torchstep run has stopped.')),
  );
  // A page that shows a link does not wait for the run.
  firstGame.promise.catch(() => {});
  return isLinked ? loadLinkedGame() : firstGame.promise;
}

/** Calls `onRun` once a run can be shown, and goes on adding to it. Outlasts restarts of the CLI. */
async function receiveRuns(
  onRun: (served: ServedRun) => unknown,
  onClose: () => void,
): Promise<void> {
  let served: ServedRun | undefined;
  async function handleMessage(message: RunStreamMessage): Promise<void> {
    if (message.type === 'start') {
      served?.run.finishRun(undefined);
      const { run } = await loadSave(message.save, {});
      served = { id: message.id, run: new WatchedRun(run as CrawlRun, message) };
    } else if (message.type === 'events')
      served?.run.addEvents(message.events.map(fromStoredEvent));
    else if (message.type === 'result') served?.run.finishRun(message.result);
    else if (served) await onRun(served);
  }

  for (;;) {
    const socket = new WebSocket(RUN_STREAM_PATH);
    let queue = Promise.resolve();
    socket.onmessage = ({ data }) => {
      queue = queue.then(() => handleMessage(JSON.parse(data)));
    };
    await new Promise((resolve) => socket.addEventListener('close', resolve));
    await queue;
    served?.run.finishRun(undefined);
    onClose();
    await sleep(RECONNECT_DELAY_MS);
  }
}
