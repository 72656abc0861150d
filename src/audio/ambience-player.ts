import { Howler } from 'howler';
import { loadInBackground } from '../platform/retry.ts';
import { isAudioRunning } from './audio-context.ts';
import { type AudioPosition, LoopPool, type LoopRequest } from './loop-pool.ts';
import type { BankFiles, BankLoader, SoundBank } from './sound-bank.ts';

export interface AmbienceState {
  readonly environment: string;
  readonly eye: AudioPosition;
  /** In radians, clockwise from north. */
  readonly yaw: number;
  readonly torches: readonly AudioPosition[];
  readonly treasures: readonly AudioPosition[];
}

export interface AmbienceFiles {
  /** Keyed by environment ID. Each bank holds one loop, named after the environment. */
  readonly ambientLoops: Readonly<Record<string, BankFiles>>;
  /** Holds the positional loops `torch` and `shimmer`. */
  readonly positionalLoops: BankFiles;
}

/** In cells. A positional loop's volume falls linearly to 0 at this distance. */
const MAX_AUDIBLE_DISTANCE = 4;
const LOOP_OPTIONS = {
  loop: true,
  volume: 0,
  // howler's default, HRTF, runs a convolution for each voice.
  panningModel: 'equalpower',
  distanceModel: 'linear',
  refDistance: 0.5,
  maxDistance: MAX_AUDIBLE_DISTANCE,
} as const;

/**
 * Plays the environment's background loop, and positional loops for the nearest torches and
 * treasures.
 */
export class AmbiencePlayer {
  private readonly background = new LoopPool(2, 1500);
  private readonly torches = new LoopPool(3, 250);
  private readonly treasures = new LoopPool(2, 250);
  private readonly banks = new Map<BankFiles, SoundBank>();
  private readonly files: AmbienceFiles;
  private readonly loadBank: BankLoader;
  private state: AmbienceState | undefined;
  private volume = 1;

  constructor(files: AmbienceFiles, loadBank: BankLoader) {
    this.files = files;
    this.loadBank = loadBank;
  }

  setState(state: AmbienceState | undefined): void {
    this.state = state;
    this.update();
  }

  setVolume(volume: number): void {
    this.volume = volume;
    this.update();
  }

  update(): void {
    const { state, volume, files } = this;
    if (!state || volume === 0) {
      for (const pool of [this.background, this.torches, this.treasures])
        pool.setActiveLoops([], 0);
      return;
    }
    if (!isAudioRunning()) return;
    const { environment, eye, yaw, torches, treasures } = state;
    // North is -z. howler interpolates the listener's pose, so a few updates a second are enough.
    Howler.pos(eye.x, 0, -eye.y);
    Howler.orientation(Math.sin(yaw), 0, -Math.cos(yaw), 0, 1, 0);
    this.background.setActiveLoops(
      this.createLoopRequests(files.ambientLoops[environment], environment, [undefined]),
      volume,
    );
    this.torches.setActiveLoops(
      this.createLoopRequests(files.positionalLoops, 'torch', findAudiblePositions(torches, eye)),
      volume,
    );
    this.treasures.setActiveLoops(
      this.createLoopRequests(
        files.positionalLoops,
        'shimmer',
        findAudiblePositions(treasures, eye),
      ),
      volume,
    );
  }

  /** Starts loading the bank on first use, and returns no requests until it has loaded. */
  private createLoopRequests(
    files: BankFiles | undefined,
    name: string,
    positions: (AudioPosition | undefined)[],
  ): LoopRequest[] {
    if (!files) return [];
    if (!this.banks.has(files)) {
      this.banks.set(files, new Map());
      loadInBackground('sound', async () => {
        this.banks.set(files, await this.loadBank(files, LOOP_OPTIONS));
        this.update();
      });
    }
    const variant = this.banks.get(files)?.get(name)?.[0];
    return variant ? positions.map((position) => ({ variant, position })) : [];
  }
}

function findAudiblePositions(
  positions: readonly AudioPosition[],
  eye: AudioPosition,
): AudioPosition[] {
  const getDistance = ({ x, y }: AudioPosition): number => Math.hypot(x - eye.x, y - eye.y);
  return positions
    .filter((position) => getDistance(position) < MAX_AUDIBLE_DISTANCE)
    .sort((a, b) => getDistance(a) - getDistance(b));
}
