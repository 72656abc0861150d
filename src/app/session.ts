import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { CommandBinding } from '../../assets/theme/keys.ts';
import type { SoundName } from '../../assets/theme.ts';
import type { Action } from '../core/engine/rules.ts';
import { PLAYER_ID } from '../core/world/entity.ts';
import { resolveEnvironment } from '../core/world/environments.ts';
import { MovementInput } from '../input/movement-input.ts';
import type { FirstPersonView } from '../render/first-person-view.ts';
import type {
  DialogName,
  GameController,
  GeneratorRequest,
  HudModel,
  Notice,
  Offer,
  QueuedEvent,
} from '../ui/hud-model.ts';
import { keyTables } from '../ui/key-tables.ts';
import type { MenuContent } from '../ui/screens/menu/menu-model.ts';
import type { SavesViewModel } from '../ui/screens/saves/saves-view-model.ts';
import { type CommandHandlers, createCommandHandlers } from './commands.ts';
import { LegendError } from './loader/load-errors.ts';
import { logAction } from './playback/action-log.ts';
import { TreasureCounter } from './treasure-counter.ts';
import type { ViewFailure } from './view/view-fallback.ts';

/** The session's dependencies, which main.ts supplies. */
export interface SessionServices {
  /** Undefined without WebGL. */
  readonly view: FirstPersonView | undefined;
  playSound(name: SoundName, pitch?: number): void;
  openFile(file: File): void;
  /** Settles when the editor has opened or has failed to load. */
  openEditor(): Promise<unknown>;
  /** Opens the print dialog, if `print` is still the session's dialog when its code has loaded. */
  printGame(): void;
  startGeneratedMap(request: GeneratorRequest): void;
  createSavesViewModel(session: Session): SavesViewModel;
  /** Opens the legend dialog on `error.file`. */
  overrideError(error: LegendError): void;
  quit(): void;
}

/** The minimum time for which an action's result shows, even if it has no animation. */
const MIN_EVENT_DISPLAY_MS = 250;

/** The state of one page load: the active game, the visible screen and command dispatch. */
export class Session implements HudModel {
  readonly activeGame: Signal<GameController>;
  /** True of the game that the page opened with, unless it came from a link or the player's file. */
  readonly isDefaultGame: ReadonlySignal<boolean>;
  readonly treasureCounter = new TreasureCounter();
  readonly treasureCounts = this.treasureCounter.counts;
  readonly dialog = signal<DialogName>();
  /** Why the first-person view is unavailable, if it is. */
  readonly viewFailure = signal<ViewFailure>();
  readonly isOverhead = signal(false);
  /** While true, the game is not rendered and receives no keys. */
  readonly isEditorOpen = signal(false);
  readonly zoom = signal(0);

  readonly notice = signal<Notice>();
  readonly onEditLegend = signal<Notice['onEditLegend']>();
  readonly menuContent = signal<MenuContent>();
  readonly offer = signal<Offer>();
  readonly saves: SavesViewModel;
  readonly openFile: SessionServices['openFile'];
  readonly startGeneratedMap: SessionServices['startGeneratedMap'];
  readonly controls: MovementInput;
  private readonly services: SessionServices;
  private readonly commandHandlers: CommandHandlers;
  private lastActionTime = 0;

  constructor(controller: GameController, services: SessionServices) {
    this.services = services;
    this.openFile = services.openFile;
    this.startGeneratedMap = services.startGeneratedMap;
    this.activeGame = signal(controller);
    const { isExternal } = controller.run.value;
    this.isDefaultGame = computed(() => this.activeGame.value === controller && !isExternal);
    this.saves = services.createSavesViewModel(this);
    this.commandHandlers = createCommandHandlers(this, services);
    this.controls = new MovementInput(
      services.view,
      (move) => this.applyAction(move),
      this.runCommand,
      (move) => this.controller.confirmAutomaticMove?.(move) ?? true,
    );
    this.startGame(controller);
  }

  readonly runCommand = (command: string): void => {
    this.controls.releaseAllInputs();
    const handler = this.commandHandlers[command];
    const action = handler
      ? undefined
      : this.controller.promptInput?.handleCommand(command, this.defaultBindings);
    if (handler) batch(handler);
    if (action !== undefined) this.applyAction(action);
  };

  getKeyTable(): readonly CommandBinding[] {
    return this.controller.promptInput?.getBindings(this.defaultBindings) ?? this.defaultBindings;
  }

  /** The key bindings of the open dialog, or else of the game. */
  readonly getActiveBindings = (): readonly CommandBinding[] => {
    if (this.isEditorOpen.value) return [];
    return this.dialog.value ? keyTables.value[this.dialog.value] : this.getKeyTable();
  };

  startGame(controller: GameController): void {
    // The previous game may be resumed later, so its queued animations must complete.
    this.services.view?.finishAnimations();
    batch(() => {
      this.activeGame.value = controller;
      this.zoom.value = 0;
      this.resetScreen();
      const details = this.getOpeningDetails(controller);
      if (details.length > 0) this.notice.value = { kind: 'info', text: controller.title, details };
    });
  }

  restartGame(): void {
    this.controller.reset();
    this.resetScreen();
  }

  switchView(): void {
    this.isOverhead.value = !this.isOverhead.value;
    this.services.view?.finishAnimations();
    this.resetView();
  }

  setEnvironment(environment: string): void {
    this.services.view?.finishAnimations();
    this.controller.setEnvironment?.(environment);
    this.resetView();
  }

  /** Shows the active game in the first-person view, as it is now. */
  resetView(): void {
    const { presentation, environment, environmentsByDepth } = this.controller;
    this.services.view?.resetView(
      presentation,
      resolveEnvironment(environment?.value),
      environmentsByDepth,
    );
  }

  showLoadError(error: Error): void {
    // Otherwise the notice of a queued animation would replace this one.
    this.services.view?.finishAnimations();
    this.dialog.value = undefined;
    this.notice.value = {
      kind: 'error',
      text: 'That cannot be played',
      details: [error.message],
      onEditLegend:
        error instanceof LegendError ? () => this.services.overrideError(error) : undefined,
    };
  }

  showProgress(title: string, step: string): void {
    this.dialog.value = undefined;
    this.notice.value = { kind: 'progress', text: title, details: [step] };
  }

  get view(): FirstPersonView | undefined {
    return this.services.view;
  }

  get hasFirstPersonView(): boolean {
    return this.viewFailure.value === undefined;
  }

  get isViewVisible(): boolean {
    return !this.isOverhead.value && !this.isEditorOpen.value;
  }

  get isAnimating(): boolean {
    return this.isViewVisible && !this.dialog.value && this.controls.isCameraMoving;
  }

  /** Call once per display frame. */
  update(now: number): void {
    if (this.isEditorOpen.value) return;
    const { view } = this.services;
    this.controls.update(now);
    if (view) view.playbackRate = this.playbackRate;
    if (this.isViewVisible) view?.update(now);
    const displayMs = (now - this.lastActionTime) * this.playbackRate;
    if (view?.isMoving(now) || displayMs <= MIN_EVENT_DISPLAY_MS) return;
    this.controller.promptInput?.onAnimationEnd?.();
    const action = this.dialog.value ? undefined : this.controller.takeScriptedAction?.();
    if (action !== undefined) this.applyAction(action);
  }

  private get controller(): GameController {
    return this.activeGame.value;
  }

  private get playbackRate(): number {
    return this.controller.playbackRate?.value ?? 1;
  }

  private get collectedCount(): number {
    if (this.controller.isPlayback) return 0;
    return this.controller.presentation.rulesView.value.collectedCount;
  }

  private get defaultBindings(): readonly CommandBinding[] {
    const { overhead, walk, offer } = keyTables.value;
    const bindings = this.isOverhead.value ? overhead : walk;
    return this.offer.value ? [...bindings, ...offer] : bindings;
  }

  private getOpeningDetails(controller: GameController): readonly string[] {
    const { notes, objective, run, isPlaytest, isPlayback } = controller;
    const isNewGame = run.value.stats.moveCount === 0 && !isPlaytest && !isPlayback;
    const isIntroduced = isNewGame && !this.isDefaultGame.value && notes.length === 0;
    return isIntroduced && objective ? [objective] : notes;
  }

  private applyAction(action: Action): void {
    logAction(this.controller.run.value, action);
    const events = this.controller.applyAction(action);
    this.lastActionTime = performance.now();
    this.treasureCounter.updateRun(this.collectedCount);
    const hasBumped = events.some(
      ({ animation }) => animation?.type === 'bumped' && animation.entity.id === PLAYER_ID,
    );
    this.controls.handleMoveResult(this.getKeyTable(), hasBumped);
    if (events.some(({ stopsMovement }) => stopsMovement)) this.controls.releaseAllInputs();

    const { view } = this.services;
    if (view && !this.isOverhead.value) {
      const animations = events.map((event) => ({
        request: event.animation,
        onStart: () => this.presentEvent(event),
        onArrive: event.arrive,
      }));
      view.enqueueEvents(animations, this.lastActionTime, this.controls.isWalking);
      return;
    }
    for (const event of events) {
      this.presentEvent(event);
      event.arrive?.();
    }
  }

  private presentEvent({ apply, sound, pitch, notice }: QueuedEvent): void {
    apply();
    if (sound) this.services.playSound(sound, pitch);
    if (notice) this.notice.value = notice;
  }

  private resetScreen(): void {
    this.controls.releaseAllInputs();
    this.dialog.value = this.notice.value = undefined;
    this.treasureCounter.beginRun(this.collectedCount);
    this.resetView();
  }
}
