/**
 * How long the server stays up after a quit, for the client to cache the site. That has usually
 * finished, but interrupting it breaks the client. The `arrival` benchmark measures the worst case.
 */
export const QUIT_TIMEOUT_MS = 10_000;
