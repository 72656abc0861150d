import { batch, computed, signal } from '@preact/signals';
import { theme } from '../../../assets/theme.ts';
import { createDriver } from '../../core/engine/driver.ts';
import { isMove } from '../../core/engine/moves.ts';
import type { EntityKind } from '../../core/world/entity-kinds.ts';
import { createRandomSeed } from '../../platform/random-seed.ts';
import { PresentationState } from '../../presentation/presentation-state.ts';
import type { GameController } from '../../ui/hud-model.ts';
import type { GameHost } from '../game-host.ts';
import { RunTracker } from '../run-tracker.ts';
import { type CastleRun, createInitialRun } from './codec/castle-run.ts';
import { addFurnishings } from './furnishing.ts';
import { presentCastleEvent } from './presentation.ts';
import { DEFAULT_MONSTER_COUNT } from './rules/bestiary.ts';
import { createCastleLayout, createCastleRules } from './rules/castle-rules.ts';
import type { CastleEvent } from './rules/events.ts';
import { ENTRANCE } from './rules/rooms.ts';
import { UNDO_ACTION, undoCreationStep } from './rules/undo-creation.ts';
import { describeEvent } from './text/describe-event.ts';
import { CASTLE_TITLE } from './text/help.ts';
import { CastleGuide } from './ui/castle-guide.tsx';
import { AbandonButton, CastleHud } from './ui/castle-hud.tsx';
import { CastleMap } from './ui/castle-map.tsx';
import type { CastleUiState } from './ui/castle-ui-state.ts';
import { describeExit } from './ui/describe-exit.ts';
import { listOptions } from './ui/prompt-options.ts';
import {
  addHeldWeapon,
  appendLogLines,
  CASTLE_VIEW_REDUCER,
  type LoggedEvent,
  type LoggedView,
} from './view-reducer.ts';

/** Two levels of each. */
const ENVIRONMENTS_BY_DEPTH = (['dungeon', 'cistern', 'crypt', 'forge'] as const).flatMap(
  (environment) => [environment, environment],
);

export function startCastleGame(
  host: GameHost,
  monsterCount = DEFAULT_MONSTER_COUNT,
  seed = host.getSeed(),
): GameController {
  const layout = createCastleLayout(seed, monsterCount);
  const isRevealed = host.query.has('reveal');
  return createCastleController(
    createInitialRun({ game: 'castle', seed, monsterCount, isRevealed, layout }),
    host,
  );
}

export function createCastleController(initialRun: CastleRun, host: GameHost): GameController {
  const { setup } = initialRun;
  const driver = createDriver(createCastleRules(setup), initialRun.state);
  const tracker = new RunTracker(initialRun);
  function getRulesView(): LoggedView {
    const view = addHeldWeapon(driver.getView());
    const getLevel = (depth: number) => addFurnishings(view.getLevel(depth), depth, setup);
    return { ...view, getLevel, log: tracker.run.value.log };
  }
  const presentation = new PresentationState(getRulesView(), CASTLE_VIEW_REDUCER);
  const uiState: CastleUiState = {
    view: presentation.view,
    rulesView: presentation.rulesView,
    isTravelPending: presentation.isTravelPending,
    prompt: signal(driver.getPrompt()),
    log: computed(() => presentation.view.value.log),
    isWaiting: signal(false),
    isConfirming: signal(false),
    amount: signal(0),
    isTyping: signal(false),
    cursor: signal({ ...ENTRANCE, depth: presentation.view.value.depth }),
    startNewGame: () =>
      host.startGame(() => startCastleGame(host, setup.monsterCount, createRandomSeed())),
  };

  function updateUiState(): void {
    const view = presentation.rulesView.value;
    const prompt = driver.getPrompt();
    uiState.prompt.value = prompt;
    if (prompt.kind === 'number') uiState.amount.value = prompt.max;
    uiState.isTyping.value = uiState.isConfirming.value = false;
    // A teleport prompt starts on the level that the map is showing.
    const depth = prompt.topic === 'teleport' ? uiState.cursor.value.depth : view.depth;
    uiState.cursor.value = view.isBlind ? ENTRANCE : { x: view.pose.x, y: view.pose.y, depth };
  }

  /** Records `events` in the run, and returns them with their log lines. */
  function recordEvents(events: readonly CastleEvent[]): LoggedEvent[] {
    const { stats, log } = tracker.run.value;
    let id = log.at(-1)?.id ?? 0;
    const loggedEvents = events.map((event): LoggedEvent => {
      const text = describeEvent(event);
      return text ? { ...event, logLine: { id: ++id, text, round: stats.moveCount + 1 } } : event;
    });
    tracker.recordAction(events, { log: appendLogLines(log, loggedEvents) });
    return loggedEvents;
  }

  updateUiState();
  return {
    title: CASTLE_TITLE,
    subtitle: `${setup.monsterCount} monsters, seed ${setup.seed}`,
    run: tracker.run,
    notes: [],
    presentation,
    entityKinds: Object.keys(theme.graphics.appearances) as EntityKind[],
    soundGroup: 'castle',
    environmentsByDepth: ENVIRONMENTS_BY_DEPTH,
    needsSpriteAtlas: true,
    Status: ({ model }) => <CastleHud model={model} uiState={uiState} />,
    Overhead: ({ model }) => <CastleMap model={model} uiState={uiState} />,
    MenuButtons: ({ model }) => <AbandonButton model={model} uiState={uiState} />,
    Guide: CastleGuide,
    touchHelp: [
      ['Tap a room', 'Walk there by known, safe rooms. To teleport, tap it and then tap again.'],
      ['Tap a level', 'See its map.'],
      ['Tap the log', 'Read earlier lines, and drag to scroll.'],
      ['Tap your stats', 'See all that you carry.'],
    ],
    describeDirection: describeExit,

    applyAction: (action) =>
      batch(() => {
        const events =
          action === UNDO_ACTION ? undoCreationStep(driver.getState()) : driver.applyAction(action);
        const pendingEvents = presentation.enqueue(recordEvents(events), getRulesView());
        updateUiState();
        const { topic } = uiState.prompt.value;
        const needsAnimation = topic === 'over' || events.some(({ type }) => type === 'entered');
        uiState.isWaiting.value = topic !== 'roam' && needsAnimation;
        return pendingEvents.map((pending) => ({
          ...pending,
          ...presentCastleEvent(pending.event),
        }));
      }),
    reset() {
      driver.reset();
      tracker.resetRun({ state: driver.getState(), log: [] });
      presentation.reset(getRulesView());
      uiState.isWaiting.value = false;
      updateUiState();
    },

    promptInput: {
      getBindings(defaultBindings) {
        const isRoaming = uiState.prompt.value.topic === 'roam';
        const remainingBindings = defaultBindings.filter(
          ({ command }) => !command.startsWith('zoom') && (isRoaming || !isMove(command)),
        );
        return [...listOptions(uiState, defaultBindings), ...remainingBindings];
      },
      handleCommand: (command, defaultBindings) =>
        listOptions(uiState, defaultBindings)
          .find((option) => option.command === command)
          ?.selectAction(),
      onAnimationEnd() {
        uiState.isWaiting.value = false;
      },
      hasProgress: () => !['hero', 'over'].includes(uiState.prompt.value.topic),
    },
  };
}
