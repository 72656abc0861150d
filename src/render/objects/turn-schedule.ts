// Assigns a time to each event of a turn. Creatures act together, each effect follows its cause,
// and the turn is cut to a fixed length.

import { type EntityId, PLAYER_ID } from '../../core/world/entity.ts';
import type { AnimationRequest } from '../../presentation/animation-request.ts';
import { OPEN_DURATION_MS } from '../animation/door-tweens.ts';
import { BUMP_DURATION_MS, TURN_DURATION_MS, WALK_DURATION_MS } from '../animation/motion.ts';

type Request = AnimationRequest | undefined;

interface TimeSlot {
  readonly offsetMs: number;
  readonly durationMs: number;
}

export interface TurnSchedule {
  /** One for each request. */
  readonly slots: readonly TimeSlot[];
  /** When every blow has landed, and state that no event reports can be shown. */
  readonly resolvedMs: number;
  readonly endMs: number;
}

/** The limit for a turn in which the player does not step. */
export const MAX_TURN_MS = 320;
const SWORD_IMPACT_MS = 100;
const STRIKE_IMPACT_MS = 160;
/** A creature that is hit reacts no sooner than this. */
const FLINCH_MS = 50;
/** A longer run of steps is a charge. */
const MAX_WALK_STEP_COUNT = 2;
const CHARGE_STEP_MS = 55;
const CHARGE_IMPACT_MS = 30;
const FLIGHT_MS_PER_SQUARE = 36;
const MIN_FLIGHT_MS = 90;
const MAX_FLIGHT_MS = 220;
/** The fraction of a step at which the creature's weight is on the new square. */
const FOOTFALL_FRACTION = 0.6;
/** The earliest time at which traps strike. */
const TRAP_DELAY_MS = 70;

const getEntityId = (request: Request): EntityId | undefined =>
  request && 'entity' in request ? request.entity?.id : undefined;

/** Returns the duration of a request that moves the camera or delays it. Otherwise, undefined. */
function getCameraDuration(request: Request): number | undefined {
  if (request?.type === 'revealed') return OPEN_DURATION_MS;
  if (getEntityId(request) !== PLAYER_ID) return undefined;
  if (request?.type === 'turned') return TURN_DURATION_MS;
  if (request?.type === 'bumped') return BUMP_DURATION_MS;
  return request?.type === 'stepped' ? WALK_DURATION_MS : undefined;
}

/** Returns the duration of each step, for every entity that steps. */
function getStepDurations(requests: readonly Request[], limitMs: number): Map<EntityId, number> {
  const durations = new Map<EntityId, number>();
  for (const [id, ownRequests] of Map.groupBy(requests, getEntityId)) {
    const stepCount = ownRequests.filter((request) => request?.type === 'stepped').length;
    if (id === undefined || stepCount === 0) continue;
    const attack = ownRequests.find((request) => request?.type === 'attacked');
    const isCharge = stepCount > MAX_WALK_STEP_COUNT || attack?.style === 'charge';
    const durationMs = isCharge
      ? Math.min(CHARGE_STEP_MS, (limitMs - CHARGE_IMPACT_MS) / stepCount)
      : WALK_DURATION_MS / (stepCount + Number(attack !== undefined));
    durations.set(id, durationMs);
  }
  return durations;
}

/** `requests` must not include a travel by the player. The requests of one entity keep their order. */
export function scheduleTurn(requests: readonly Request[]): TurnSchedule {
  const hasPlayerStep = requests.some(
    (request) => request?.type === 'stepped' && request.entity.id === PLAYER_ID,
  );
  const hasCharge = requests.some(
    (request) => request?.type === 'attacked' && request.style === 'charge',
  );
  // A charge that is dodged must still be seen.
  const limitMs = hasPlayerStep && !hasCharge ? WALK_DURATION_MS : MAX_TURN_MS;
  const stepDurations = getStepDurations(requests, limitMs);
  const startTimes = new Map<EntityId | undefined, number>();
  const idleTimes = new Map<EntityId | undefined, number>();
  /** The turn begins once the player has turned, or a secret wall has opened. */
  let originMs = 0;
  /** The impact of the latest event that can cause others. */
  let causeMs = 0;
  let resolvedMs = 0;

  function getIdealSlot(request: Request, previous: Request): [startMs: number, number?] {
    const idleMs = Math.max(originMs, idleTimes.get(getEntityId(request)) ?? 0);
    switch (request?.type) {
      case 'stepped': {
        const isPulled = previous?.type === 'launched' && previous.missile === 'hook';
        const isCaused = isPulled || request.entity.kind === 'block';
        return [Math.max(idleMs, isCaused ? causeMs : 0), stepDurations.get(request.entity.id)];
      }
      case 'attacked':
        if (request.style === 'charge') return [idleMs, CHARGE_IMPACT_MS];
        return [idleMs, request.style === 'sword' ? SWORD_IMPACT_MS : STRIKE_IMPACT_MS];
      case 'launched': {
        const { position, destination } = request;
        const distance = Math.hypot(destination.x - position.x, destination.y - position.y);
        const flightMs = Math.max(FLIGHT_MS_PER_SQUARE * distance, MIN_FLIGHT_MS);
        return [idleMs, Math.min(flightMs, MAX_FLIGHT_MS)];
      }
      case 'announced':
      case 'turned':
        return [idleMs];
      case 'destroyed':
      case 'travelled':
        return [previous?.type === 'damaged' ? causeMs : Math.max(idleMs, causeMs)];
      case 'damaged': {
        const isTrap = request.cause === 'spikes' || request.cause === 'fire';
        return [isTrap ? Math.max(idleMs, originMs + TRAP_DELAY_MS) : causeMs];
      }
      case 'collected':
        // An item is below the view by the end of a step.
        return [hasPlayerStep ? originMs : causeMs];
      default:
        return [causeMs];
    }
  }

  const slots = requests.map((request, index): TimeSlot => {
    const id = getEntityId(request);
    const cameraMs = getCameraDuration(request);
    if (cameraMs !== undefined) {
      const offsetMs = originMs;
      const isStep = request?.type === 'stepped';
      if (!isStep) originMs += cameraMs;
      causeMs = offsetMs + cameraMs * (isStep ? FOOTFALL_FRACTION : 1);
      startTimes.set(id, offsetMs);
      idleTimes.set(id, offsetMs + cameraMs);
      return { offsetMs, durationMs: cameraMs };
    }

    const [idealStartMs, idealDurationMs = 0] = getIdealSlot(request, requests[index - 1]);
    const deadlineMs = originMs + limitMs;
    const latestStartMs = deadlineMs - idealDurationMs / 2;
    const offsetMs = Math.max(Math.min(idealStartMs, latestStartMs), startTimes.get(id) ?? 0);
    const durationMs = Math.min(idealDurationMs, deadlineMs - offsetMs);
    const isStep = request?.type === 'stepped';
    if (request && request.type !== 'collected')
      causeMs = offsetMs + durationMs * (isStep ? FOOTFALL_FRACTION : 1);
    const idleMs = offsetMs + (request?.type === 'damaged' ? FLINCH_MS : durationMs);
    startTimes.set(id, offsetMs);
    idleTimes.set(id, Math.max(idleMs, idleTimes.get(id) ?? 0));
    resolvedMs = Math.max(resolvedMs, isStep ? offsetMs : offsetMs + durationMs);
    return { offsetMs, durationMs };
  });

  const endMs = slots.reduce((max, slot) => Math.max(max, slot.offsetMs + slot.durationMs), 0);
  return { slots, resolvedMs: Math.max(resolvedMs, Math.min(TRAP_DELAY_MS, endMs)), endMs };
}
