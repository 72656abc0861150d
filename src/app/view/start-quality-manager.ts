import { computed } from '@preact/signals';
import type { FirstPersonView } from '../../render/first-person-view.ts';
import { getPixelRatio } from '../../render/graphics-context.ts';
import { QualityManager, type Viewport } from '../../render/quality/quality-manager.ts';
import {
  activeQuality,
  loadMeasuredQuality,
  saveMeasuredQuality,
} from '../../storage/settings/measured-quality.ts';
import { settings } from '../../storage/settings/settings.ts';

function getViewport(): Viewport {
  const pixelRatio = getPixelRatio();
  return { pixelRatio, pixelCount: Math.round(innerWidth * innerHeight * pixelRatio ** 2) };
}

/** Binds the quality of `view`, which draws Low until then, to the setting and the window. */
export function startQualityManager(view: FirstPersonView): void {
  const manager = new QualityManager(view, {
    viewport: getViewport(),
    guessedTier: matchMedia('(pointer: coarse)').matches ? 'medium' : 'high',
    loadResult: () => loadMeasuredQuality(view.rendererName),
    saveResult: (result) => saveMeasuredQuality(view.rendererName, result),
    onLevelChange(level) {
      activeQuality.value = level;
    },
  });
  view.qualityManager = manager;
  computed(() => settings.value.quality).subscribe((quality) => manager.setPreference(quality));
  addEventListener('resize', () => manager.setViewport(getViewport()));
}
