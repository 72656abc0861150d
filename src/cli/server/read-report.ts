import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import * as v from 'valibot';
import type { TreasureReport } from '../../core/serialization/launch-protocol.ts';
import { createIntegerSchema } from '../../core/serialization/validation.ts';

const MAX_REPORT_BYTES = 1024;

const REPORT_SCHEMA = v.strictObject({
  page: v.number(),
  sequence: createIntegerSchema(0),
  pageCount: createIntegerSchema(0),
  runCount: createIntegerSchema(0),
});

export function isSameOrigin({ headers }: IncomingMessage): boolean {
  return headers.origin === `http://${headers.host}`;
}

/** Returns the report in the request body, or the HTTP status with which to reject it. */
export async function readReport(request: IncomingMessage): Promise<TreasureReport | number> {
  if (!isSameOrigin(request)) return 403;
  const length = request.headers['content-length'];
  // Node reads no more than `content-length` bytes, so checking the header limits the body.
  if (length === undefined) return 411;
  if (Number(length) > MAX_REPORT_BYTES) return 413;
  const result = v.safeParse(REPORT_SCHEMA, await json(request).catch(() => undefined));
  return result.success ? result.output : 400;
}
