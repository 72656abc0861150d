import type { Direction, Point } from '../grid/direction.ts';
import type { Corner } from './adventure-schema.ts';
import type { Entity } from './entity.ts';
import type { KeyShape } from './entity-kinds.ts';

/** `stone` is a gargoyle that is being looked at, and `down` a troll that will get up. */
export type CreatureStatus =
  'asleep' | 'awake' | 'winding-up' | 'resting' | 'webbed' | 'down' | 'stone';

/** The letters that pair a teleporter with its destination. */
export const LINK_LABELS = 'ABCDEF';

/** An entity with the state that the player can see. */
export interface WorldObject extends Entity {
  /** The way a creature looks, or the wall that a lever, button, launcher or inscription is on. */
  readonly facing: Direction | undefined;
  /** Open, on, pressed, raised, lit or broken. For a pit, filled by a block. */
  readonly isActive: boolean;
  /** The key that a door needs. */
  readonly lock?: KeyShape;
  /** The corner of its square on which a set piece stands. The default is the center. */
  readonly corner?: Corner;
  /** True for a gate that nothing can open. */
  readonly isFixed?: boolean;
  /** True for a gate that the player can lift. */
  readonly isManual?: boolean;
  /** True if a pit or a trapdoor leads to the floor below. */
  readonly isDrop?: boolean;
  /** True for a launcher that has no rhythm, and fires once when its signal begins. */
  readonly isSingleShot?: boolean;
  /** Where a teleporter leads, once both squares have been seen. */
  readonly link?: { readonly label: string; readonly destination: Point };
  /**
   * The turns until a button releases, a fire goes out, spikes or a launcher next strike, or a
   * resting, webbed or downed creature acts.
   */
  readonly turnsLeft?: number;
  readonly creature?: {
    readonly status: CreatureStatus;
    /** Differs from `status` for a gargoyle, which is `stone` whether or not it has woken. */
    readonly isAsleep?: boolean;
    readonly health: number;
    /** 0 if health is not tracked, which draws no health bar or status. */
    readonly maxHealth: number;
    /** The damage of its attack. */
    readonly damage: number;
    /** The damage with which it would answer a sword blow from the player's side. */
    readonly counterDamage: number;
    readonly carriedKinds: readonly string[];
  };
}

/** Whether `spikes` hurt at the end of the next turn. `isActive` is about the previous one. */
export const willStrike = ({ isActive, turnsLeft }: WorldObject): boolean =>
  turnsLeft === undefined ? isActive : turnsLeft === 1;

/** A `relative` step keeps the player's facing. A `compass` step first turns to its direction. */
export type StepStyle = 'relative' | 'compass';

export interface SquareMarker {
  /** The damage that the player would take by ending the next turn here. 0 if none. */
  readonly damage: number;
  /** True if an announced attack or a launcher will strike the square, whatever is on it. */
  readonly isTargeted: boolean;
  /** The heading with which a monster will enter the square if the player waits. */
  readonly stepHeading?: Direction;
}
