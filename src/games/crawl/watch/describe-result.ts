import type { RunStatus } from '../rules/protocol/run-result.ts';
import type { WatchedRun } from './watched-run.ts';

const STATUS_TITLES: Readonly<Record<RunStatus, string>> = {
  solved: 'Solved',
  crashed: 'The program crashed',
  timeout: 'Time limit exceeded',
  'step-limit': 'Step limit exceeded',
  exited: 'Not solved',
  unsupported: 'Unsupported command',
};

export function getResultTitle({ player, result }: WatchedRun): string {
  if (result.value) return STATUS_TITLES[result.value.status];
  return player.isComplete.value ? 'Interrupted' : 'Running…';
}
