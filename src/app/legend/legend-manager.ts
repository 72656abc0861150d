import { isSameWorld, type WorldDefinition } from '../../core/world/world-definition.ts';
import type { MapFile } from '../../games/game-host.ts';
import { tryOrUndefined } from '../../storage/web-storage.ts';
import type { GameController } from '../../ui/hud-model.ts';
import type { Host } from '../host/host.ts';
import { isFromServedFile } from '../host/served-file.ts';
import type { GameLoader } from '../loader/game-loader.ts';
import type { LegendError } from '../loader/load-errors.ts';
import { getMazeSource, type MazeSource, parseFile } from '../loader/load-run.ts';
import type { Session } from '../session.ts';
import { promptInSession } from './prompt-for-legend.ts';

/** In session storage once this tab has opened an ambiguous file. Otherwise a reload skips parsing. */
const AMBIGUOUS_FILE_KEY = 'torchstep:ambiguous-file';

/** Offers the legend dialog for the active game and for load errors, and applies its answer. */
export class LegendManager {
  private readonly host: Host;
  private readonly session: Session;
  private readonly loader: GameLoader;
  /** Whether the user has been asked about the served file, even if they cancelled. */
  private hasAskedAboutServedFile = false;

  constructor(host: Host, session: Session, loader: GameLoader) {
    this.host = host;
    this.session = session;
    this.loader = loader;
    session.activeGame.subscribe((controller) => this.offerLegend(controller));
  }

  async overrideError({ file, isLiveReload }: LegendError): Promise<void> {
    const { session } = this;
    const { activeGame, notice } = session;
    const errorNotice = notice.value;
    const worldInProgress = isLiveReload ? undefined : getWorldInProgress(activeGame.value);
    const answer = await promptInSession(session, { file, worldInProgress });
    if (!answer) return;
    if (notice.value === errorNotice) notice.value = undefined;
    const chosenFile = this.setLegend(file, answer.legend);
    // Live reload retries by itself when the served map changes.
    if (!isLiveReload) this.loader.startMap(chosenFile);
  }

  private offerLegend(controller: GameController): void {
    const { notice } = this.session;
    const file = this.getMazeFile(controller);
    const onEditLegend = file && (() => this.editLegend(controller));
    this.session.onEditLegend.value = onEditLegend;
    if (!onEditLegend) return;
    if (notice.value?.details === controller.notes)
      notice.value = { ...notice.value, onEditLegend };
    this.askIfAmbiguous(controller, file);
  }

  private async askIfAmbiguous(controller: GameController, file: MapFile): Promise<void> {
    const source = this.loader.mazeSources.get(controller) ?? (await loadSource(controller, file));
    if (!source?.isAmbiguous) return;
    tryOrUndefined(() => sessionStorage.setItem(AMBIGUOUS_FILE_KEY, ''));
    if (this.session.activeGame.value === controller) await this.askForLegend(controller, file);
  }

  private async askForLegend(controller: GameController, file: MapFile): Promise<void> {
    const { activeGame, dialog, isEditorOpen } = this.session;
    const isServed = file.origin === 'served';
    if (dialog.value || isEditorOpen.value || (isServed && this.hasAskedAboutServedFile)) return;
    this.loader.mazeSources.set(controller, { file, isAmbiguous: false });
    await this.editLegend(controller);
    // Otherwise a live reload has closed the dialog, and asks again.
    if (isServed && activeGame.value === controller) this.hasAskedAboutServedFile = true;
  }

  /** A run that was restored from a save has no source, but may be of the served file. */
  private getMazeFile(controller: GameController): MapFile | undefined {
    const { map } = this.host;
    const source = this.loader.mazeSources.get(controller);
    if (!isFromServedFile(controller.run.value, map)) return source?.file;
    return controller.world?.kind === 'maze' ? map : undefined;
  }

  private async editLegend(controller: GameController): Promise<void> {
    const file = this.getMazeFile(controller) as MapFile;
    const worldInProgress = getWorldInProgress(controller);
    const answer = await promptInSession(this.session, { file, worldInProgress });
    if (!answer) return;
    const chosenFile = this.setLegend(file, answer.legend);
    if (controller.world && isSameWorld(controller.world, answer.world))
      this.loader.mazeSources.set(controller, { file: chosenFile, isAmbiguous: false });
    else this.loader.startMap(chosenFile, controller.environment?.value);
  }

  /** Returns the latest version of `file`, with `legend`. */
  private setLegend(file: MapFile, legend: string): MapFile {
    if (file.origin !== 'served') return { ...file, legend };
    this.host.setLegend(legend);
    return this.host.map;
  }
}

/** A reload restores a run without its source, even if the question about `file` was still open. */
async function loadSource({ run }: GameController, file: MapFile): Promise<MazeSource | undefined> {
  if (!tryOrUndefined(() => AMBIGUOUS_FILE_KEY in sessionStorage)) return undefined;
  const isUnanswered = (): boolean => file.legend === undefined && run.value.stats.moveCount === 0;
  // Live reload reports a file that no longer parses.
  const input = isUnanswered() ? await parseFile(file, {}).catch(() => undefined) : undefined;
  return input && isUnanswered() ? getMazeSource(file, input) : undefined;
}

function getWorldInProgress({ run, world }: GameController): WorldDefinition | undefined {
  const { moveCount, isFinished } = run.value.stats;
  return moveCount > 0 && !isFinished ? world : undefined;
}
