import { batch, computed, signal } from '@preact/signals';
import { type Move, toRelativeStep } from '../../core/engine/moves.ts';
import { DIRECTIONS } from '../../core/grid/direction.ts';
import type { EntityKind } from '../../core/world/entity-kinds.ts';
import { resolveEnvironment } from '../../core/world/environments.ts';
import { PresentationState } from '../../presentation/presentation-state.ts';
import type { GameController, QueuedEvent } from '../../ui/hud-model.ts';
import type { GameHost } from '../game-host.ts';
import { createChapterFlow } from './campaign/chapter-flow.ts';
import type { AdventureRun } from './codec/adventure-run.ts';
import { getAdventureBindings, handleAdventureCommand } from './commands.ts';
import { HintController } from './hint-controller.ts';
import { createHudView, type HudView } from './hud-view.ts';
import { isInterrupted } from './interruptions.ts';
import { ADVENTURE_VIEW_REDUCER, presentAdventureEvent } from './presentation.ts';
import type { AdventureAction } from './rules/adventure-rules.ts';
import type { AdventureEvent } from './rules/events.ts';
import { OBJECTLESS_KINDS } from './rules/level-view.ts';
import type { Hint } from './rules/solver/hint.ts';
import { RunDriver } from './run-driver.ts';
import { listObsoleteTipIds, listTips } from './text/tips.ts';
import { TipSelector } from './tip-selector.ts';
import { AdventureGuide, TOUCH_HELP } from './ui/adventure-guide.tsx';
import { AdventureHud } from './ui/adventure-hud.tsx';
import { AdventureMap } from './ui/adventure-map.tsx';
import type { AdventureUiState } from './ui/adventure-ui-state.ts';
import { describeKey } from './ui/describe-key.ts';
import { createActionNarrator } from './ui/narrate-action.ts';
import { runInWorker } from './worker/worker-client.ts';

/** Shared by all runs, so that the next chapter does not repeat a tip. */
const tipSelector = new TipSelector();

export function createAdventureController(
  initialRun: AdventureRun,
  host: GameHost,
): GameController {
  const { title, definition } = initialRun.setup;
  const chapterFlow = createChapterFlow(initialRun, host);
  const driver = new RunDriver(initialRun);
  const createView = (events: readonly AdventureEvent[], previous?: HudView): HudView =>
    createHudView(driver.view, events, previous, driver.run.value.peakTreasureCount);
  const presentation = new PresentationState(createView([]), ADVENTURE_VIEW_REDUCER);
  const { rulesView } = presentation;
  const hints = new HintController(async (previous, abortSignal) => {
    const { values, history } = driver.run.value.state;
    const options = { previousPlan: previous?.plan };
    const hint = await runInWorker<Hint>(
      (jobs) => jobs.findHint(definition, { values, history }, options),
      abortSignal,
    );
    // A death offers its rewind unasked.
    if (driver.view.outcome === 'playing') driver.recordHint();
    return hint;
  });
  const uiState: AdventureUiState = {
    title: chapterFlow ? title : definition.title,
    view: presentation.view,
    rulesView,
    isHinted: computed(() => driver.run.value.isHinted),
    tip: signal(),
    stopText: signal(),
    selectedSlot: signal(),
    isFacingLocked: signal(false),
    isJournalOpen: signal(false),
    isSummaryOpen: signal(false),
    hints,
    chapterFlow,
  };
  const narrateAction = createActionNarrator(uiState, describeKey);
  let latestEvents: readonly AdventureEvent[] | undefined;

  function updateUiState(): void {
    const view = rulesView.value;
    const tips =
      view.outcome === 'playing' && !view.inscription ? listTips(view, definition.hero.items) : [];
    uiState.tip.value = tipSelector.selectTip(tips, performance.now());
    uiState.stopText.value = undefined;
    uiState.isSummaryOpen.value = false;
    if (chapterFlow) chapterFlow.isEndingOpen.value = false;
  }

  function applyFacingLock<Action extends AdventureAction>(action: Action): Action | Move {
    const direction = uiState.isFacingLocked.value && DIRECTIONS.find((name) => name === action);
    return direction ? toRelativeStep(direction, rulesView.value.pose.facing) : action;
  }

  function toggleFacingLock(): undefined {
    uiState.isFacingLocked.value = !uiState.isFacingLocked.value;
    // A new view is narrated, with the new cost of each step.
    latestEvents = [];
    presentation.enqueue([], { ...rulesView.value });
  }

  function applyAction(action: AdventureAction, repeatCount?: number): QueuedEvent[] {
    const previous = rulesView.value;
    const isAllowed = action === 'undo' ? previous.canUndo : previous.outcome === 'playing';
    if (!isAllowed) return [];
    const events = driver.applyAction(action, repeatCount);
    const view = createView(events, previous);
    const stopsMovement = action !== 'undo' && isInterrupted(events, previous, view);
    const pendingEvents = presentation.enqueue(events, view);
    latestEvents = events;
    for (const id of listObsoleteTipIds(events, view)) tipSelector.dismissTip(id);
    updateUiState();
    hints.handleAction(events);
    if (view.outcome === 'dead') {
      hints.closeHint();
      hints.advanceHint();
    }
    return pendingEvents.map((pending) => ({
      ...pending,
      ...presentAdventureEvent(pending.event, view),
      stopsMovement,
    }));
  }

  updateUiState();
  return {
    title: uiState.title,
    subtitle: chapterFlow ? 'the campaign' : title,
    run: driver.run,
    notes: [],
    isPrintable: true,
    presentation,
    entityKinds: [...new Set(driver.rules.model.entities.map(({ kind }) => kind))].filter(
      (kind): kind is EntityKind => !OBJECTLESS_KINDS.has(kind),
    ),
    soundGroup: 'adventure',
    environmentsByDepth: definition.levels.map(({ environment }) =>
      resolveEnvironment(environment),
    ),
    needsSpriteAtlas: true,
    Status: ({ model }) => <AdventureHud model={model} uiState={uiState} />,
    Overhead: ({ model }) => <AdventureMap model={model} uiState={uiState} />,
    Guide: () => <AdventureGuide view={rulesView.value} />,
    touchHelp: TOUCH_HELP,
    describeAction: (isOverhead) => narrateAction(latestEvents, isOverhead),

    applyAction: (action) =>
      batch(() =>
        typeof action === 'number'
          ? applyAction('undo', action)
          : applyAction(applyFacingLock(action as AdventureAction)),
      ),
    confirmAutomaticMove(move) {
      if (rulesView.value.outcome !== 'playing') return false;
      const reason = driver.findStopReason(applyFacingLock(move));
      if (reason?.damage)
        uiState.stopText.value = `You stop: the next step would cost ${reason.damage} health.`;
      return reason === undefined;
    },
    takeScriptedAction: () => hints.takeScriptedMove(),
    reset: () =>
      batch(() => {
        driver.reset();
        presentation.reset(createView([]));
        latestEvents = undefined;
        hints.closeHint();
        updateUiState();
        chapterFlow?.handleReset();
      }),

    promptInput: {
      getBindings: (defaultBindings) => getAdventureBindings(uiState, defaultBindings),
      handleCommand: (command) =>
        command === 'lock-facing' ? toggleFacingLock() : handleAdventureCommand(uiState, command),
      onAnimationEnd() {
        uiState.isSummaryOpen.value = rulesView.value.outcome === 'won';
      },
      hasProgress: () => rulesView.value.turnCount > 0 && rulesView.value.outcome !== 'won',
    },
  };
}
