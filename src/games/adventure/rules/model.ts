// An adventure in the form that the rules use: one array of uniform entities, with links resolved.

import { getCell, Terrain } from '../../../core/grid/grid.ts';
import type { AdventureDefinition } from '../../../core/world/adventure-definition.ts';
import type { Corner } from '../../../core/world/adventure-schema.ts';
import type { EntityKind, KeyShape } from '../../../core/world/entity-kinds.ts';
import { getCellGround, type Hazard, isHazard } from '../../../core/world/ground.ts';
import type { Room } from '../../../core/world/rooms.ts';
import type { ProximityIndex } from './proximity-index.ts';
import type { SpeciesStats } from './species.ts';
import { getDepth, getX, getY, type Heading, NOWHERE, type Square } from './square.ts';

export type ModelKind = EntityKind | 'player' | 'secret-passage' | 'room' | 'archway' | 'steps';

/** The constant part of an entity. Its state is in the Simulation. */
export interface ModelEntity {
  readonly index: number;
  readonly id: string;
  readonly kind: ModelKind;
  /** An `occupant` fills its square: the player, a monster or a block. A `fixture` never moves. */
  readonly category: 'occupant' | 'item' | 'fixture' | 'fire';
  readonly home: Square;
  /** A fixture that always fills its square. */
  isSolid: boolean;
  /** The initial facing, or the wall that it is on. -1 if it has neither. */
  heading: Heading;
  /** A lever that starts on, a lit brazier or a monster that starts awake. */
  isInitiallyActive: boolean;
  species: SpeciesStats | undefined;
  readonly targets: ModelEntity[];
  readonly sources: ModelEntity[];
  needsAll: boolean;
  isInverted: boolean;
  /** The length of a rhythm, or of a button's signal. 0 if it has none. */
  period: number;
  phase: number;
  /** Where stairs, a teleporter or a drop lead, or NOWHERE. */
  destination: Square;
  lock: KeyShape | undefined;
  /** A gate that the player can lift. */
  isManual: boolean;
  /** The corner of its square on which a set piece stands. */
  corner: Corner | undefined;
  /** Its own name, which replaces that of its kind. */
  name: string | undefined;
  /** What the player reads. It is never the game master's text. */
  text: string;
  /** What a chest or a monster holds. */
  readonly contents: ModelEntity[];
  /** The fires that a flask or a balrog can light. */
  readonly fires: ModelEntity[];
}

export interface AdventureModel {
  readonly definition: AdventureDefinition;
  /** The order is part of the save format. The player is first. */
  readonly entities: readonly ModelEntity[];
  readonly player: ModelEntity;
  readonly treasureCount: number;
  readonly hasExit: boolean;
  /** Whether any floor has lava or a chasm. If not, the rules skip the lookup of the ground. */
  readonly hasHazards: boolean;
  /** Every rhythm repeats in this many turns. */
  readonly clockPeriod: number;
  /** The launchers that have a rhythm, near a square. */
  readonly launcherIndex: ProximityIndex<ModelEntity>;
  /** The monsters that wake to sight, with homes in its range. One that is asleep is at home. */
  readonly sightIndex: ProximityIndex<ModelEntity>;
  /** The monsters whose homes are within the longest range of hearing. */
  readonly hearingIndex: ProximityIndex<ModelEntity>;
  /** The squares on which something can land from the floor above. */
  readonly landingSquares: ReadonlySet<Square>;
  /** Omits a room that only keys something for the game master, such as a trap. */
  readonly roomsByDepth: readonly (readonly Room[])[];
  /** The chests and treasure that have text. */
  readonly lootById: ReadonlyMap<string, ModelEntity>;
}

/** What entities fall into. A hazard has no state, so nothing fills it. */
export type Hole = ModelEntity | { readonly kind: Hazard; readonly destination: Square };

/** True for a pit or a trapdoor that leads to the floor below. */
export const isDrop = ({ kind, destination }: Hole): boolean =>
  (kind === 'pit' || kind === 'trapdoor') && destination !== NOWHERE;

function getSquareCell({ definition }: AdventureModel, square: Square): number {
  const floor = definition.levels[getDepth(square)];
  return floor ? getCell(floor.grid, getX(square), getY(square)) : Terrain.Wall;
}

export const isWall = (model: AdventureModel, square: Square): boolean =>
  getSquareCell(model, square) === Terrain.Wall;

export function getHazard(model: AdventureModel, square: Square): Hazard | undefined {
  const ground = model.hasHazards ? getCellGround(getSquareCell(model, square)) : undefined;
  return isHazard(ground) ? ground : undefined;
}
