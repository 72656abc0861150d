import { computed, effect, signal, untracked } from '@preact/signals';
import { getGameDefinition } from '../../games/registry.ts';
import { downloadSaveFile } from '../../platform/download-file.ts';
import { type BestResultRow, updateBestResults } from '../../storage/saves/best-results.ts';
import { findRunToContinue, listSaves, type SaveSummary } from '../../storage/saves/list-saves.ts';
import { deleteSave } from '../../storage/saves/save-database.ts';
import { lastCommit, storageError } from '../../storage/saves/save-writer.ts';
import type { SavesViewModel, ShareResult } from '../../ui/screens/saves/saves-view-model.ts';
import type { Session } from '../session.ts';
import { copyGameLink, copyRunLink } from './copy-link.ts';
import { downloadRun, downloadSetup } from './download-save.ts';
import { saveRepository } from './repository.ts';

/** The UI's model of saves, links and best results, derived from `session`. */
export function createSavesViewModel(
  session: Session,
  resumeSave: SavesViewModel['resumeSave'],
): SavesViewModel {
  const showError = ({ message }: Error): void => {
    session.dialog.value = undefined;
    session.notice.value = {
      kind: 'error',
      text: 'That save cannot be used',
      details: [message],
    };
  };
  const run = computed(() => session.activeGame.value.run.value);
  const isSaved = computed(() => {
    const { isPlaytest, isPlayback } = session.activeGame.value;
    return !isPlaytest && !isPlayback;
  });
  // These change rarely, so their dependents do not run on every move.
  const state = computed(() => run.value.state);
  const isFinished = computed(() => run.value.stats.isFinished);
  const isWon = computed(() => {
    if (!isFinished.value) return false;
    const { metrics } = getGameDefinition(run.value.setup).getResult(run.value);
    return Object.keys(metrics).length > 0;
  });
  const isUnstarted = computed(() => isSaved.value && run.value.stats.moveCount === 0);

  const entries = signal<readonly SaveSummary[]>([]);
  const bestResults = signal<readonly BestResultRow[]>([]);
  const shareResult = signal<ShareResult>();
  const refreshSaves = async (): Promise<void> => {
    // Blocked storage lists nothing. The first move reports the error.
    entries.value = await listSaves().catch(() => []);
  };

  const refreshResults = async (): Promise<void> => {
    const comparedRun = run.value;
    bestResults.value = [];
    if (!isSaved.value) return;
    const game = getGameDefinition(comparedRun.setup);
    if (isWon.value) game.recordWin?.(comparedRun);
    const result = game.getResult(comparedRun);
    const comparison = await updateBestResults(result).catch(() => []);
    if (comparedRun.state === state.value) bestResults.value = comparison;
  };
  // Looking up a map's best results packs the map, so it is deferred until they are shown.
  const needsResults = computed(() => isFinished.value || session.dialog.value === 'tally');
  effect(() => {
    // Subscribes to `state`, so that the effect runs again for a new run.
    state.value;
    if (needsResults.value) untracked(refreshResults);
  });
  // The previous run's last commit may complete after this run has started.
  for (const trigger of [state, lastCommit])
    trigger.subscribe(() => isUnstarted.value && refreshSaves());

  return {
    resumeSave,
    importFile: session.openFile,
    entries,
    bestResults,
    shareResult,
    storageError,
    refreshSaves,
    canShareRun: computed(() => isSaved.value && isWon.value),
    activeSaveId: computed(() =>
      isSaved.value ? saveRepository.getWriter(run.value).saveId.value : undefined,
    ),
    continuableSave: computed(() => {
      if (!isUnstarted.value || session.activeGame.value.hidesContinue) return undefined;
      if (session.isDefaultGame.value) return findRunToContinue(entries.value);
      // The player has chosen this game, so a run of another one is not offered.
      const { title } = getGameDefinition(run.value.setup).describeRun(run.value);
      return findRunToContinue(entries.value.filter((entry) => entry.title === title));
    }),
    deleteSave: (id) => deleteSave(id).then(refreshSaves, showError),
    exportSave: ({ id, title }) =>
      saveRepository.exportSave(id).then((save) => downloadSaveFile(title, save), showError),
    exportRun: () => downloadRun(run.value),
    exportSetup: () => downloadSetup(run.value),
    async shareLink() {
      shareResult.value = await copyGameLink(run.value);
    },
    async shareRun() {
      shareResult.value = await copyRunLink(run.value);
    },
  };
}
