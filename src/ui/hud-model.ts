// The contracts between the UI, the session and a game. HudModel and GameController refer to each
// other, so they share this file.

import type { ReadonlySignal, Signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { CommandBinding } from '../../assets/theme/keys.ts';
import type { EnvironmentId, SoundName, theme } from '../../assets/theme.ts';
import type { Move } from '../core/engine/moves.ts';
import type { Action } from '../core/engine/rules.ts';
import type { Run } from '../core/engine/run.ts';
import type { Direction, Point } from '../core/grid/direction.ts';
import type { EntityKind } from '../core/world/entity-kinds.ts';
import type { LevelView } from '../core/world/level-view.ts';
import type { WorldDefinition } from '../core/world/world-definition.ts';
import type { CommandSink } from '../input/keyboard.ts';
import type { AnimationRequest } from '../presentation/animation-request.ts';
import type { PendingEvent, PresentedViews } from '../presentation/presentation-state.ts';
import type { MenuContent } from './screens/menu/menu-model.ts';
import type { SavesViewModel } from './screens/saves/saves-view-model.ts';

export interface Notice {
  /**
   * `info` and `victory` time out, and `victory` is large. `error` stays until it is dismissed,
   * and `progress` until its task ends.
   */
  readonly kind: 'info' | 'victory' | 'error' | 'progress';
  readonly text: string;
  readonly details?: readonly string[];
  /** Opens the legend dialog for the file that the notice is about. */
  readonly onEditLegend?: () => void;
}

/** Parameters for a generated dungeon. If `seed` is undefined, a random one is used. */
export type GeneratorRequest = { readonly seed?: number } & (
  | { readonly kind: 'maze' | 'keys'; readonly width: number; readonly height: number }
  | { readonly kind: 'adventure'; readonly difficulty: 'easy' | 'normal' | 'hard' }
);

/** Other games that are suggested during play. */
export interface Offer {
  readonly choices: readonly {
    readonly title: string;
    readonly description: string;
    startGame(): void;
  }[];
  dismiss(): void;
}

/** The result of a won run. Lower is better. */
export interface Score {
  readonly value: number;
  readonly unit: 'turn' | 'step';
}

export type DialogName =
  | 'menu'
  | 'help'
  | 'tally'
  | 'restart'
  | 'settings'
  | 'create'
  | 'editor'
  | 'layout'
  | 'legend'
  | 'import'
  | 'print';

export type TouchHelpEntry = readonly [gesture: string, effect: string];

type HudComponent = ComponentType<{ readonly model: HudModel }>;

/** The animation, sound and notice for one game event. */
export interface EventPresentation {
  readonly animation?: AnimationRequest;
  readonly sound?: SoundName;
  /** The playback rate of `sound`. */
  readonly pitch?: number;
  readonly notice?: Notice;
  /** Releases held keys and cancels the route, as soon as the action is applied. */
  readonly stopsMovement?: boolean;
}

export interface QueuedEvent extends EventPresentation, PendingEvent {}

/** Adapts one running game to the session and the UI. Each GameDefinition creates these. */
export interface GameController {
  readonly title: string;
  /** Shown after the title in the menu. */
  readonly subtitle: string;
  /** Shown with the title when a new game starts, for a game whose own HUD does not introduce it. */
  readonly objective?: string;
  readonly presentation: PresentedViews;
  readonly Status: HudComponent;
  readonly Overhead: HudComponent;
  /** The first section of the help dialog: the goal and any game-specific rules. */
  readonly Guide: ComponentType;
  readonly MenuButtons?: HudComponent;
  /** Shown with the Continue button, for which every game's layout has room. */
  readonly Banner?: HudComponent;
  /** The help dialog's rows for this game's own touch gestures. */
  readonly touchHelp?: readonly TouchHelpEntry[];
  /** What a screen reader announces in `direction`. Undefined selects the default description. */
  describeDirection?(level: LevelView, from: Point, direction: Direction): string | undefined;
  /** What a screen reader announces after each action, instead of the default description. */
  describeAction?(isOverhead: boolean): string;

  /** Every entity kind that may appear, so that the models can be preloaded. */
  readonly entityKinds: readonly EntityKind[];
  /** The sound group that it needs in addition to the common one. */
  readonly soundGroup?: keyof typeof theme.sounds.effects;
  /** The environment of each level, from the top down. It overrides `environment`. */
  readonly environmentsByDepth?: readonly EnvironmentId[];
  /** Whether its effects draw atlas sprites, or its entities have auras. */
  readonly needsSpriteAtlas?: boolean;
  /** Messages to show when it starts, such as repairs to its map. */
  readonly notes: readonly string[];
  /** The editable map as parsed, without the randomly placed keys and gems. */
  readonly world?: WorldDefinition;
  /** The requested EnvironmentId. Unvalidated: the theme may not define it. */
  readonly environment?: ReadonlySignal<string | undefined>;
  /** Defined if the player may choose `environment`. The run continues. */
  setEnvironment?(environment: string): void;
  /** Replaced after every action. `run.state` keeps its identity until a reset. */
  readonly run: ReadonlySignal<Run>;
  /** True if its whole map exists from the start, and so can be printed. */
  readonly isPrintable?: boolean;
  /** A play-test from the editor is not saved. */
  readonly isPlaytest?: boolean;
  /** A playback is not saved, and adds nothing to the results or the treasure counts. */
  readonly isPlayback?: boolean;
  /** Multiplies the speed of animations and scripted actions. */
  readonly playbackRate?: ReadonlySignal<number>;
  /** The score of the shared run that the player is trying to beat. */
  readonly targetScore?: Score;
  /** True if it follows on from a run that was just won, so no older save is offered. */
  readonly hidesContinue?: boolean;
  /** Updates the rules synchronously. Call each returned event's `apply` when presenting it. */
  applyAction(action: Action): QueuedEvent[];
  /** Whether a held key or a route may make `move`. The default is true. */
  confirmAutomaticMove?(move: Move): boolean;
  /** The next action of a demonstration. It is polled while no animation or dialog is showing. */
  takeScriptedAction?(): Action | undefined;
  reset(): void;
  readonly promptInput?: PromptInput;
}

/** Input handling for a game that has prompts other than movement. */
interface PromptInput {
  /** The active key bindings, given those that apply when there is no prompt. */
  getBindings(defaultBindings: readonly CommandBinding[]): readonly CommandBinding[];
  /** Handles a game-specific command, and returns the resulting action, if any. */
  handleCommand(command: string, defaultBindings: readonly CommandBinding[]): Action | undefined;
  /** Called once every queued animation has finished. */
  onAnimationEnd?(): void;
  /** Whether a reset needs confirmation. */
  hasProgress(): boolean;
}

/** The state that the HUD reads and the actions that it can invoke. */
export interface HudModel {
  readonly activeGame: Signal<GameController>;
  readonly treasureCounts: ReadonlySignal<{
    readonly sinceStart: number;
    readonly sinceReset: number;
  }>;
  readonly dialog: Signal<DialogName | undefined>;
  /** False if WebGL is unavailable. */
  readonly hasFirstPersonView: boolean;
  readonly isOverhead: Signal<boolean>;
  readonly isEditorOpen: ReadonlySignal<boolean>;
  /** The overhead view's zoom, in steps from its initial scale. */
  readonly zoom: Signal<number>;

  readonly notice: Signal<Notice | undefined>;
  /** Opens the legend dialog for the active game. Undefined if its map has no legend. */
  readonly onEditLegend: Signal<Notice['onEditLegend']>;
  /** Undefined until its code has loaded and the menu has opened. */
  readonly menuContent: Signal<MenuContent | undefined>;
  readonly offer: Signal<Offer | undefined>;
  readonly saves: SavesViewModel;
  /** Returns the key table that is active when no dialog is open. */
  getKeyTable(): readonly CommandBinding[];
  readonly controls: CommandSink<string> & { followRoute(route: readonly Direction[]): void };
  /** Runs `command` as if its key had been pressed. */
  runCommand(command: string): void;
  openFile(file: File): void;
  startGeneratedMap(request: GeneratorRequest): void;
  /** Changes the environment of the active game. */
  setEnvironment(environment: string): void;
}
