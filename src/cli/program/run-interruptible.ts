import { getSignalExitStatus } from '../signal-exit-status.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs `task` with a signal that Ctrl+C aborts, so that it can kill its programs before the process
 * exits. An interrupted task sets the conventional exit status.
 */
export async function runInterruptible(
  task: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const controller = new AbortController();
  const onSignal = (name: NodeJS.Signals): void => controller.abort(name);
  for (const name of SIGNALS) process.on(name, onSignal);
  try {
    await task(controller.signal);
  } catch (error) {
    if (error !== controller.signal.reason) throw error;
  } finally {
    for (const name of SIGNALS) process.off(name, onSignal);
  }
  if (controller.signal.aborted) process.exitCode = getSignalExitStatus(controller.signal.reason);
}
