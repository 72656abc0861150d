/** Resolves after `durationMs`. With 0, it yields to the event loop. */
export const sleep = (durationMs: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, durationMs));
