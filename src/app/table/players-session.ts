import { signal } from '@preact/signals';
import type { CommandBinding } from '../../../assets/theme/keys.ts';
import type { EnvironmentId, SoundName } from '../../../assets/theme.ts';
import type { Move } from '../../core/engine/moves.ts';
import type { PlayerView } from '../../core/engine/rules.ts';
import { resolveEnvironment } from '../../core/world/environments.ts';
import { getDepth } from '../../games/adventure/rules/square.ts';
import { getAdventureSound } from '../../games/adventure/sounds.ts';
import { MovementInput } from '../../input/movement-input.ts';
import { PresentationState } from '../../presentation/presentation-state.ts';
import type { FirstPersonView } from '../../render/first-person-view.ts';
import { setSetting, settings } from '../../storage/settings/settings.ts';
import { ACTIONS_BY_COMMAND, getPlayersBindings } from '../../table/key-bindings.ts';
import type { PlayersUpdate, TableEvent } from '../../table/rules/messages.ts';
import type { TableChannel } from '../../table/table-channel.ts';
import { TableClient } from '../../table/table-client.ts';
import type { PlayersModel } from '../../table/ui/players/players-model.ts';
import type { Notice } from '../../ui/hud-model.ts';

type TablePresentation = PresentationState<PlayerView, TableEvent>;

/** The players' window: it sends moves to the game master's, and animates what comes back. */
export class PlayersSession implements PlayersModel {
  readonly client: TableClient;
  readonly controls: MovementInput;
  readonly hasFirstPersonView = signal(true);
  readonly notice = signal<Notice>();
  readonly zoom = signal(0);
  readonly isSettingsOpen = signal(false);
  playSound: ((name: SoundName, pitch?: number) => void) | undefined;
  private readonly presentation = signal<TablePresentation>();
  private readonly firstPersonView: FirstPersonView | undefined;
  /** Has the floors that the party has been on. The 3D view reads it as it grows. */
  private readonly environmentsByDepth: EnvironmentId[] = [];

  constructor(channel: TableChannel, firstPersonView: FirstPersonView | undefined) {
    this.firstPersonView = firstPersonView;
    this.hasFirstPersonView.value = firstPersonView !== undefined;
    firstPersonView?.setFailureListener((failure) => {
      this.hasFirstPersonView.value = !failure;
    });
    this.client = new TableClient(channel, (update, isWalking) =>
      this.presentUpdate(update, isWalking),
    );
    this.controls = new MovementInput(
      firstPersonView,
      (move) => this.client.sendAction(move as Move, this.controls.isWalking),
      this.runCommand,
    );
  }

  get view(): PlayerView | undefined {
    return this.presentation.value?.view.value;
  }

  get isMapShown(): boolean {
    return !this.hasFirstPersonView.value || !!this.client.latestUpdate.value?.display.isMapShown;
  }

  get isViewVisible(): boolean {
    return !this.isMapShown && this.presentation.value !== undefined;
  }

  get bindings(): CommandBinding[] {
    return getPlayersBindings(this.isMapShown);
  }

  readonly runCommand = (command: string): void => {
    const { client } = this;
    this.controls.releaseAllInputs();
    const action = ACTIONS_BY_COMMAND[command];
    if (action) client.sendAction(action, false);
    else if (command === 'overhead') client.setDisplay({ isMapShown: !this.isMapShown });
    else if (command === 'hud')
      client.setDisplay({ isHudHidden: !client.latestUpdate.value?.display.isHudHidden });
    else if (command === 'full-screen') toggleFullScreen();
    else if (command === 'mute') setSetting('isMuted', !settings.value.isMuted);
    else if (command === 'zoom-in') this.zoom.value++;
    else if (command === 'zoom-out') this.zoom.value--;
    else if (command === 'settings' || command === 'close')
      this.isSettingsOpen.value = command === 'settings';
  };

  /** Call once per display frame. */
  update(now: number): void {
    if (this.isViewVisible) this.firstPersonView?.update(now);
    else this.firstPersonView?.finishAnimations();
  }

  private presentUpdate(update: PlayersUpdate, isWalking: boolean): void {
    const { firstPersonView, environmentsByDepth } = this;
    const view = this.client.map.createView(update.party);
    const environment = resolveEnvironment(update.environment);
    environmentsByDepth[getDepth(update.party.square)] = environment;
    if (update.isSnapshot) {
      firstPersonView?.finishAnimations();
      const presentation: TablePresentation = new PresentationState(view, {
        applyEvent: (current) => current,
      });
      this.presentation.value = presentation;
      firstPersonView?.resetView(presentation, environment, environmentsByDepth);
      return;
    }
    const animations = (this.presentation.value?.enqueue(update.events, view) ?? []).map(
      ({ event, apply, arrive }) => ({
        request: event,
        onArrive: arrive,
        onStart: () => {
          apply();
          const { sound, pitch } = event.type === 'jumped' ? {} : getAdventureSound(event, view);
          if (sound) this.playSound?.(sound, pitch);
        },
      }),
    );
    if (update.events.some(({ type }) => type === 'bumped' || type === 'travelled'))
      this.controls.releaseAllInputs();
    const { captions } = update;
    if (captions.length > 0) {
      const text = captions.flatMap(({ title }) => title || []).join(', ');
      const details = captions.flatMap((caption) => caption.text || []);
      this.notice.value = { kind: 'info', text, details };
    }
    if (firstPersonView) {
      firstPersonView.enqueueEvents(animations, performance.now(), isWalking);
      // A window that is not drawn gets no frames, so its timeline would grow without end.
      if (!this.isViewVisible || document.hidden) firstPersonView.finishAnimations();
    } else
      for (const { onStart, onArrive } of animations) {
        onStart();
        onArrive?.();
      }
  }
}

function toggleFullScreen(): void {
  const request = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  // A refusal leaves the window as it was, and the browser's own command still works.
  request?.catch(() => undefined);
}
