import { signal } from '@preact/signals';
import { PresentationState } from '../../../presentation/presentation-state.ts';
import type { GameController, QueuedEvent } from '../../../ui/hud-model.ts';
import { createPlaybackController } from '../../../ui/playback/playback-controller.ts';
import { createCrawlController } from '../controller.tsx';
import { CRAWL_VIEW_REDUCER, presentCrawlEvent } from '../presentation.ts';
import { type ShareOutcome, WatchBar } from './watch-bar.tsx';
import { WatchGuide } from './watch-guide.tsx';
import { WatchMap } from './watch-map.tsx';
import { WatchPanels } from './watch-panels.tsx';
import type { WatchedRun } from './watched-run.ts';

const SHARE_MESSAGE_DURATION_MS = 12_000;

/** Returns a playback of `run`, from the position of its player. */
export function createWatchController(
  run: WatchedRun,
  shareRun: () => Promise<ShareOutcome>,
): GameController {
  const { timeline, player } = run;
  let shownPosition = player.position.value;
  const presentation = new PresentationState(timeline.getView(shownPosition), CRAWL_VIEW_REDUCER);
  const shareOutcome = signal<ShareOutcome>();

  function showPosition(position: number): QueuedEvent[] {
    const view = timeline.getView(position);
    const events = position === shownPosition + 1 ? timeline.getEvents(position) : undefined;
    const hasTileChanged =
      timeline.getFrame(position).openedCount !== timeline.getFrame(shownPosition).openedCount;
    shownPosition = position;
    shareOutcome.value = undefined;
    if (events)
      return presentation.enqueue(events, view).map((pending) => ({
        ...pending,
        ...presentCrawlEvent(pending.event, view),
        // The notices address a player.
        notice: undefined,
      }));
    presentation.reset(view);
    const event = { type: 'jumped', hasTileChanged } as const;
    return [{ event, animation: event, apply() {} }];
  }

  async function onCommand(command: string): Promise<void> {
    if (command !== 'share-run' || !run.result.value) return;
    // A double click must not download the run twice.
    if (shareOutcome.value?.isDownloaded) return;
    const outcome = await shareRun();
    shareOutcome.value = outcome;
    setTimeout(() => {
      if (shareOutcome.value === outcome && !outcome.link) shareOutcome.value = undefined;
    }, SHARE_MESSAGE_DURATION_MS);
  }

  const game: GameController = {
    ...createCrawlController(run.initialRun),
    presentation,
    Status: ({ model }) => <WatchPanels model={model} run={run} />,
    Overhead: ({ model }) => (
      <section id="overhead" class="custom-layout" aria-label="Overhead view">
        <WatchMap model={model} run={run} />
      </section>
    ),
    Guide: WatchGuide,
    touchHelp: [['Drag or pinch', 'Move or zoom the map.']],
    applyAction: (position) => showPosition(position as number),
    reset: () => void showPosition(0),
  };
  return createPlaybackController(game, player, {
    Banner: ({ model }) => <WatchBar model={model} run={run} shareOutcome={shareOutcome.value} />,
    onCommand,
  });
}
