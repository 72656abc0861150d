import type { PlayerView } from '../../core/engine/rules.ts';
import type { AnimationRequest } from '../../presentation/animation-request.ts';
import type { ViewReducer } from '../../presentation/presentation-state.ts';
import type { EventPresentation } from '../../ui/hud-model.ts';
import type { HudView } from './hud-view.ts';
import type { AdventureEvent } from './rules/events.ts';
import { getAdventureSound } from './sounds.ts';

/** Only health changes within a turn. The rest of the view follows when the turn's last event does. */
export const ADVENTURE_VIEW_REDUCER: ViewReducer<HudView, AdventureEvent> = {
  applyEvent(view, event) {
    if (!('entity' in event) || event.entity.kind !== 'player') return view;
    if (event.type === 'destroyed') return { ...view, health: 0 };
    return 'health' in event ? { ...view, health: event.health } : view;
  },
};

function getAnimation(event: AdventureEvent): AnimationRequest | undefined {
  switch (event.type) {
    case 'cleared':
      return { type: 'celebrated' };
    case 'undone':
      return { type: 'jumped' };
    case 'refused':
    case 'read':
    case 'spikes-struck':
      return undefined;
    default:
      return event;
  }
}

/** Maps `event` to its animation and sound. Its text is among the view's `messages`. */
export function presentAdventureEvent(event: AdventureEvent, view: PlayerView): EventPresentation {
  return { animation: getAnimation(event), ...getAdventureSound(event, view) };
}
