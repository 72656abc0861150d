import type { Run } from '../../core/engine/run.ts';
import { encodeRunProgress, encodeSave } from '../../core/serialization/save-file.ts';
import { getGameDefinition, getSharedSetup } from '../../games/registry.ts';
import { downloadSaveFile } from '../../platform/download-file.ts';

export function downloadRun(run: Run): void {
  const gameDefinition = getGameDefinition(run.setup);
  const progress = encodeRunProgress(gameDefinition, run, 'whole');
  downloadSaveFile(
    gameDefinition.describeRun(run).title,
    encodeSave(gameDefinition, run.setup, progress),
  );
}

/** Downloads the run's setup, without its progress. */
export function downloadSetup(run: Run): void {
  const gameDefinition = getGameDefinition(run.setup);
  downloadSaveFile(
    gameDefinition.describeRun(run).title,
    encodeSave(gameDefinition, getSharedSetup(run)),
  );
}
