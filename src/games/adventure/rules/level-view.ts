import { getCell, isInGrid } from '../../../core/grid/grid.ts';
import { hasSquare, type SquareSet } from '../../../core/grid/square-set.ts';
import type { AdventureFloor } from '../../../core/world/adventure-definition.ts';
import { getCellGround } from '../../../core/world/ground.ts';
import type { LevelView, Tile } from '../../../core/world/level-view.ts';
import type { CreatureStatus, WorldObject } from '../../../core/world/world-object.ts';
import { toEntity } from './events.ts';
import type { Forecast } from './forecast.ts';
import { isDrop, type ModelEntity, type ModelKind } from './model.ts';
import type { MonsterSightings } from './monster-sightings.ts';
import { canCounter } from './player-moves.ts';
import { getOccupant, isApparentWall } from './queries.ts';
import { isWatched } from './sight.ts';
import { getTurnsToStrike, isFixedGate, isStriking } from './signals.ts';
import { Field, Mode, type Simulation } from './simulation.ts';
import { getHeadingsToward, getX, getY, type Square, toDirection, toSquare } from './square.ts';
import type { TeleporterLink, TeleporterLinks } from './teleporter-links.ts';

const STATUS_BY_MODE: Readonly<Record<number, CreatureStatus>> = {
  [Mode.Asleep]: 'asleep',
  [Mode.Awake]: 'awake',
  [Mode.WindingUp]: 'winding-up',
  [Mode.Resting]: 'resting',
  [Mode.Webbed]: 'webbed',
  [Mode.Down]: 'down',
  [Mode.Dozing]: 'asleep',
};

/** A tile's closed and open forms. The door itself is an object. */
export const TILES_BY_KIND: Readonly<Record<string, readonly [closed: Tile, open: Tile]>> = {
  door: ['door', 'doorway'],
  'secret-passage': ['wall', 'passage'],
  'cracked-wall': ['wall', 'passage'],
  archway: ['doorway', 'doorway'],
};

/** The kinds that are not drawn as objects. */
export const OBJECTLESS_KINDS: ReadonlySet<ModelKind> = new Set<ModelKind>([
  'player',
  'secret-passage',
  'room',
  'archway',
  'steps',
]);

function canCounterPlayer(simulation: Simulation, monster: ModelEntity): boolean {
  const playerSquare = simulation.getSquare(simulation.player);
  const [heading, otherHeading] = getHeadingsToward(playerSquare, simulation.getSquare(monster));
  return canCounter(simulation, monster, otherHeading === undefined ? heading : undefined);
}

export function toWorldObject(simulation: Simulation, entity: ModelEntity): WorldObject {
  const { kind, species, heading } = entity;
  if (species) {
    const status = STATUS_BY_MODE[simulation.get(entity, Field.Mode)] as CreatureStatus;
    const creature = {
      status: kind === 'gargoyle' && isWatched(simulation, entity) ? 'stone' : status,
      isAsleep: status === 'asleep',
      health: simulation.get(entity, Field.Value),
      maxHealth: species.health,
      damage: species.damage,
      counterDamage: canCounterPlayer(simulation, entity) ? species.counterDamage : 0,
      carriedKinds: entity.contents.map((item) => item.kind),
    } as const;
    const isDisabled = status === 'resting' || status === 'webbed' || status === 'down';
    return {
      ...toEntity(entity),
      facing: toDirection(simulation.get(entity, Field.Heading)),
      isActive: false,
      creature,
      // It recovers on the turn that its timer reaches 0, and acts on the next.
      turnsLeft: isDisabled ? simulation.get(entity, Field.Timer) + 1 : undefined,
    };
  }
  const isTrap = kind === 'spikes' || kind === 'launcher';
  const hasRhythm = isTrap && entity.period > 0 && simulation.isActive(entity);
  const turnsLeft = hasRhythm
    ? getTurnsToStrike(simulation, entity) || entity.period
    : simulation.get(entity, Field.Timer);
  return {
    ...toEntity(entity),
    facing: heading < 0 ? undefined : toDirection(heading),
    isActive: kind === 'spikes' ? isStriking(simulation, entity) : simulation.isActive(entity),
    lock: entity.lock,
    corner: entity.corner,
    isFixed: isFixedGate(simulation, entity),
    isManual: entity.isManual || undefined,
    isDrop: isDrop(entity),
    isSingleShot: kind === 'launcher' && entity.period === 0,
    turnsLeft: turnsLeft || undefined,
  };
}

export interface AdventurePerception {
  /** By depth. */
  readonly seen: readonly SquareSet[];
  readonly visibleSquares: ReadonlySet<Square>;
  readonly forecast: Forecast;
  readonly sightings: MonsterSightings;
  readonly teleporterLinks: TeleporterLinks;
}

/** A live view of one floor. */
export function createAdventureLevelView(
  simulation: Simulation,
  depth: number,
  perception: AdventurePerception,
): LevelView {
  const { grid } = simulation.model.definition.levels[depth] as AdventureFloor;
  const getEntities = (x: number, y: number): readonly ModelEntity[] =>
    isInGrid(grid, x, y) ? simulation.getEntities(toSquare(x, y, depth)) : [];
  const isVisible = (x: number, y: number): boolean =>
    perception.visibleSquares.has(toSquare(x, y, depth));
  const isKnown = (x: number, y: number): boolean =>
    isInGrid(grid, x, y) && hasSquare(perception.seen[depth] ?? {}, x, y);
  function getTile(x: number, y: number): Tile {
    if (!isInGrid(grid, x, y) || isApparentWall(simulation, toSquare(x, y, depth))) return 'wall';
    const entity = getEntities(x, y).find(({ kind }) => TILES_BY_KIND[kind]);
    return entity
      ? (TILES_BY_KIND[entity.kind]?.[Number(simulation.isActive(entity))] as Tile)
      : 'floor';
  }
  // An undiscovered secret passage is known as a wall, and a link must not reveal it.
  const isLinkKnown = ({ source, destination }: TeleporterLink): boolean =>
    [source, destination].every(
      (end) => isKnown(getX(end), getY(end)) && getTile(getX(end), getY(end)) !== 'wall',
    );
  function toLinkedObject(entity: ModelEntity): WorldObject {
    const object = toWorldObject(simulation, entity);
    const link =
      entity.kind === 'teleporter' && perception.teleporterLinks.bySource.get(entity.home);
    if (!link || !isLinkKnown(link)) return object;
    const destination = { x: getX(link.destination), y: getY(link.destination) };
    return { ...object, link: { label: link.label, destination } };
  }
  return {
    width: grid.width,
    height: grid.height,
    isWrapping: false,
    layout: 'passages',
    getTile,
    getGround: (x, y) => getCellGround(getCell(grid, x, y)),
    getEntity: () => undefined,
    getObjects(x, y) {
      const entities = getEntities(x, y);
      const secret = entities.find(({ kind }) => kind === 'secret-passage');
      if (secret && !simulation.isActive(secret)) return [];
      return entities.filter(({ kind }) => !OBJECTLESS_KINDS.has(kind)).map(toLinkedObject);
    },
    getMarker: (x, y, stepStyle = 'relative') =>
      isVisible(x, y) ? perception.forecast[stepStyle].get(toSquare(x, y, depth)) : undefined,
    isKnown,
    isVisible,
    getLastSeenMonster(x, y) {
      if (!isKnown(x, y) || isVisible(x, y) || getTile(x, y) === 'wall') return undefined;
      const square = toSquare(x, y, depth);
      const occupant = getOccupant(simulation, square);
      // One that has never woken has not changed, so it needs no sighting after a reload or an undo.
      const hasNeverWoken =
        occupant?.species && simulation.get(occupant, Field.Mode) === Mode.Asleep;
      return (
        perception.sightings.getMonster(square) ??
        (hasNeverWoken ? toWorldObject(simulation, occupant) : undefined)
      );
    },
    getDestinationLabel: (x, y) =>
      (perception.teleporterLinks.byDestination.get(toSquare(x, y, depth)) ?? [])
        .filter(isLinkKnown)
        .map(({ label }) => label)
        .join(''),
  };
}
