import { isAudioRunning } from './audio-context.ts';
import type { SoundBank, SoundVariant } from './sound-bank.ts';

/**
 * Long enough for audio to start after the first key press. A later sound would not match its
 * event.
 */
const REQUEST_TIMEOUT_MS = 500;
/** About a quarter of a semitone either way, so that overlapping bells stay in tune. */
const PITCH_VARIATION = 0.015;

/** Plays one-shot sounds. */
export class SoundEffectPlayer {
  volume = 1;
  private readonly variants = new Map<string, readonly SoundVariant[]>();
  private readonly lastVariants = new Map<string, SoundVariant>();
  // howler would queue every request made while audio is suspended, then play them all at once.
  // This keeps only the latest request for each name, until its `deadline`.
  private readonly pendingRequests = new Map<string, { rate: number; deadline: number }>();

  addBank(bank: SoundBank): void {
    for (const [name, variants] of bank) this.variants.set(name, variants);
    this.playPendingRequests();
  }

  hasSound(name: string): boolean {
    return this.variants.has(name);
  }

  playSound(name: string, rate: number): void {
    this.pendingRequests.set(name, { rate, deadline: performance.now() + REQUEST_TIMEOUT_MS });
    this.playPendingRequests();
  }

  playPendingRequests(): void {
    if (!isAudioRunning()) return;
    for (const [name, { rate, deadline }] of this.pendingRequests) {
      const variant = this.pickVariant(name);
      if (!variant) continue;
      this.pendingRequests.delete(name);
      if (performance.now() > deadline || this.volume === 0) continue;
      this.lastVariants.set(name, variant);
      const { howl, sprite } = variant;
      howl.volume(this.volume);
      howl.rate(rate * (1 + PITCH_VARIATION * (2 * Math.random() - 1)), howl.play(sprite));
    }
  }

  /** Picks a random variant, and repeats the previous one only if there is no other. */
  private pickVariant(name: string): SoundVariant | undefined {
    const lastVariant = this.lastVariants.get(name);
    const candidates = this.variants.get(name)?.filter((variant) => variant !== lastVariant) ?? [];
    return candidates[Math.floor(Math.random() * candidates.length)] ?? lastVariant;
  }
}
