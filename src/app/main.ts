import type { SoundName } from '../../assets/theme.ts';
import type { AudioEngine } from '../audio/audio-engine.ts';
import { GAMES } from '../games/registry.ts';
import { listenForTransferredFiles } from '../input/file-transfer.ts';
import { startFrameLoop, waitForPresentedFrame } from '../platform/frame-loop.ts';
import { loadModule } from '../platform/retry.ts';
import { GM_PARAMETER, PLAYERS_PARAMETER } from '../table/table-urls.ts';
import { mountHud } from '../ui/hud/hud.tsx';
import { mountLoadFailure } from '../ui/screens/load-failure.tsx';
import {
  removeLoadingScreen,
  revealLoadingScreen,
  showLoadingProgress,
  showStartFailure,
} from './boot/loading-screen.ts';
import { loadDeferredAssets } from './deferred-assets.ts';
import { connectToHost } from './host/host.ts';
import { forwardLaunchEvents } from './host/launch-events.ts';
import { startLiveReload } from './host/live-reload.ts';
import { startTreasureReporter } from './host/treasure-reporter.ts';
import { watchImports } from './import/watch-imports.ts';
import { attachSessionInput } from './input-listeners.ts';
import { LegendManager } from './legend/legend-manager.ts';
import { retryWithLegend } from './legend/retry-with-legend.ts';
import { GameLoader } from './loader/game-loader.ts';
import { SaveManager } from './saves/save-manager.ts';
import { Session } from './session.ts';
import { parseUrlOptions } from './url-options.ts';
import { mountFirstPersonView } from './view/mount-view.ts';
import { attachViewFallback } from './view/view-fallback.ts';
import { openFileOrMoves } from './watch/open-file-or-moves.ts';

const getElement = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

async function main(): Promise<void> {
  const query = new URLSearchParams(location.search);
  if (query.has(GM_PARAMETER) || query.has(PLAYERS_PARAMETER)) {
    mountLoadFailure();
    return (await loadModule('the table', () => import('./table/start-table.ts'))).startTable(
      query,
    );
  }
  const urlOptions = parseUrlOptions(location.search, GAMES);
  const hostConnection = connectToHost();
  const view = mountFirstPersonView();
  mountLoadFailure();
  const host = await hostConnection;

  const loader = new GameLoader(
    { ...urlOptions, seed: urlOptions.seed ?? host.seed },
    () => session,
  );
  let audio: AudioEngine<SoundName> | undefined;
  const saves = new SaveManager(host, loader);
  const onProgress = (step: string): void => {
    revealLoadingScreen();
    showLoadingProgress(step);
  };
  const loadGame = () => retryWithLegend(host, () => saves.loadInitialGame({ onProgress }));
  const sessionReady = Promise.withResolvers<Session>();
  const [initialGame] = await Promise.all([
    host.launch?.hasSolver
      ? loadModule('the playback', () => import('./watch/served-run.ts')).then((module) =>
          module.followServedRuns(loader, loadGame, sessionReady.promise),
        )
      : loadGame(),
    view?.ready,
  ]);
  const session: Session = new Session(initialGame, {
    view,
    playSound: (name, pitch) => audio?.playSound(name, pitch),
    openFile: (file) => openFileOrMoves(file, session.activeGame.value, loader, host),
    openEditor: () =>
      loadModule('the editor', () => import('./editing/open-editor.tsx')).then(({ openEditor }) =>
        openEditor(session, loader),
      ),
    printGame: () =>
      loadModule('the print dialog', () => import('./print/print-game.ts')).then(({ printGame }) =>
        printGame(session, loader, host),
      ),
    startGeneratedMap: (request) => loader.startGeneratedMap(request),
    createSavesViewModel: (owner) => saves.createViewModel(owner),
    overrideError: (error) => legends.overrideError(error),
    quit: () => reporter.reportQuit(),
  });

  sessionReady.resolve(session);
  saves.attachSession(session);
  const legends = new LegendManager(host, session, loader);
  watchImports(session, loader, host);
  attachViewFallback(session, view);
  removeLoadingScreen();
  mountHud(session, getElement('hud'));
  attachSessionInput(session);
  listenForTransferredFiles(session.openFile);
  const reporter = startTreasureReporter(host, session.treasureCounter);
  startLiveReload(host, session, loader, saves);

  // Starting the frame loop earlier would delay the first frame.
  await waitForPresentedFrame();
  startFrameLoop(() => session.update(performance.now()));
  session.activeGame.subscribe(({ title }) => {
    document.title = `${title} · Torchstep`;
  });
  // Also true of a tab that was reloaded while the CLI was down, which waits for the next launch.
  if (saves.launchId.value) forwardLaunchEvents(host, session, reporter);

  const onAudioReady = (engine: AudioEngine<SoundName>): void => {
    audio = engine;
  };
  await loadDeferredAssets({ host, session, loader, view, onAudioReady });
}

// Deferred: with developer tools attached, a request made while this module is on the stack makes
// the browser parse the whole script again.
Promise.resolve()
  .then(main)
  .catch((error: Error) => showStartFailure(error.message));
