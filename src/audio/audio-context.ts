import { Howler } from 'howler';
import { enableControlRatePanning } from './control-rate-panning.ts';

/** Browsers differ in which of these events allows a page to start audio. */
const GESTURE_EVENTS = ['keydown', 'pointerdown', 'pointerup', 'touchend'];

/**
 * Creates the audio context, and keeps it running while the browser allows it and the page is
 * visible.
 */
export async function initAudioContext(sampleUrl: string, onRunning: () => void): Promise<void> {
  await startAudioService(sampleUrl);
  // Otherwise howler suspends the context after 30 s of silence, which delays the next sound.
  Howler.autoSuspend = false;
  // howler's own unlocking works only once, and costs a second context unless the rate is 44.1 kHz.
  Howler.autoUnlock = false;
  // Creates the context, if the browser has Web Audio.
  Howler.volume(1);
  if (Howler.ctx) enableControlRatePanning(Howler.ctx);

  Howler.ctx?.addEventListener('statechange', () => {
    if (!isAudioRunning()) return;
    // howler caches the context's state, and queues every call while that copy is stale.
    Object.assign(Howler, { state: 'running' });
    onRunning();
  });
  for (const eventType of GESTURE_EVENTS)
    document.addEventListener(eventType, resumeAudio, { capture: true });
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) Howler.ctx?.suspend();
    else resumeAudio();
  });
}

/**
 * Creating a context blocks the main thread while Chromium starts its audio service. Loading an
 * audio element starts the service in the background. The element is never played.
 */
function startAudioService(sampleUrl: string): Promise<unknown> {
  return new Promise((resolve) => {
    new Audio(sampleUrl).addEventListener('canplay', resolve);
    // Some browsers load no audio element before a user gesture.
    setTimeout(resolve, 1000);
  });
}

export const isAudioRunning = (): boolean => Howler.ctx?.state === 'running' && !document.hidden;

/** iOS suspends audio whenever the page is hidden, so this may be needed repeatedly. */
export function resumeAudio(): void {
  if (isAudioRunning() || document.hidden) return;
  Howler.ctx?.resume().catch(() => {
    // The game continues without audio, and the next gesture retries.
  });
}
