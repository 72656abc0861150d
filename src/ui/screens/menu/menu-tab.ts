import { signal } from '@preact/signals';
import type { HudModel } from '../../hud-model.ts';

/** The label of the menu's selected tab. Undefined selects the first. */
export const selectedTabLabel = signal<string>();

export function openMenuTab(model: HudModel, label: string): void {
  selectedTabLabel.value = label;
  model.runCommand('menu');
}
