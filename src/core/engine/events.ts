import type { Direction, Point } from '../grid/direction.ts';
import type { Actor, Entity } from '../world/entity.ts';
import type { WorldPosition } from '../world/world-position.ts';

/** A way to change position other than a step. */
export type TravelMethod = 'climbed' | 'descended' | 'fell' | 'warped' | 'teleported';

/**
 * Events common to all games. They are all that the 3D view needs in order to follow the rules.
 * `entity` is the actor that moved, the door or passage that opened, or the item that was collected.
 */
export type WorldEvent = Readonly<
  | { type: 'turned'; entity: Actor; quarterTurns: number }
  | { type: 'stepped'; entity: Actor; from: WorldPosition; heading: Direction }
  | { type: 'bumped'; entity: Actor; heading: Direction; obstacle: 'wall' | 'door' }
  | { type: 'travelled'; entity: Actor; method: TravelMethod; destination: WorldPosition }
  | { type: 'unlocked'; entity: Entity<'door'>; position: Point }
  | { type: 'revealed'; entity: Entity<'secret-passage'>; position: Point }
  | { type: 'collected'; entity: Entity; position: Point }
>;
