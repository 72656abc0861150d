import { constants } from 'node:os';

/** The conventional exit status of a process that `signal` terminated. */
export const getSignalExitStatus = (signal: NodeJS.Signals): number =>
  128 + constants.signals[signal];
