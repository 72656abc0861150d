import { signal } from '@preact/signals';
import type { GameController } from '../../ui/hud-model.ts';

/** The editor's open draft. Opening the editor while `homeGame` is active returns to that draft. */
export const openDraft = signal<{ readonly id: string; readonly homeGame: GameController }>();
