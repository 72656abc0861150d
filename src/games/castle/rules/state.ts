import type { Random } from '../../../core/engine/random.ts';
import type { Direction } from '../../../core/grid/direction.ts';
import { createStaticEntity, type Entity } from '../../../core/world/entity.ts';
import type { Enemy, MonsterCount } from './bestiary.ts';
import type { Curse, Hero } from './hero.ts';
import type { CastlePrompt } from './prompts.ts';
import { type RoomContent, type RoomKnowledge, toRoomPosition } from './rooms.ts';

/**
 * The locations of the hidden artefacts and curses. They are unchanged when an artefact is taken.
 */
export interface CastleSecrets<Location> {
  readonly runestaff: Location;
  readonly orb: Location;
  readonly curses: Readonly<Record<Curse, Location>>;
}

export interface Fight {
  readonly enemy: Enemy;
  hitPoints: number;
  /** Decremented on each enemy phase. The enemy attacks again when it reaches 0. */
  webRoundCount: number;
}

/** JSON-serializable. `rooms` and `knowledge` are indexed by `toRoomIndex`. */
export interface CastleState {
  readonly random: Random;
  /** Used only for text variation, so that text never affects the sequence of `random`. */
  readonly cosmeticRandom: Random;
  readonly monsterCount: MonsterCount;
  readonly rooms: RoomContent[];
  readonly knowledge: RoomKnowledge[];
  readonly secrets: CastleSecrets<number>;
  hero: Hero;
  roomIndex: number;
  facing: Direction;
  /** The direction of the latest step, in which the Orb's warp pushes the hero. */
  heading: Direction;
  turn: number;
  lastMealTurn: number;
  /** Treasures picked up, including those since sold or given away. */
  collectedCount: number;
  areVendorsHostile: boolean;
  fight: Fight | null;
  /** The prompt that is awaiting an action. */
  prompt: CastlePrompt;
}

export const getRoomContent = (state: CastleState, roomIndex: number): RoomContent =>
  state.rooms[roomIndex] as RoomContent;

/** Creates the entity of `kind` in the hero's room, with the id that the view gives it. */
export function createRoomEntity<Kind extends string>(
  state: CastleState,
  kind: Kind,
): Entity<Kind> {
  return createStaticEntity(kind, toRoomPosition(state.roomIndex));
}

export function clearCurrentRoom(state: CastleState): void {
  state.rooms[state.roomIndex] = 'empty';
}
