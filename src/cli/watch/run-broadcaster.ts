import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import {
  RUN_STREAM_PATH,
  type RunStart,
  type RunStreamMessage,
} from '../../games/crawl/codec/run-stream.ts';
import { toStoredEvent } from '../../games/crawl/codec/stored-events.ts';
import type { RecordedEvent, RecordedResult } from '../../games/crawl/rules/recording/recording.ts';
import { isSameOrigin } from '../server/read-report.ts';

const FLUSH_INTERVAL_MS = 50;
/** The page indexes one batch in one task. */
const MAX_BATCH_LENGTH = 10_000;
const READY_MESSAGE = JSON.stringify({ type: 'ready' } satisfies RunStreamMessage);

/** Sends the latest run to every page. It reads nothing from them, so no page can start a program. */
export class RunBroadcaster {
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: 1 });
  private messages: string[] = [];
  private batch: string[] = [];
  private flushTimer: NodeJS.Timeout | undefined;

  /** Accepts a WebSocket upgrade, or returns false and leaves `socket` open. */
  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean {
    if (request.url !== `/${RUN_STREAM_PATH}` || !isSameOrigin(request)) return false;
    this.server.handleUpgrade(request, socket, head, (client) => {
      client.on('error', () => client.terminate());
      if (this.messages.length === 0) return;
      for (const message of [...this.messages, READY_MESSAGE]) client.send(message);
    });
    return true;
  }

  startRun(start: RunStart): void {
    this.batch = [];
    this.messages = [];
    this.sendMessage(start);
    for (const client of this.server.clients) client.send(READY_MESSAGE);
  }

  addEvent(event: RecordedEvent): void {
    if (this.batch.push(toStoredEvent(event)) >= MAX_BATCH_LENGTH) this.flushBatch();
    else this.flushTimer ??= setTimeout(() => this.flushBatch(), FLUSH_INTERVAL_MS);
  }

  finishRun(result: RecordedResult): void {
    this.flushBatch();
    this.sendMessage({ type: 'result', result });
  }

  close(): void {
    for (const client of this.server.clients) client.terminate();
  }

  private flushBatch(): void {
    clearTimeout(this.flushTimer);
    this.flushTimer = undefined;
    if (this.batch.length > 0) this.sendMessage({ type: 'events', events: this.batch });
    this.batch = [];
  }

  private sendMessage(message: RunStreamMessage): void {
    const text = JSON.stringify(message);
    this.messages.push(text);
    for (const client of this.server.clients) client.send(text);
  }
}
