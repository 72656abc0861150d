/** What happened in one animation frame. */
export interface FrameSample {
  readonly timeMs: number;
  /** Whether the previous animation frame drew the scene. */
  readonly hasDrawn: boolean;
}

/** A browser accepts a few frames at once before a slow GPU holds it back, or after it stops to. */
const PIPELINE_FRAME_COUNT = 2;
/** A measurement needs any one of these. The second limits how long a very slow GPU takes. */
const WINDOW_SIZES = [
  { frameCount: 10, durationMs: 500 },
  { frameCount: 3, durationMs: 1000 },
];
/** An interval of more than this times the median is a stall, and says nothing about the GPU. */
const OUTLIER_FACTOR = 2.5;
const IDLE_FRAME_COUNT = 3;

export type IntervalMeasurement = {
  readonly kind: 'drawing' | 'idle';
  readonly intervalMs: number;
};

const getSum = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

const getMedian = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] as number;

const isWindowFull = (intervals: readonly number[]): boolean =>
  WINDOW_SIZES.some(
    ({ frameCount, durationMs }) =>
      intervals.length >= frameCount && getSum(intervals) >= durationMs,
  );

/** Measures the interval between animation frames: while the scene is drawn, and while it is not. */
export class FrameSampler {
  private previous: FrameSample | undefined;
  /** How many consecutive frames have had the same `hasDrawn`. */
  private runLength = 0;
  private drawingIntervals: number[] = [];
  private idleIntervals: number[] = [];

  /** Returns a measurement if `sample` completes one. */
  addSample(sample: FrameSample): IntervalMeasurement | undefined {
    const { previous } = this;
    this.previous = sample;
    if (!previous) return undefined;
    if (previous.hasDrawn !== sample.hasDrawn) {
      this.runLength = 0;
      this.idleIntervals = [];
    }
    if (++this.runLength <= PIPELINE_FRAME_COUNT) return undefined;
    const intervalMs = sample.timeMs - previous.timeMs;
    return sample.hasDrawn ? this.addDrawingInterval(intervalMs) : this.addIdleInterval(intervalMs);
  }

  clear(): void {
    this.previous = undefined;
    this.runLength = 0;
    this.drawingIntervals = [];
    this.idleIntervals = [];
  }

  /** The mean, because a GPU that misses every third refresh does not move the median. */
  private addDrawingInterval(intervalMs: number): IntervalMeasurement | undefined {
    const intervals = this.drawingIntervals;
    intervals.push(intervalMs);
    if (!isWindowFull(intervals)) return undefined;
    const maxIntervalMs = OUTLIER_FACTOR * getMedian(intervals);
    const inliers = intervals.filter((interval) => interval <= maxIntervalMs);
    if (!isWindowFull(inliers)) return undefined;
    this.drawingIntervals = [];
    return { kind: 'drawing', intervalMs: getSum(inliers) / inliers.length };
  }

  private addIdleInterval(intervalMs: number): IntervalMeasurement | undefined {
    if (this.idleIntervals.push(intervalMs) < IDLE_FRAME_COUNT) return undefined;
    return { kind: 'idle', intervalMs: getMedian(this.idleIntervals.splice(0)) };
  }
}
