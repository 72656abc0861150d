// Derives what the HUD shows from each action. A LevelView is live, so whatever is read from one is
// copied here, and cannot run ahead of the animation.

import { getManhattanDistance, getNeighbor, rotateDirection } from '../../core/grid/direction.ts';
import type { WorldPosition } from '../../core/world/world-position.ts';
import type { AdventureView } from './rules/adventure-state.ts';
import type { AdventureEvent } from './rules/events.ts';
import { describeEvents } from './text/describe-events.ts';
import type { Message } from './text/message.ts';
import { findPriorityMonster, getUseVerb, type PlacedObject } from './text/surroundings.ts';

export interface HudView extends AdventureView {
  /** The treasure held now. `collectedCount` is the most ever held, which an undo does not lower. */
  readonly treasureCount: number;
  readonly messages: readonly Message[];
  readonly inscription: { readonly text: string; readonly position: WorldPosition } | undefined;
  readonly useVerb: string | undefined;
  readonly priorityMonster: PlacedObject | undefined;
  /** The id of the first monster of each species that has been `priorityMonster`. */
  readonly firstIdBySpecies: Readonly<Record<string, string>>;
  /** The health that a step to each side would cost. */
  readonly stepDamage: Readonly<Record<'left' | 'right' | 'behind', number>>;
}

/** In steps. A note stays on screen for a moment, so that a quick second step does not skip it. */
const INSCRIPTION_RANGE = 1;

/** `view` is the state after `events`. `previous` is undefined when a run opens. */
export function createHudView(
  view: AdventureView,
  events: readonly AdventureEvent[],
  previous: HudView | undefined,
  peakTreasureCount: number,
): HudView {
  const { pose, depth } = view;
  const getStepDamage = (quarterTurns: number): number => {
    const { x, y } = getNeighbor(pose, rotateDirection(pose.facing, quarterTurns));
    return view.getLevel(depth).getMarker?.(x, y)?.damage ?? 0;
  };
  const messages = describeEvents(events, view);
  const priorityMonster = findPriorityMonster(view);
  // Messages outlast a turn on the spot, so that the player can look toward what they name.
  const keepsMessages = messages.length === 0 && previous?.turnCount === view.turnCount;
  return {
    ...view,
    treasureCount: view.collectedCount,
    collectedCount: peakTreasureCount,
    messages:
      keepsMessages && events[0]?.type !== 'undone'
        ? previous.messages.filter(({ isRefusal }) => !isRefusal)
        : messages,
    inscription: getInscription(view, events, previous),
    useVerb: getUseVerb(view),
    priorityMonster,
    firstIdBySpecies: {
      ...(priorityMonster && { [priorityMonster.kind]: priorityMonster.id }),
      ...previous?.firstIdBySpecies,
    },
    stepDamage: { left: getStepDamage(-1), right: getStepDamage(1), behind: getStepDamage(2) },
  };
}

function getInscription(
  { pose, depth, journal, canUndo }: AdventureView,
  events: readonly AdventureEvent[],
  previous: HudView | undefined,
): HudView['inscription'] {
  // The notes on the start square are read without an event.
  const texts =
    previous || canUndo
      ? events.flatMap((event) => (event.type === 'read' ? event.text : []))
      : journal.slice(0, 1);
  if (texts.length > 0) return { text: texts.join('\n'), position: { ...pose, depth } };
  const inscription = previous?.inscription;
  const isKept =
    inscription?.position.depth === depth &&
    getManhattanDistance(pose, inscription.position) <= INSCRIPTION_RANGE &&
    !events.some(({ type }) => type === 'attacked' || type === 'undone');
  return isKept ? inscription : undefined;
}
