import type { WorldEvent } from '../../../core/engine/events.ts';
import type { Direction } from '../../../core/grid/direction.ts';
import type { Entity } from '../../../core/world/entity.ts';
import type { Relic } from '../../../core/world/entity-kinds.ts';
import type { WorldPosition } from '../../../core/world/world-position.ts';
import type { Enemy } from './bestiary.ts';
import type { Armour, Weapon } from './equipment.ts';
import type { Ailment, Curse, Hero, Hindrance, Sex, Species, Stat } from './hero.ts';
import type { RoomContent } from './rooms.ts';
import type { ShopItem } from './shop-items.ts';

export type Spell = 'web' | 'fireball' | 'deathspell';
type Combatant = 'hero' | 'enemy';

export type CastleEnding =
  | { readonly outcome: 'won' | 'left' | 'abandoned' }
  | { readonly outcome: 'died'; readonly stat: Stat };

export type BookPage =
  | { readonly kind: 'flash' | 'verse' | 'dexterity' | 'strength' | 'glue' }
  | { readonly kind: 'magazine'; readonly species: Species };

export type Vision =
  | { readonly kind: 'death' | 'comedy' }
  | { readonly kind: 'change' | 'stare'; readonly creature: Enemy }
  | { readonly kind: 'room'; readonly position: WorldPosition; readonly content: RoomContent }
  // The claimed position of the Orb, which is wrong more often than right.
  | { readonly kind: 'orb'; readonly position: WorldPosition };

export type Omen =
  | { readonly kind: 'glimpse' | 'reflex' | 'underfoot' | 'unease' | 'joke' }
  | { readonly kind: 'noise'; readonly noise: 'scream' | 'footsteps' | 'chains' | 'thunder' }
  | { readonly kind: 'smell'; readonly creature: Enemy };

/** Events whose subject is always the player. */
type HeroEvent = Readonly<
  | { type: 'creation-ended'; hero: Readonly<Hero> }
  | { type: 'stat-changed'; stat: Stat; delta: number; value: number }
  | { type: 'species-changed'; species: Species }
  | { type: 'sex-changed'; sex: Sex }
  // `damage` is the strength lost; `absorbed` is what armour blocked in addition.
  | { type: 'wounded'; damage: number; absorbed: number }
  | { type: 'armour-broke'; armour: Armour }
  // Follows the `collected` event of gold or flares, and gives the amount.
  | { type: 'gained'; resource: 'gold' | 'flares'; amount: number }
  | { type: 'cursed'; curse: Curse }
  | { type: 'leeched'; gold: number }
  | { type: 'cured'; ailment: Ailment }
  | { type: 'ended'; ending: CastleEnding }
>;

type RoomEvent = Readonly<
  // Follows every `stepped` and `travelled`. `content` is the room's content on entry.
  | { type: 'entered'; position: WorldPosition; content: RoomContent }
  | { type: 'drank'; entity: Entity<'pool'> }
  | { type: 'read'; entity: Entity<'book'>; page: BookPage }
  | { type: 'chest-opened'; entity: Entity<'chest'>; content: 'gold' | 'explosion' | 'gas' }
  | { type: 'gazed'; entity: Entity<'crystal-orb'>; vision: Vision }
  | { type: 'flare-lit' }
  | { type: 'lamp-shone'; heading: Direction; position: WorldPosition; content: RoomContent }
  | { type: 'sensed'; omen: Omen }
>;

/** `entity` is the enemy, whichever side acts. */
type FightEvent = Readonly<
  | { type: 'fight-began'; entity: Entity<Enemy>; initiative: Combatant }
  | { type: 'struck'; attacker: Combatant; entity: Entity<Enemy> }
  | { type: 'missed'; attacker: Combatant; entity: Entity<Enemy> }
  | { type: 'flailed'; entity: Entity<Enemy>; hindrance: Hindrance }
  | { type: 'weapon-broke'; weapon: Weapon }
  | { type: 'cast'; spell: Spell; entity: Entity<Enemy> }
  | { type: 'scorched'; entity: Entity<Enemy>; damage: number }
  // The spell killed its caster and has no other effect.
  | { type: 'backfired'; spell: Spell }
  | { type: 'web-held'; entity: Entity<Enemy> }
  | { type: 'web-broke'; entity: Entity<Enemy> }
  | { type: 'bribed'; entity: Entity<Enemy>; relic: Relic }
  | { type: 'bribe-failed'; entity: Entity<Enemy>; reason: 'refused' | 'no-treasure' }
  | { type: 'escaped'; entity: Entity<Enemy> }
  | { type: 'slain'; entity: Entity<Enemy> }
  | { type: 'ate'; entity: Entity<Enemy>; dishIndex: number }
>;

type TradeEvent = Readonly<
  | { type: 'sold'; relic: Relic; price: number }
  | { type: 'bought'; item: ShopItem; price: number }
  | { type: 'refunded'; item: ShopItem; price: number }
  | { type: 'nothing-affordable' }
  | { type: 'vendors-angered' }
  | { type: 'vendors-calmed' }
  | { type: 'vendor-looted' }
>;

export type CastleEvent = WorldEvent | HeroEvent | RoomEvent | FightEvent | TradeEvent;
