import { effect, untracked } from '@preact/signals';
import type { MapFile } from '../../games/game-host.ts';
import type { GameController } from '../../ui/hud-model.ts';
import type { GameLoader } from '../loader/game-loader.ts';
import { LegendError } from '../loader/load-errors.ts';
import {
  type FileRun,
  getSources,
  type LoadedRun,
  loadEdit,
  parseFile,
} from '../loader/load-run.ts';
import { saveRepository } from '../saves/repository.ts';
import type { SaveManager } from '../saves/save-manager.ts';
import type { Session } from '../session.ts';
import type { Host } from './host.ts';
import { isFromServedFile } from './served-file.ts';

/**
 * Applies each new version of `host.map` to the active game, if that game uses the served file. A
 * game that was inactive, as during a play-test, is updated when it becomes active again.
 */
export function startLiveReload(
  host: Host,
  session: Session,
  loader: GameLoader,
  saves: SaveManager,
): void {
  // By content, because a change of legend alone starts a new run instead.
  const appliedVersions = new WeakMap<GameController, MapFile['bytes']>();

  async function applyVersion(
    controller: GameController,
    map: MapFile,
    signal: AbortSignal,
  ): Promise<void> {
    const { notice, zoom } = session;
    let progressNotice: unknown;
    const onProgress = (step: string): void => {
      notice.value = progressNotice = {
        kind: 'progress',
        text: map.name,
        details: [step],
      } as const;
    };
    const context = { signal, onProgress };
    try {
      const input = await parseFile(map, context);
      let run: FileRun;
      let edited: LoadedRun | undefined;
      // Repeats if the player moved while the worker ran, since that move would be lost.
      do {
        run = controller.run.value as FileRun;
        edited = await loadEdit(run, input, context);
      } while (edited && run !== controller.run.value);
      const editedController =
        edited && (await loader.createController({ ...edited, ...getSources(map, input) }));
      signal.throwIfAborted();
      appliedVersions.set(editedController ?? controller, map.bytes);
      saves.markMapApplied(map, edited !== undefined);
      if (!edited || !editedController) return;
      saveRepository.linkEditedRun(run, edited);
      const zoomLevel = zoom.value;
      session.startGame(editedController);
      zoom.value = zoomLevel;
    } finally {
      if (notice.value === progressNotice) notice.value = undefined;
    }
  }

  effect(() => {
    const [controller, map] = [session.activeGame.value, host.map];
    if (!appliedVersions.has(controller)) appliedVersions.set(controller, map.bytes);
    if (
      appliedVersions.get(controller) === map.bytes ||
      !isFromServedFile(controller.run.peek(), map)
    ) {
      if (!controller.isPlaytest) saves.markMapApplied(map, false);
      return undefined;
    }
    const abortController = new AbortController();
    untracked(() => applyVersion(controller, map, abortController.signal)).catch((error: Error) => {
      if (abortController.signal.aborted) return;
      if (error instanceof LegendError) error.isLiveReload = true;
      session.showLoadError(error);
    });
    return () => abortController.abort();
  });
}
