import { batch, signal } from '@preact/signals';
import type { StoredTable } from '../storage/tables/table-repository.ts';
import {
  type PrivateNotes,
  TABLE_FORMAT_VERSION,
  toAllChunks,
  toChangedChunks,
  toNoteChunk,
} from './codec/stored-table.ts';
import type { TableMessage } from './rules/messages.ts';
import type { Alert } from './rules/outcome.ts';
import type { Table, TableCommand, TableCommandResult } from './rules/table.ts';
import type { TableChannel } from './table-channel.ts';
import { TableWriter } from './table-writer.ts';
import { describeLocation } from './text/descriptions.ts';

interface TableHostOptions {
  readonly id: string;
  /** The adventure's file. */
  readonly source: string;
  readonly table: Table;
  readonly notes: PrivateNotes;
  readonly channel: TableChannel;
  /** When this window opened, in milliseconds since the epoch. */
  readonly startTime: number;
}

/** These stay until they are dismissed, because the party may walk on before the game master looks. */
const PERSISTENT_ALERT_TYPES: readonly Alert['type'][] = ['trap', 'hidden'];

/** The authority over one table: it applies the commands of every window, and saves the result. */
export class TableHost {
  readonly id: string;
  readonly table: Table;
  readonly writer: TableWriter;
  readonly notes: Map<string, string>;
  /** Increases with each command. `table` is mutable, so whatever shows it reads this. */
  readonly revision = signal(0);
  /** Oldest first. */
  readonly alerts = signal<readonly Alert[]>([]);
  readonly playersWindowIds = signal<ReadonlySet<string>>(new Set());
  /** `moved` means that a later game master's window has the table. */
  readonly status = signal<'active' | 'moved' | 'deleted'>('active');
  private readonly source: string;
  private readonly channel: TableChannel;
  private readonly startTime: number;

  constructor({ id, source, table, notes, channel, startTime }: TableHostOptions) {
    this.id = id;
    this.source = source;
    this.table = table;
    this.notes = new Map(notes);
    this.channel = channel;
    this.startTime = startTime;
    const { world } = table;
    this.writer = new TableWriter(() => ({
      id,
      title: world.model.definition.title,
      location: describeLocation(world, world.party.square),
    }));
    channel.addEventListener('message', ({ data }) => this.handleMessage(data));
    this.announce();
  }

  /** Stores a table that has just begun. */
  saveWholeState(): void {
    this.writer.writeChunks(toAllChunks(this.table.state));
  }

  /** Includes the changes that could not be saved. */
  toStoredTable(): StoredTable {
    const noteChunks = Array.from(this.notes, ([roomId, text]) => toNoteChunk(roomId, text));
    const chunks = new Map([...toAllChunks(this.table.state), ...noteChunks]);
    return { version: TABLE_FORMAT_VERSION, source: this.source, chunks };
  }

  /** `isWalking` is true if a held key made the move, which is then animated without a stop. */
  applyCommand(command: TableCommand, isWalking = false): TableCommandResult | undefined {
    if (this.status.value !== 'active') return undefined;
    const result = this.table.applyCommand(command);
    const { update, alerts } = result;
    // First, so that neither saving nor drawing delays the players' window.
    if (update) this.channel.postMessage({ type: 'update', update, isWalking });
    this.writer.writeChunks(toChangedChunks(this.table.state, result));
    const isKept = ({ type, entity }: Alert): boolean =>
      !alerts.some((alert) => alert.entity === entity) &&
      !(command.type === 'change-entity' && command.entity === entity) &&
      (PERSISTENT_ALERT_TYPES.includes(type) || !isPartyCommand(command));
    batch(() => {
      this.alerts.value = [...this.alerts.value.filter(isKept), ...alerts];
      this.revision.value++;
    });
    return result;
  }

  dismissAlert(dismissed: Alert): void {
    this.alerts.value = this.alerts.value.filter((alert) => alert !== dismissed);
  }

  setNote(roomId: string, text: string): void {
    if (this.status.value !== 'active') return;
    this.notes.set(roomId, text);
    this.writer.writeChunks([toNoteChunk(roomId, text)]);
  }

  /** Call when the page is hidden for good. */
  announceClosing(): void {
    if (this.status.value === 'active') this.channel.postMessage({ type: 'gm-closed' });
  }

  private announce(): void {
    this.channel.postMessage({ type: 'gm-opened', startTime: this.startTime });
  }

  private handleMessage(message: TableMessage): void {
    if (this.status.value !== 'active') return;
    switch (message.type) {
      case 'gm-opened':
        if (message.startTime < this.startTime) this.announce();
        else this.stop('moved');
        return;
      case 'deleted':
        this.stop('deleted');
        return;
      case 'players-opened':
        this.playersWindowIds.value = new Set(this.playersWindowIds.value).add(message.windowId);
        this.channel.postMessage({
          type: 'update',
          update: this.table.createSnapshot(),
          isWalking: false,
        });
        return;
      case 'players-closed':
        this.playersWindowIds.value = this.playersWindowIds.value.difference(
          new Set([message.windowId]),
        );
        return;
      case 'act':
        this.channel.postMessage({ type: 'acknowledged' });
        this.applyCommand({ type: 'act', action: message.action }, message.isWalking);
        return;
      case 'set-display':
        this.applyCommand({ type: 'set-display', display: message.display });
    }
  }

  private stop(status: 'moved' | 'deleted'): void {
    this.writer.cancelRetry();
    this.status.value = status;
  }
}

const isPartyCommand = ({ type }: TableCommand): boolean =>
  type === 'act' || type === 'place-party' || type === 'undo';
