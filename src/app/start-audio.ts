import { effect } from '@preact/signals';
import { type SoundName, theme } from '../../assets/theme.ts';
import { type AudioEngine, createAudioEngine } from '../audio/audio-engine.ts';
import type { FirstPersonView } from '../render/first-person-view.ts';
import { settings } from '../storage/settings/settings.ts';
import type { GameController } from '../ui/hud-model.ts';

interface AudioTarget {
  readonly activeGame: { readonly value: Pick<GameController, 'soundGroup'> };
  readonly isViewVisible: boolean;
}

const AMBIENCE_INTERVAL_MS = 200;

/**
 * Creates an audio engine that is bound to the settings, the active game and the player's position.
 */
export function startAudio(
  session: AudioTarget,
  view: Pick<FirstPersonView, 'getSurroundings'> | undefined,
): AudioEngine<SoundName> {
  const audio = createAudioEngine<SoundName>(theme.sounds);
  effect(() => {
    audio.setMuted(settings.value.isMuted);
    audio.setVolumes(settings.value);
  });
  effect(() => {
    const { soundGroup } = session.activeGame.value;
    if (soundGroup) audio.loadGroup(soundGroup);
  });
  setInterval(
    () => audio.updateAmbience(session.isViewVisible ? view?.getSurroundings() : undefined),
    AMBIENCE_INTERVAL_MS,
  );
  addEventListener(
    'click',
    ({ target }) => {
      if ((target as Element).closest(':modal button')) audio.playSound('click');
    },
    { capture: true },
  );
  return audio;
}
