import { signal } from '@preact/signals';
import * as v from 'valibot';
import { loadJson, saveJson } from '../web-storage.ts';

const STORAGE_KEY = 'torchstep:measured-quality:1';

const STORED_RESULT_SCHEMA = v.object({
  renderer: v.string(),
  pixelCount: v.number(),
  tier: v.picklist(['low', 'medium', 'high']),
  resolutionScale: v.pipe(v.number(), v.minValue(0.25), v.maxValue(1)),
});

type MeasuredQuality = Omit<v.InferOutput<typeof STORED_RESULT_SCHEMA>, 'renderer'>;

/** What the first-person view is drawing, which may differ from the setting. */
export const activeQuality = signal<Omit<MeasuredQuality, 'pixelCount'>>({
  tier: 'low',
  resolutionScale: 1,
});

/** Returns what automatic quality last chose, unless that was for another `renderer`. */
export function loadMeasuredQuality(renderer: string): MeasuredQuality | undefined {
  const stored = loadJson('localStorage', STORAGE_KEY, STORED_RESULT_SCHEMA);
  return stored?.renderer === renderer ? stored : undefined;
}

export function saveMeasuredQuality(
  renderer: string,
  { pixelCount, tier, resolutionScale }: MeasuredQuality,
): void {
  saveJson('localStorage', STORAGE_KEY, { renderer, pixelCount, tier, resolutionScale });
}
