import { addArticle } from '../../../core/text/add-article.ts';
import type { Entity } from '../../../core/world/entity.ts';
import type { Monster } from '../../../core/world/entity-kinds.ts';
import { type WorldObject, willStrike } from '../../../core/world/world-object.ts';

const NAMES: Readonly<Record<string, string>> = {
  plate: 'pressure plate',
  launcher: 'dart launcher',
  note: 'inscription',
  runestaff: 'Runestaff',
  column: 'broken column',
  crystals: 'crystal cluster',
  hoard: 'cursed hoard',
  chandelier: 'bone chandelier',
  daylight: 'shaft of daylight',
  water: 'shallow water',
};

/** The word for each kind's `isActive`. An empty word is omitted. */
const STATE_NAMES: Readonly<Record<string, readonly [inactive: string, active: string]>> = {
  door: ['closed', 'open'],
  gate: ['closed', 'open'],
  trapdoor: ['closed', 'open'],
  chest: ['', 'empty'],
  lever: ['', 'pulled'],
  button: ['', 'pressed'],
  plate: ['', 'pressed'],
  pit: ['', 'filled'],
  brazier: ['unlit', 'lit'],
  teleporter: ['inactive', ''],
  'cracked-wall': ['', 'broken'],
};

/** One line on each species, shown when it is first met. */
export const SPECIES_NOTES: Readonly<Record<Monster, string>> = {
  kobold: 'Runs from you. Corner it, or hit it from afar.',
  orc: 'Chases and strikes. Its shield stops missiles from the front, but not a hook.',
  wolf: 'Moves twice a turn, and never steps on or beside fire.',
  goblin: 'Keeps its distance, and shoots along a straight line.',
  ogre: 'Slow. Its smash is announced, and breaks monsters and cracked walls.',
  troll: 'Gets up again, unless it burns or falls. Push it while it is down.',
  bear: 'Sleeps until it is struck, and goes to look at any noise.',
  minotaur: 'Charges in a straight line until it hits something, for up to 12 squares.',
  gargoyle: 'Moves only while you look away. As stone, it can be pushed.',
  chimera: 'Sweeps its front and both sides. Its back is unguarded.',
  balrog: 'Heads straight for you, and leaves fire wherever it walks.',
  dragon: 'Breathes fire in a cone. Walls and blocks give cover.',
};

export const getName = (kind: string): string => NAMES[kind] ?? kind.replaceAll('-', ' ');

/** Prefers an entity's own name to that of its kind. */
export const getEntityName = ({ kind, name }: Pick<Entity<string>, 'kind' | 'name'>): string =>
  name ?? getName(kind);

/** "carries a round key", or '' if `kinds` is empty. */
function describeLoad(kinds: readonly string[]): string {
  const [first] = kinds;
  if (!first) return '';
  const name = first === 'treasure' ? first : addArticle(getName(first));
  return `carries ${name}${kinds.length > 1 ? ' and more' : ''}`;
}

/** Names `object` with its visible state: "closed gate", "orc, asleep, health 4 of 4". */
export function describeObject(object: WorldObject): string {
  const { kind, isActive, lock, isDrop, turnsLeft, creature } = object;
  if (creature) {
    const status = creature.status === 'awake' ? '' : `, ${getName(creature.status)}`;
    const load = describeLoad(creature.carriedKinds);
    return `${getEntityName(object)}${status}, health ${creature.health} of ${creature.maxHealth}${load && `, ${load}`}`;
  }
  if (lock && !isActive) return `door with a ${lock} lock`;
  if (object.isFixed) return 'iron bars';
  if (object.corner && kind === 'column') return 'column';
  if (kind === 'spikes')
    return `${getEntityName(object)}, ${willStrike(object) ? 'about to strike' : 'safe for now'}`;
  if (kind === 'note' && !object.facing) return 'note';
  return [
    STATE_NAMES[kind]?.[Number(isActive)],
    getEntityName(object),
    object.link?.label,
    isDrop && 'to the floor below',
    turnsLeft && `(countdown ${turnsLeft})`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What a creature can do to the player: "hits for 6, counters for 3", or why it cannot. */
export function describeCreatureThreat(
  creature: NonNullable<WorldObject['creature']>,
  turnsLeft?: number,
): string {
  const { status, damage, counterDamage, carriedKinds } = creature;
  return [
    status !== 'awake' && getName(status),
    status === 'stone' && creature.isAsleep && 'asleep until you come near',
    turnsLeft && `acts in ${turnsLeft} turns`,
    damage > 0 && `hits for ${damage}`,
    counterDamage > 0 && `counters for ${counterDamage}`,
    describeLoad(carriedKinds),
  ]
    .filter(Boolean)
    .join(', ');
}
