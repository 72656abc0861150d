/**
 * Wraps `task` so that its runs never overlap. Any number of calls during a run cause one more run,
 * and resolve after it.
 */
export function coalesceCalls(task: () => Promise<void>): () => Promise<void> {
  let activeRuns: Promise<void> | undefined;
  let isRequested = false;
  const runWhileRequested = async (): Promise<void> => {
    try {
      while (isRequested) {
        isRequested = false;
        await task();
      }
    } finally {
      activeRuns = undefined;
    }
  };
  return () => {
    isRequested = true;
    activeRuns ??= runWhileRequested();
    return activeRuns;
  };
}
