// Keeps the position of a watched run across a reload of its tab.

import { effect } from '@preact/signals';
import * as v from 'valibot';
import { createIntegerSchema } from '../../core/serialization/validation.ts';
import { loadJson, saveJson } from '../../storage/web-storage.ts';
import type { Player } from '../../ui/playback/player.ts';

const STORAGE_KEY = 'torchstep/playback 1';

/** These field names are frozen. */
const STORED_STATE_SCHEMA = v.object({
  run: v.string(),
  position: createIntegerSchema(0),
  paused: v.boolean(),
  rate: v.number(),
});

/** Restores `player`, and stores each later change. Another run keeps only the rate. */
export function persistPlayer(player: Player, runId: string, shouldResume: boolean): void {
  const stored = loadJson('sessionStorage', STORAGE_KEY, STORED_STATE_SCHEMA);
  if (stored && player.rates.includes(stored.rate)) player.rate.value = stored.rate;
  if (shouldResume && stored?.run === runId) {
    player.position.value = Math.min(stored.position, player.length.value);
    player.isPaused.value = stored.paused;
  }
  effect(() => {
    const state: v.InferInput<typeof STORED_STATE_SCHEMA> = {
      run: runId,
      position: player.position.value,
      paused: player.isPaused.value,
      rate: player.rate.value,
    };
    saveJson('sessionStorage', STORAGE_KEY, state);
  });
}
