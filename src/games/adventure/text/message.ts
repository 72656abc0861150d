// One line of the HUD or the narrator.

import type { PlayerView } from '../../../core/engine/rules.ts';
import type { WorldPosition } from '../../../core/world/world-position.ts';
import { describeOffset } from './bearings.ts';

export interface Message {
  /** A sentence without its full stop. */
  readonly text: string;
  /** Formatted relative to the player's current pose, so that it stays true after a turn. */
  readonly position?: WorldPosition;
  readonly tone?: 'danger' | 'reward' | 'mechanism';
  /** True if the view already shows it, so that a small screen can omit it. */
  readonly isRedundant?: boolean;
  /** True if it explains why an action did nothing, so that any other action makes it stale. */
  readonly isRefusal?: boolean;
}

/** Keeps `maxCount` of `messages` in their order: those about danger, and then the latest. */
export function limitMessages(messages: readonly Message[], maxCount: number): Message[] {
  const selected = messages
    .toSorted((a, b) => Number(a.tone === 'danger') - Number(b.tone === 'danger'))
    .slice(-maxCount);
  return messages.filter((message) => selected.includes(message));
}

export function formatMessage(message: Message, view: PlayerView, isCompass: boolean): string {
  const { text, position } = message;
  if (!position) return `${text}.`;
  if (position.depth === view.depth)
    return `${text}: ${describeOffset(view.pose, position, isCompass)}.`;
  return `${text} on a floor ${position.depth < view.depth ? 'above' : 'below'}.`;
}
