import type { SoundVariant } from './sound-bank.ts';

/** In cells, with x to the east and y to the north. */
export interface AudioPosition {
  readonly x: number;
  readonly y: number;
}

/** A loop to play. It is non-positional if `position` is undefined. */
export interface LoopRequest {
  readonly variant: SoundVariant;
  readonly position?: AudioPosition;
}

interface ActiveLoop extends LoopRequest {
  readonly id: number;
  /** The volume that the loop has or is fading to. At 0, it stops after the fade. */
  targetVolume: number;
  stopTimer?: ReturnType<typeof setTimeout>;
}

const isSameLoop = (a: LoopRequest, b: LoopRequest): boolean =>
  a.variant === b.variant && a.position?.x === b.position?.x && a.position?.y === b.position?.y;

/** Plays up to `capacity` loops, fading each in when requested and out when no longer requested. */
export class LoopPool {
  private readonly loops = new Set<ActiveLoop>();
  private readonly capacity: number;
  private readonly fadeMs: number;

  constructor(capacity: number, fadeMs: number) {
    this.capacity = capacity;
    this.fadeMs = fadeMs;
  }

  /** A request that finds the pool full starts on a later call, once another loop has faded out. */
  setActiveLoops(requests: readonly LoopRequest[], volume: number): void {
    const acceptedRequests = volume > 0 ? requests.slice(0, this.capacity) : [];
    for (const request of acceptedRequests) {
      const isPlaying = [...this.loops].some((loop) => isSameLoop(loop, request));
      if (!isPlaying && this.loops.size < this.capacity) this.startLoop(request);
    }
    for (const loop of this.loops) {
      this.fadeLoop(
        loop,
        acceptedRequests.some((request) => isSameLoop(loop, request)) ? volume : 0,
      );
    }
  }

  private startLoop({ variant, position }: LoopRequest): void {
    const { howl, sprite, range } = variant;
    const id = howl.play(sprite);
    // A random start offset keeps two copies of one loop out of phase.
    howl.seek((range[0] + Math.random() * range[1]) / 1000, id);
    if (position) howl.pos(position.x, 0, -position.y, id);
    this.loops.add({ variant, position: position && { ...position }, id, targetVolume: 0 });
  }

  private fadeLoop(loop: ActiveLoop, targetVolume: number): void {
    if (targetVolume === loop.targetVolume) return;
    loop.targetVolume = targetVolume;
    const {
      id,
      variant: { howl },
    } = loop;
    const currentVolume = howl.volume(id) as number;
    // howler never ends a fade between equal volumes.
    if (currentVolume === targetVolume) howl.volume(targetVolume, id);
    else howl.fade(currentVolume, targetVolume, this.fadeMs, id);
    clearTimeout(loop.stopTimer);
    if (targetVolume > 0) return;
    loop.stopTimer = setTimeout(() => {
      howl.stop(id);
      this.loops.delete(loop);
    }, this.fadeMs);
  }
}
