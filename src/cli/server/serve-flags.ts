import { type FlagValues, parseIntegerFlag, parseSeed } from '../flags.ts';
import { DEFAULT_PORT } from '../help.ts';

/** The flags of every subcommand that serves the client. */
export const SERVE_FLAGS = {
  port: { type: 'string' },
  'no-open': { type: 'boolean' },
  seed: { type: 'string' },
} as const;

export interface ServeOptions {
  readonly port: number;
  readonly shouldOpenBrowser: boolean;
  readonly seed?: number;
}

export function parseServeOptions(values: FlagValues<typeof SERVE_FLAGS>): ServeOptions {
  return {
    port: parseIntegerFlag('--port', values.port ?? `${DEFAULT_PORT}`, 65535),
    shouldOpenBrowser: !values['no-open'],
    seed: parseSeed(values.seed),
  };
}
