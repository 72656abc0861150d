import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { GameSetup, Run } from '../../core/engine/run.ts';
import { isLink } from '../../core/serialization/link.ts';
import type { MapFile } from '../../games/game-host.ts';
import { requestPersistence } from '../../storage/persistence.ts';
import { takeTabSetup } from '../../storage/saves/migrations.ts';
import {
  getUrlHash,
  loadTabState,
  saveTabState,
  type TabState,
} from '../../storage/saves/tab-state.ts';
import type { GameController } from '../../ui/hud-model.ts';
import type { SavesViewModel } from '../../ui/screens/saves/saves-view-model.ts';
import { openDraft } from '../editing/open-draft.ts';
import type { Host } from '../host/host.ts';
import { isFromServedFile } from '../host/served-file.ts';
import type { GameLoader } from '../loader/game-loader.ts';
import { LegendError } from '../loader/load-errors.ts';
import {
  getMazeSource,
  hashFile,
  type LoadedRun,
  loadEdit,
  loadLink,
  loadSave,
  markExternal,
  parseFile,
} from '../loader/load-run.ts';
import type { LoadContext } from '../loader/run-job.ts';
import type { Session } from '../session.ts';
import { acquireRun, startAutosave } from './autosave.ts';
import { watchHistory } from './browser-history.ts';
import { saveRepository } from './repository.ts';
import { createSavesViewModel } from './saves-view-model.ts';

const OUTDATED_MAP_NOTE =
  'The file has changed too much for this run, which goes on with its own copy of the map. The menu has the file as it is now.';

/** Records the tab's state, and restores a game from a reload, a save or a link. */
export class SaveManager {
  /** The latest version of the served file that has been applied to the active game. */
  private readonly appliedMap: Signal<MapFile>;
  /**
   * The CLI launch under which a reload restores this tab's run. A later launch starts a new run.
   */
  readonly launchId: Signal<string | undefined>;
  /** May lag behind `appliedMap`, in which case a reload compares the two maps. */
  private readonly mapHash = signal('');
  private readonly urlHash = signal(getUrlHash());
  private readonly host: Host;
  private readonly loader: GameLoader;
  private readonly tabState: TabState | undefined;
  private isRunRestored = false;
  /** Why the tab's run or the URL's link could not be loaded. */
  private startupError: Error | undefined;
  /** The setup that the URL's link encodes. */
  private linkedSetup: GameSetup | undefined;

  constructor(host: Host, loader: GameLoader) {
    this.host = host;
    this.loader = loader;
    this.appliedMap = signal<MapFile>(host.map);
    this.tabState = loadTabState();
    this.launchId = signal(host.launch?.id ?? this.tabState?.launchId);
  }

  /** Loads the tab's previous run, or else the URL's link, or else the served map. May be retried. */
  async loadInitialGame(context: LoadContext): Promise<GameController> {
    this.startupError = undefined;
    const onError = (error: Error): undefined => {
      // The served map would fail again below, and a new run would replace the tab's.
      if (error instanceof LegendError) throw error;
      this.startupError = error;
    };
    let loaded = await this.restoreTabRun(context).catch(onError);
    this.isRunRestored = loaded !== undefined;
    if (isLink(location.hash)) {
      loaded ??= await loadLink(location.hash, context).then(markExternal, onError);
      this.linkedSetup = loaded?.run.setup;
    }
    // A shared run is checked when its controller is created.
    const controller = loaded && (await this.loader.createController(loaded).catch(onError));
    return controller ?? this.loader.loadInitialGame(this.host.map, context);
  }

  /** Call before the session is first rendered. */
  attachSession(session: Session): void {
    this.restoreScreen(session);
    // The user may have entered a link while the initial game was loading.
    if (isLink(location.hash) && !this.linkedSetup && !this.startupError)
      this.openLink(location.hash);
    this.recordTabState(session, startAutosave(session));
    this.appliedMap.subscribe(async (map) => {
      const hash = await hashFile(map);
      if (map === this.appliedMap.value) this.mapHash.value = hash;
    });
    watchHistory(session, {
      onLink: (fragment) => this.openLink(fragment),
      onReturn: (controller) => {
        this.linkedSetup = isLink(location.hash) ? controller.run.value.setup : undefined;
        this.loader.startGame(() => controller);
      },
    });
  }

  /**
   * Records that the active game is up to date with `map`. `isEdited` is false if no square
   * changed.
   */
  markMapApplied(map: MapFile, isEdited: boolean): void {
    this.appliedMap.value = map;
    if (isEdited && map.launchId) this.launchId.value = map.launchId;
  }

  createViewModel(session: Session): SavesViewModel {
    const resumeSave = (saveId: string): void => {
      requestPersistence();
      this.loader.startRun('Saved game', (context) => this.resumeRun(saveId, context));
    };
    return createSavesViewModel(session, resumeSave);
  }

  private async restoreTabRun(context: LoadContext): Promise<LoadedRun | undefined> {
    const { tabState, host } = this;
    const tabSetup = takeTabSetup();
    if (tabState?.launchId !== this.launchId.value) return undefined;
    if (!(tabState?.saveId || tabSetup) || tabState?.urlHash !== getUrlHash()) return undefined;
    const [run, servedHash] = await Promise.all([
      tabState.saveId
        ? acquireRun(tabState.saveId, context)
        : loadSave(tabSetup, context).then((loaded) => loaded.run),
      hashFile(host.map),
    ]);
    this.mapHash.value = servedHash;
    if (tabState.mapHash === servedHash) return { run, notes: [] };
    // A changed file is an edit if the CLI serves it, and a different map on a static host.
    if (!isFromServedFile(run, host.map)) return host.launch && { run, notes: [] };

    const input = await parseFile(host.map, context);
    const source = getMazeSource(host.map, input);
    const edited = await loadEdit(run, input, context);
    if (!edited) return { run, notes: [], source };
    if (!host.launch) return undefined;
    saveRepository.linkEditedRun(run, edited);
    return { ...edited, source };
  }

  private restoreScreen(session: Session): void {
    const { tabState, startupError } = this;
    if (startupError) session.showLoadError(startupError);
    session.treasureCounter.mergeTotal(
      this.host.launch?.sinceStart ?? tabState?.treasureTotal ?? 0,
    );
    if (tabState?.urlHash !== getUrlHash()) return;
    if (this.isRunRestored) {
      session.isOverhead.value = tabState.isOverhead;
      session.zoom.value = tabState.zoom;
    } else if (!tabState.isEditing) return;
    if (tabState.draftId)
      openDraft.value = { id: tabState.draftId, homeGame: session.activeGame.value };
    if (tabState.isEditing) session.runCommand('edit');
  }

  private recordTabState(session: Session, savedRun: ReadonlySignal<Run | undefined>): void {
    const writer = computed(() => savedRun.value && saveRepository.getWriter(savedRun.value));
    computed(() => savedRun.value?.setup).subscribe((setup) => {
      // A page that opened with a playback has no saved run, and keeps its link.
      if (setup && setup !== this.linkedSetup) this.removeLinkFromUrl();
      else this.urlHash.value = getUrlHash();
    });
    effect(() => {
      const controller = session.activeGame.value;
      const draft = openDraft.value;
      const isEditing =
        session.isEditorOpen.value ||
        session.dialog.value === 'editor' ||
        controller.isPlaytest === true;
      saveTabState({
        launchId: this.launchId.value,
        mapHash: this.mapHash.value,
        urlHash: this.urlHash.value,
        saveId: writer.value?.saveId.value,
        treasureTotal: session.treasureCounts.value.sinceStart,
        isOverhead: session.isOverhead.value,
        zoom: session.zoom.value,
        isEditing,
        draftId: isEditing || draft?.homeGame === controller ? draft?.id : undefined,
      });
    });
  }

  /**
   * A run on an earlier version of the CLI's file is moved to the current one, unless it would lose
   * progress.
   */
  private async resumeRun(saveId: string, context: LoadContext): Promise<LoadedRun> {
    const { map } = this.host;
    const run = await acquireRun(saveId, context);
    if (!this.launchId.value || !isFromServedFile(run, map)) return { run, notes: [] };
    const edited = await loadEdit(run, await parseFile(map, context), context);
    if (!edited) return { run, notes: [] };
    if (!edited.isReplacement) return markExternal({ run, notes: [OUTDATED_MAP_NOTE] });
    saveRepository.linkEditedRun(run, edited);
    return edited;
  }

  private openLink(fragment: string): void {
    const load = async (context: LoadContext): Promise<LoadedRun> => {
      const loaded = markExternal(await loadLink(fragment, context));
      this.linkedSetup = loaded.run.setup;
      return loaded;
    };
    this.loader.startRun('Link', load, () => this.removeLinkFromUrl());
  }

  /** The URL must not keep the link of a game that is no longer active. */
  private removeLinkFromUrl(): void {
    if (isLink(location.hash))
      history.replaceState(history.state, '', location.pathname + location.search);
    this.urlHash.value = getUrlHash();
  }
}
