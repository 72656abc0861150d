import type { VNode } from 'preact';
import { activeQuality } from '../../../storage/settings/measured-quality.ts';
import { settings } from '../../../storage/settings/settings.ts';

/** Shows what is being drawn, unless that is the tier that the player chose. */
export function QualityStatus(): VNode | null {
  const { tier, resolutionScale } = activeQuality.value;
  if (tier === settings.value.quality) return null;
  return (
    <small id="quality-status" class="muted">
      Drawing {tier}
      {resolutionScale < 1 && ` at ${Math.round(100 * resolutionScale)}%`}
    </small>
  );
}
