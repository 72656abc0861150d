import type { TableMessage } from './rules/messages.ts';

/** A typed BroadcastChannel. It reaches every other window of this browser that has the table. */
export interface TableChannel {
  postMessage(message: TableMessage): void;
  addEventListener(type: 'message', listener: (event: MessageEvent<TableMessage>) => void): void;
  close(): void;
}

export const openTableChannel = (tableId: string): TableChannel =>
  new BroadcastChannel(`torchstep/table 1/${tableId}`);
