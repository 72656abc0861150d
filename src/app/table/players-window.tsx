import { computed, effect, signal } from '@preact/signals';
import { render } from 'preact';
import { resolveEnvironment } from '../../core/world/environments.ts';
import { startFrameLoop } from '../../platform/frame-loop.ts';
import { loadInBackground } from '../../platform/retry.ts';
import type { FirstPersonView } from '../../render/first-person-view.ts';
import { activeQuality } from '../../storage/settings/measured-quality.ts';
import { openTableChannel } from '../../table/table-channel.ts';
import { PlayersScreen } from '../../table/ui/players/players-screen.tsx';
import { loadIcons } from '../../ui/components/icon.tsx';
import { loadFonts } from '../../ui/fonts.ts';
import { keyTables } from '../../ui/key-tables.ts';
import { removeLoadingScreen } from '../boot/loading-screen.ts';
import { mountFirstPersonView } from '../view/mount-view.ts';
import { attachTableInput } from './attach-table-input.ts';
import { PlayersSession } from './players-session.ts';

/** This window reads neither the stored table nor the adventure. It has only `tableId`'s channel. */
export async function startPlayersWindow(tableId: string, root: HTMLElement): Promise<void> {
  const view = mountFirstPersonView();
  await view?.ready;
  const session = new PlayersSession(openTableChannel(tableId), view);
  const { client, controls } = session;
  client.requestSnapshot();
  addEventListener('pagehide', () => client.announceClosing());

  removeLoadingScreen();
  render(<PlayersScreen model={session} />, root);
  effect(() => {
    document.title = `${client.latestUpdate.value?.title ?? 'Table'} · Players · Torchstep`;
  });
  attachTableInput({
    controls,
    isAnimating: false,
    getActiveBindings: () =>
      session.isSettingsOpen.value ? keyTables.value.settings : session.bindings,
  });
  startFrameLoop(() => session.update(performance.now()));
  holdWakeLock();

  loadInBackground('icons', loadIcons);
  loadInBackground('fonts', loadFonts);
  if (view) await loadScene(session, view);
  await loadInBackground('sound', async () => {
    const { startAudio } = await import('../start-audio.ts');
    const target = {
      activeGame: signal({ soundGroup: 'adventure' } as const),
      get isViewVisible() {
        return session.isViewVisible;
      },
    };
    const audio = startAudio(target, view);
    session.playSound = (name, pitch) => audio.playSound(name, pitch);
  });
  computed(() => activeQuality.value.tier).subscribe((tier) => {
    if (tier === 'low') return;
    loadInBackground('the files for offline play', async () =>
      (await import('../offline/precache-site.ts')).precacheSite(),
    );
  });
}

/** A monster's model loads when it is first seen, because a list of them would be a secret. */
async function loadScene({ client }: PlayersSession, view: FirstPersonView): Promise<void> {
  await loadInBackground('the quality settings', async () =>
    (await import('../view/start-quality-manager.ts')).startQualityManager(view),
  );
  computed(() => resolveEnvironment(client.latestUpdate.value?.environment)).subscribe(
    (environment) => loadInBackground('textures', () => view.loadEnvironment(environment)),
  );
  await Promise.all([
    loadInBackground('models', () => view.loadCommonModels()),
    loadInBackground('textures', () => view.loadSpriteAtlas()),
  ]);
  await loadInBackground('models', () => view.loadDecor());
}

/** Nobody touches a television during play, so it would go to sleep. */
function holdWakeLock(): void {
  const requestLock = (): unknown =>
    !document.hidden && navigator.wakeLock?.request().catch(() => undefined);
  requestLock();
  // The browser releases the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', requestLock);
}
