import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Run } from '../../core/engine/run.ts';
import { GAMES } from '../../games/registry.ts';
import { pruneUnstartedRuns } from '../../storage/saves/list-saves.ts';
import { migrateEarlyRuns } from '../../storage/saves/migrations.ts';
import { tryOrUndefined } from '../../storage/web-storage.ts';
import { throwSaveError } from '../loader/load-errors.ts';
import { loadSave } from '../loader/load-run.ts';
import type { LoadContext } from '../loader/run-job.ts';
import type { Session } from '../session.ts';
import { saveRepository } from './repository.ts';

/** Packing a map can take 100 ms, which must not delay the first frame. */
const FIRST_SAVE_DELAY_MS = 600;

/**
 * Each tab broadcasts the id of a save that it opens. Firefox throws here if storage is blocked.
 */
const tabChannel = tryOrUndefined(() => new BroadcastChannel('torchstep/saves'));

/** Loads a save for play. Any other tab that has it open forks it. */
export async function acquireRun(saveId: string, context: LoadContext): Promise<Run> {
  const run = await saveRepository
    .loadRun(saveId, async (save) => (await loadSave(save, context)).run)
    .catch(throwSaveError);
  tabChannel?.postMessage(saveId);
  return run;
}

/** Saves every move of `session`, except in a play-test or a playback. Returns the saved run. */
export function startAutosave(session: Session): ReadonlySignal<Run | undefined> {
  migrateEarlyRuns(GAMES, (run) => saveRepository.saveRun(run));
  const hasDelayElapsed = signal(false);
  setTimeout(() => {
    hasDelayElapsed.value = true;
    pruneUnstartedRuns();
  }, FIRST_SAVE_DELAY_MS);

  const savedRun = signal<Run>();
  effect(() => {
    const { run, isPlaytest, isPlayback } = session.activeGame.value;
    if (isPlaytest || isPlayback) return;
    const [previous, current] = [savedRun.peek(), run.value];
    const isReplaced = previous !== undefined && previous.state !== current.state;
    // Only the page's first run is delayed, and only until its first move.
    const shouldSave = isReplaced || current.stats.moveCount > 0 || hasDelayElapsed.value;
    untracked(() => {
      if (shouldSave) saveRepository.saveRun(current);
      if (isReplaced && previous.stats.moveCount === 0)
        saveRepository.getWriter(previous).discardSave();
    });
    savedRun.value = current;
  });

  const writer = computed(() => savedRun.value && saveRepository.getWriter(savedRun.value));
  tabChannel?.addEventListener('message', ({ data }) => {
    if (data === writer.value?.saveId.value) writer.value?.forkSave();
  });
  return savedRun;
}
