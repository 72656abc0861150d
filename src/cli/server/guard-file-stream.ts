import type { IncomingMessage, ServerResponse } from 'node:http';
import { finished, type Readable } from 'node:stream';

/**
 * Propagates failures between `response` and any stream that is piped into it. sirv, which Vite
 * also uses, calls `pipe` alone: an abort leaks the file descriptor, and a read error throws.
 */
export function guardFileStream(request: IncomingMessage, response: ServerResponse): void {
  response.once('pipe', (file: Readable) => {
    file.on('error', () => response.destroy());
    // Observes `request`, because a response that is queued behind a pipelined one emits no `close`.
    finished(request, (error) => error && file.destroy());
  });
}
