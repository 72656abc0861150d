import type { SoundName } from '../../assets/theme.ts';
import type { TravelMethod, WorldEvent } from '../core/engine/events.ts';

const TRAVEL_SOUNDS: Record<TravelMethod, SoundName> = {
  climbed: 'stairs',
  descended: 'stairs',
  fell: 'fall',
  warped: 'warp',
  teleported: 'warp',
};

/** Returns the default sound of an event that any game can emit. */
export function getWorldSound(event: WorldEvent): SoundName {
  switch (event.type) {
    case 'turned':
      return 'turn';
    case 'stepped':
      return 'step';
    case 'bumped':
      return event.obstacle === 'door' ? 'rattle' : 'thud';
    case 'travelled':
      return TRAVEL_SOUNDS[event.method];
    case 'unlocked':
      return 'unlock';
    case 'revealed':
      return 'secret';
    case 'collected':
      return 'treasure';
  }
}

/** `pitch` is the playback rate, so below 1 is lower. */
export type SoundChoice = SoundName | readonly [sound: SoundName, pitch: number] | undefined;

export interface EventSound {
  readonly sound?: SoundName;
  readonly pitch?: number;
}

export const toEventSound = (choice: SoundChoice): EventSound =>
  typeof choice === 'object' ? { sound: choice[0], pitch: choice[1] } : { sound: choice };
