// Preloaded into the CLI. Multiplies each delay of five seconds or more by the `factor` in its URL.
const MIN_SCALED_DELAY_MS = 5000;
const factor = Number(new URL(import.meta.url).searchParams.get('factor'));
const setRealTimeout = globalThis.setTimeout;

globalThis.setTimeout = (callback, delayMs, ...args) =>
  setRealTimeout(callback, delayMs >= MIN_SCALED_DELAY_MS ? delayMs * factor : delayMs, ...args);
