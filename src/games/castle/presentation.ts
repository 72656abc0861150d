import type { WorldEvent } from '../../core/engine/events.ts';
import type { Entity } from '../../core/world/entity.ts';
import type { AnimationRequest } from '../../presentation/animation-request.ts';
import type { EffectDefinition } from '../../presentation/effect-definition.ts';
import { createGiveEffect, EFFECTS } from '../../render/effects/effect-catalog.ts';
import type { EventPresentation } from '../../ui/hud-model.ts';
import type { CastleEvent } from './rules/events.ts';
import { getCastleSound } from './sounds.ts';

type AnimationFactories = {
  readonly [T in CastleEvent['type']]?: (
    event: Extract<CastleEvent, { type: T }>,
  ) => AnimationRequest | undefined;
};

const toWorldAnimation = (event: WorldEvent): AnimationRequest => event;
const createEffectRequest = (effect: EffectDefinition): AnimationRequest => ({
  type: 'effect',
  effect,
});
const createRemovalRequest = (
  entity: Entity,
  effect: EffectDefinition,
  followUpEffect?: EffectDefinition,
): AnimationRequest => ({
  type: 'vanished',
  entity,
  effect,
  followUpEffect,
});

const ANIMATION_FACTORIES: AnimationFactories = {
  turned: toWorldAnimation,
  stepped: toWorldAnimation,
  travelled: toWorldAnimation,
  collected: toWorldAnimation,

  'fight-began': () => createEffectRequest(EFFECTS.challenge),
  struck: ({ attacker }) => createEffectRequest(attacker === 'hero' ? EFFECTS.hit : EFFECTS.attack),
  missed: ({ attacker }) =>
    createEffectRequest(attacker === 'hero' ? EFFECTS.miss : EFFECTS.evaded),
  flailed: () => createEffectRequest(EFFECTS.miss),
  wounded: ({ damage }) => createEffectRequest(damage > 0 ? EFFECTS.wound : EFFECTS.parry),
  'weapon-broke': ({ type }) => createEffectRequest(EFFECTS[type]),
  'armour-broke': ({ type }) => createEffectRequest(EFFECTS[type]),
  cast: ({ spell }) => createEffectRequest(EFFECTS[spell]),
  scorched: () => createEffectRequest(EFFECTS.scorch),
  backfired: () => createEffectRequest(EFFECTS.backfire),
  'web-held': ({ type }) => createEffectRequest(EFFECTS[type]),
  'web-broke': ({ type }) => createEffectRequest(EFFECTS[type]),
  bribed: ({ relic }) => createEffectRequest(createGiveEffect(relic)),
  'bribe-failed': () => createEffectRequest(EFFECTS.refusal),
  slain: ({ entity }) => createRemovalRequest(entity, EFFECTS.death),

  'chest-opened': ({ entity, content }) =>
    createRemovalRequest(
      entity,
      EFFECTS[`chest-${content}`],
      content === 'explosion' ? EFFECTS.blast : undefined,
    ),
  read: ({ entity, page: { kind } }) =>
    createRemovalRequest(
      entity,
      kind === 'flash' || kind === 'glue' ? EFFECTS[`read-${kind}`] : EFFECTS.read,
    ),
  drank: () => createEffectRequest(EFFECTS.drink),
  gazed: () => createEffectRequest(EFFECTS.gaze),
  'flare-lit': () => createEffectRequest(EFFECTS.flare),
  'lamp-shone': () => createEffectRequest(EFFECTS.lamp),
  sold: ({ relic }) => createEffectRequest(createGiveEffect(relic)),
  bought: () => createEffectRequest(EFFECTS.purchase),

  'stat-changed': ({ stat, delta }) =>
    delta === 0
      ? undefined
      : createEffectRequest(EFFECTS[`${stat}-${delta > 0 ? 'gained' : 'lost'}`]),
  'species-changed': () => createEffectRequest(EFFECTS.transformed),
  'sex-changed': () => createEffectRequest(EFFECTS.transformed),
  cursed: ({ curse }) => createEffectRequest(EFFECTS[curse]),
  leeched: () => createEffectRequest(EFFECTS.leeched),
  cured: ({ ailment }) => createEffectRequest(EFFECTS[`${ailment}-cured`]),
  ended({ ending: { outcome } }) {
    if (outcome === 'won') return { type: 'celebrated' };
    return outcome === 'left' ? createEffectRequest(EFFECTS.daylight) : undefined;
  },
};

/** Returns the animation and sound for `event`. Many events have only a log message. */
export function presentCastleEvent(event: CastleEvent): EventPresentation {
  const createAnimation = ANIMATION_FACTORIES[event.type] as
    | ((event: CastleEvent) => AnimationRequest | undefined)
    | undefined;
  return { animation: createAnimation?.(event), ...getCastleSound(event) };
}
