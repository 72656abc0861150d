import { batch, signal } from '@preact/signals';
import { TimelinePlayer } from '../../../ui/playback/timeline-player.ts';
import type { CrawlRun } from '../codec/crawl-run.ts';
import type {
  RecordedEvent,
  RecordedResult,
  Recording,
  RecordingHeader,
} from '../rules/recording/recording.ts';
import { RunTimeline } from '../rules/recording/run-timeline.ts';

/** A recording that may still be arriving, and the player that shows it. */
export class WatchedRun {
  /** The crawl at its start. It is never played or saved. */
  readonly initialRun: CrawlRun;
  readonly header: RecordingHeader;
  readonly timeline: RunTimeline;
  readonly player = new TimelinePlayer();
  /** Undefined until the run ends, and afterwards if it was interrupted. */
  readonly result = signal<RecordedResult>();
  /** Increases when events arrive, which may add marks and log lines to the current position. */
  readonly revision = signal(0);
  private readonly events: RecordedEvent[] = [];

  constructor(initialRun: CrawlRun, { name, squaresPerCell }: RecordingHeader) {
    const { setup } = initialRun;
    this.initialRun = { ...initialRun, isExternal: true };
    this.header = { name, squaresPerCell };
    this.timeline = new RunTimeline(setup.world, setup, squaresPerCell);
    this.player.isComplete.value = false;
  }

  addEvents(events: readonly RecordedEvent[]): void {
    for (const event of events) {
      this.events.push(event);
      this.timeline.addEvent(event);
    }
    batch(() => {
      this.player.length.value = this.timeline.length;
      this.revision.value++;
    });
  }

  /** Only the first call has an effect. */
  finishRun(result: RecordedResult | undefined): void {
    if (this.player.isComplete.value) return;
    batch(() => {
      this.result.value = result;
      this.player.isComplete.value = true;
    });
  }

  toRecording(): Recording | undefined {
    const result = this.result.value;
    return result && { ...this.header, events: this.events, result };
  }
}
