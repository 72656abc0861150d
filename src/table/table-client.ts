import { batch, signal } from '@preact/signals';
import { createRandomId } from '../storage/random-id.ts';
import type { PartyAction, PlayersUpdate, TableMessage } from './rules/messages.ts';
import { PlayersMap } from './rules/players-map.ts';
import type { DisplayOptions } from './rules/table-state.ts';
import type { TableChannel } from './table-channel.ts';

/** A game master's window that crashes sends no `gm-closed`. */
export const RESPONSE_TIMEOUT_MS = 2000;

/** The players' end of a table. It has only what the game master's window has sent. */
export class TableClient {
  readonly map = new PlayersMap();
  /** Undefined until the first snapshot. */
  readonly latestUpdate = signal<PlayersUpdate>();
  readonly isConnected = signal(false);
  private readonly windowId = createRandomId();
  private readonly channel: TableChannel;
  private readonly onUpdate: (update: PlayersUpdate, isWalking: boolean) => void;
  private responseTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(channel: TableChannel, onUpdate: TableClient['onUpdate']) {
    this.channel = channel;
    this.onUpdate = onUpdate;
    channel.addEventListener('message', ({ data }) => this.handleMessage(data));
  }

  requestSnapshot(): void {
    this.channel.postMessage({ type: 'players-opened', windowId: this.windowId });
  }

  announceClosing(): void {
    this.channel.postMessage({ type: 'players-closed', windowId: this.windowId });
  }

  sendAction(action: PartyAction, isWalking: boolean): void {
    this.channel.postMessage({ type: 'act', action, isWalking });
    this.responseTimer ??= setTimeout(() => {
      this.isConnected.value = false;
    }, RESPONSE_TIMEOUT_MS);
  }

  /** It applies at once, so that the map can be consulted while there is no game master. */
  setDisplay(display: Partial<DisplayOptions>): void {
    const update = this.latestUpdate.value;
    if (update) this.latestUpdate.value = { ...update, display: { ...update.display, ...display } };
    this.channel.postMessage({ type: 'set-display', display });
  }

  private clearResponseTimer(): void {
    clearTimeout(this.responseTimer);
    this.responseTimer = undefined;
  }

  private handleMessage(message: TableMessage): void {
    if (message.type === 'gm-opened') this.requestSnapshot();
    else if (message.type === 'gm-closed' || message.type === 'deleted')
      this.isConnected.value = false;
    else if (message.type === 'acknowledged') {
      this.clearResponseTimer();
      if (!this.isConnected.value) this.requestSnapshot();
    } else if (message.type === 'update' && (message.update.isSnapshot || this.latestUpdate.value))
      batch(() => {
        this.clearResponseTimer();
        this.map.applyUpdate(message.update);
        this.latestUpdate.value = message.update;
        this.isConnected.value = true;
        this.onUpdate(message.update, message.isWalking);
      });
  }
}
