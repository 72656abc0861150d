import { computed } from '@preact/signals';
import { createDriver } from '../../core/engine/driver.ts';
import { getStartLevel } from '../../core/world/world-definition.ts';
import { PresentationState } from '../../presentation/presentation-state.ts';
import { createLazyComponent } from '../../ui/components/lazy-component.tsx';
import type { GameController } from '../../ui/hud-model.ts';
import { RunTracker } from '../run-tracker.ts';
import { updateSetup } from './codec/crawl-codec.ts';
import type { CrawlRun } from './codec/crawl-run.ts';
import { getInitialSetup } from './create-run.ts';
import { CRAWL_VIEW_REDUCER, presentCrawlEvent } from './presentation.ts';
import { createCrawlRules } from './rules/crawl-rules.ts';
import { describeObjective } from './text/objective.ts';
import { CrawlStatus } from './ui/crawl-status.tsx';

const CrawlGuide = createLazyComponent(
  async () => (await import('./ui/crawl-guide.tsx')).CrawlGuide,
  'the help',
);
const LazyOverheadView = createLazyComponent(
  async () => (await import('./ui/crawl-overhead-view.tsx')).CrawlOverheadView,
  'the overhead view',
);

export function createCrawlController(initialRun: CrawlRun): GameController {
  const { title, seed, world, goalCount } = initialRun.setup;
  const { kind } = world;
  const { grid } = getStartLevel(world);
  let driver = createDriver(createCrawlRules(world, initialRun.setup), initialRun.state);
  const presentation = new PresentationState(driver.getView(), CRAWL_VIEW_REDUCER);
  const { view } = presentation;
  const tracker = new RunTracker(initialRun);
  const sizeText = `${grid.width}×${grid.height}`;

  return {
    title,
    subtitle: kind === 'maze' ? `a ${sizeText} maze` : `a ${sizeText} dungeon, seed ${seed}`,
    objective: describeObjective(view.value),
    notes: [],
    world,
    isPrintable: true,
    environment: computed(() => tracker.run.value.setup.environment),
    setEnvironment(environment) {
      const run = tracker.run.value;
      tracker.run.value = { ...run, setup: updateSetup(run.setup, { environment }) };
    },
    run: tracker.run,
    presentation,
    entityKinds: [
      ...(kind === 'keys' ? (['gem', 'key'] as const) : []),
      ...(goalCount > 0 ? (['goal'] as const) : []),
      'treasure',
    ],
    Status: ({ model }) => (
      <CrawlStatus view={view.value} onReset={() => model.runCommand('reset')} />
    ),
    Overhead: ({ model }) => <LazyOverheadView model={model} showsUnseen={kind === 'keys'} />,
    Guide: () => <CrawlGuide {...view.value} />,
    touchHelp: [
      ['Tap a square', 'Walk there, in the overhead view. Tap a locked door again to spend a key.'],
      ['Drag or pinch', 'Move or zoom the overhead view.'],
    ],
    applyAction(action) {
      const events = driver.applyAction(action);
      tracker.recordAction(events);
      const rulesView = driver.getView();
      return presentation
        .enqueue(events, rulesView)
        .map((pending) => ({ ...pending, ...presentCrawlEvent(pending.event, rulesView) }));
    },
    reset() {
      const setup = getInitialSetup(tracker.run.value);
      driver = createDriver(createCrawlRules(world, setup));
      presentation.reset(driver.getView());
      tracker.resetRun({ setup, state: driver.getState() });
    },
  };
}
