import type { SoundName } from '../../../assets/theme.ts';
import { type EventSound, getWorldSound, type SoundChoice, toEventSound } from '../world-sounds.ts';
import type { CastleEvent, Omen } from './rules/events.ts';

type EventSounds = {
  readonly [T in CastleEvent['type']]:
    | SoundChoice
    | ((event: Extract<CastleEvent, { type: T }>) => SoundChoice);
};

const PICKUP_SOUNDS: Partial<Record<string, SoundName>> = {
  gold: 'treasure',
  flares: 'bundle',
  runestaff: 'runestaff',
  'orb-of-zot': 'orb',
};
const OMEN_SOUNDS: Record<Exclude<Omen['kind'], 'noise'>, SoundName> = {
  glimpse: 'scurry',
  reflex: 'hiccup',
  underfoot: 'crunch',
  unease: 'heartbeat',
  smell: 'sniff',
  joke: 'dice',
};
const CHEST_SOUNDS = { gold: 'creak', explosion: 'explosion', gas: 'gas' } as const;
const ENDING_SOUNDS = { won: 'victory', died: 'death', left: 'gate', abandoned: 'stuck' } as const;

/** Every event type is required, so the compiler reports a new one that has no entry. */
const EVENT_SOUNDS: EventSounds = {
  turned: getWorldSound,
  stepped: getWorldSound,
  bumped: getWorldSound,
  travelled: getWorldSound,
  unlocked: getWorldSound,
  revealed: getWorldSound,
  collected: ({ entity }) => PICKUP_SOUNDS[entity.kind] ?? 'relic',

  'creation-ended': 'gate',
  'stat-changed': ({ delta }) => (delta === 0 ? undefined : delta > 0 ? 'rise' : 'sink'),
  'species-changed': ['spell', 0.75],
  'sex-changed': 'spell',
  wounded: ({ damage }) => (damage > 0 ? 'hurt' : 'clang'),
  'armour-broke': 'armour-break',
  gained: undefined,
  cursed: 'curse',
  leeched: 'leech',
  cured: 'cure',
  ended: ({ ending }) => ENDING_SOUNDS[ending.outcome],

  // A vendor starts no fight, so its call plays when the hero enters.
  entered: ({ content }) => (content === 'vendor' ? 'vendor-call' : undefined),
  drank: 'drink',
  read: 'page',
  'chest-opened': ({ content }) => CHEST_SOUNDS[content],
  gazed: 'gaze',
  'flare-lit': 'flare',
  'lamp-shone': 'lamp',
  sensed: ({ omen }) => (omen.kind === 'noise' ? omen.noise : OMEN_SOUNDS[omen.kind]),

  'fight-began': ({ entity }) => [`${entity.kind}-call`, entity.kind === 'vendor' ? 0.8 : 1],
  // An enemy's hit plays a swing here, and an impact on the `wounded` event.
  struck: ({ attacker, entity }) => (attacker === 'hero' ? `${entity.kind}-hurt` : ['miss', 0.8]),
  missed: ({ attacker }) => ['miss', attacker === 'hero' ? 1 : 0.8],
  flailed: ['miss', 1.3],
  'weapon-broke': 'weapon-break',
  cast: ({ spell }) => spell,
  scorched: 'scorch',
  backfired: ['explosion', 1.4],
  'web-held': 'web-strain',
  'web-broke': 'web-snap',
  bribed: 'bribe',
  'bribe-failed': ({ entity }) => [`${entity.kind}-call`, 0.85],
  escaped: 'flee',
  slain: ({ entity }) => `${entity.kind}-slain`,
  ate: 'eat',

  sold: 'trade',
  bought: ['trade', 0.9],
  refunded: 'trade',
  'nothing-affordable': ['vendor-call', 0.85],
  'vendors-angered': ['stuck', 1.5],
  'vendors-calmed': 'vendor-call',
  'vendor-looted': ['bundle', 0.8],
};

export function getCastleSound(event: CastleEvent): EventSound {
  const entry = EVENT_SOUNDS[event.type] as SoundChoice | ((event: CastleEvent) => SoundChoice);
  return toEventSound(typeof entry === 'function' ? entry(event) : entry);
}
