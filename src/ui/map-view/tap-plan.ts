import type { Direction } from '../../core/grid/direction.ts';
import type { HudModel, Notice } from '../hud-model.ts';

/** The response to a tap on a map: moves to make, and a notice if they stop short of the target. */
export interface TapPlan {
  readonly moves: readonly Direction[];
  readonly notice?: Notice;
}

/** The notice of the latest plan, which the next tap makes obsolete. */
let lastNotice: Notice | undefined;

export function createRejectedTap(text: string, ...details: string[]): TapPlan {
  return { moves: [], notice: { kind: 'info', text, details } };
}

export function applyTapPlan(model: HudModel, { moves, notice }: TapPlan): void {
  if (notice || model.notice.value === lastNotice) model.notice.value = notice;
  lastNotice = notice;
  model.controls.followRoute(moves);
}
