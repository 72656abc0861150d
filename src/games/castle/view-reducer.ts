import type { ViewReducer } from '../../presentation/presentation-state.ts';
import { applyEvent } from './apply-event.ts';
import type { CastleEvent } from './rules/events.ts';
import type { CastleView } from './rules/view.ts';
import { type LogLine, MAX_LOG_LINE_COUNT } from './text/log-line.ts';

export interface LoggedView extends CastleView {
  readonly log: readonly LogLine[];
}

export type LoggedEvent = CastleEvent & { readonly logLine?: LogLine };

export function appendLogLines(
  log: readonly LogLine[],
  events: readonly LoggedEvent[],
): readonly LogLine[] {
  const lines = events.flatMap(({ logLine }) => logLine ?? []);
  return lines.length > 0 ? [...log, ...lines].slice(-MAX_LOG_LINE_COUNT) : log;
}

/** Adds what the first-person view draws in the hero's hand. */
export const addHeldWeapon = <View extends CastleView>(view: View): View => ({
  ...view,
  weapon: view.hero.ailments.includes('stuck-book') ? 'book' : (view.hero.weapon ?? 'fist'),
});

export const CASTLE_VIEW_REDUCER: ViewReducer<LoggedView, LoggedEvent> = {
  applyEvent: (view, event) => ({
    ...addHeldWeapon(applyEvent(view, event)),
    log: appendLogLines(view.log, [event]),
  }),
  getRemovedEntity: (event) =>
    event.type === 'slain' || event.type === 'chest-opened' || event.type === 'read'
      ? event.entity
      : undefined,
};
