import { computed } from '@preact/signals';
import type { SoundName } from '../../assets/theme.ts';
import type { AudioEngine } from '../audio/audio-engine.ts';
import { enqueueLoad, type LoadPriority } from '../platform/load-queue.ts';
import { loadInBackground } from '../platform/retry.ts';
import type { FirstPersonView } from '../render/first-person-view.ts';
import { activeQuality } from '../storage/settings/measured-quality.ts';
import { loadIcons } from '../ui/components/icon.tsx';
import { preloadComponents } from '../ui/components/lazy-component.tsx';
import { loadFonts } from '../ui/fonts.ts';
import { DUNGEON_LIST_LABEL } from '../ui/screens/load-failure.tsx';
import type { Host } from './host/host.ts';
import { attachGamepadListener } from './input-listeners.ts';
import type { GameLoader } from './loader/game-loader.ts';
import { importTextParser, TEXT_PARSER_LABEL } from './loader/run-job.ts';
import type { Session } from './session.ts';

interface DeferredAssetTargets {
  readonly host: Host;
  readonly session: Session;
  readonly loader: GameLoader;
  readonly view: FirstPersonView | undefined;
  onAudioReady(audio: AudioEngine<SoundName>): void;
}

const OFFLINE_FILES_LABEL = 'the files for offline play';

/** Queues `load`, and again for each retry. Resolves after the first attempt. */
const enqueueWithRetry = (
  priority: LoadPriority,
  label: string,
  load: () => unknown,
): Promise<void> => loadInBackground(label, () => enqueueLoad(priority, load));

/** Loads everything that the first frame does not need, in priority order. */
export async function loadDeferredAssets({
  host,
  session,
  loader,
  view,
  onAudioReady,
}: DeferredAssetTargets): Promise<void> {
  const loadMenuEntries = async (): Promise<void> =>
    (await import('./menu/start-menu.ts')).startMenu(session, loader, host);
  const loadAudio = async (): Promise<void> =>
    onAudioReady((await import('./start-audio.ts')).startAudio(session, view));
  const loadQualityManager = async (): Promise<void> =>
    view && (await import('./view/start-quality-manager.ts')).startQualityManager(view);

  attachGamepadListener(session);
  const qualityLoad = enqueueWithRetry('visible', 'the quality settings', loadQualityManager);
  // Both start a texture download, which must be that of the chosen tier.
  const loadScene = (): Promise<unknown> =>
    Promise.all([
      enqueueWithRetry('visible', 'models', () => view?.loadCommonModels()),
      enqueueWithRetry('visible', 'textures', () => view?.loadEnvironment()),
    ]);
  const initialLoads = Promise.all([
    qualityLoad.then(loadScene),
    enqueueWithRetry('visible', 'icons', loadIcons),
    enqueueWithRetry('visible', 'fonts', loadFonts),
    enqueueWithRetry('interface', DUNGEON_LIST_LABEL, loadMenuEntries),
    preloadComponents('interface'),
    enqueueWithRetry('interface', TEXT_PARSER_LABEL, importTextParser),
    enqueueWithRetry('ambience', 'models', () => view?.loadDecor()),
    enqueueWithRetry('ambience', 'sound', loadAudio),
  ]);
  session.activeGame.subscribe(({ needsSpriteAtlas }) => {
    if (needsSpriteAtlas) enqueueWithRetry('visible', 'textures', () => view?.loadSpriteAtlas());
  });
  await initialLoads;
  session.activeGame.subscribe(({ entityKinds }) =>
    loadInBackground('models', () => view?.loadModels(entityKinds)),
  );
  // The other environments' textures use much memory, and only the menu or a level change leads to
  // them.
  const needsAllEnvironments = computed(
    () => session.dialog.value === 'menu' || !!session.activeGame.value.environmentsByDepth,
  );
  const loadEnvironmentTextures = (): Promise<void> =>
    enqueueWithRetry(
      'prefetch',
      'textures',
      () => needsAllEnvironments.value && view?.loadAllEnvironments(),
    );
  await loadEnvironmentTextures();
  needsAllEnvironments.subscribe(loadEnvironmentTextures);
  await loadInBackground(OFFLINE_FILES_LABEL, host.enableOfflinePlay);
  // Only the files of the active tier are stored, so a higher tier needs more.
  computed(() => activeQuality.value.tier).subscribe(
    (tier) => tier !== 'low' && loadInBackground(OFFLINE_FILES_LABEL, host.cacheTierFiles),
  );
}
