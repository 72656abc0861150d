// Makes a template's random choices, and rotates and mirrors the result.

import { getRandomInt, pickRandomItem, type Random } from '../../core/engine/random.ts';
import {
  DIRECTIONS,
  type Direction,
  getNeighbor,
  getQuarterTurns,
  type Point,
  type Pose,
  rotateDirection,
} from '../../core/grid/direction.ts';
import { Terrain } from '../../core/grid/grid.ts';
import type { AdventureEntity } from '../../core/world/adventure-definition.ts';
import {
  createAdventureEntity,
  type EntityTemplate,
} from '../../core/world/create-adventure-entity.ts';
import { COMMON_LEGEND, type RoomTemplate } from './room-template.ts';

interface RoomSquare extends Point {
  readonly terrain: Terrain;
}

export interface RoomInstance {
  /** Those that are not walls. The entrance is first. */
  readonly squares: readonly RoomSquare[];
  readonly entities: readonly AdventureEntity[];
  /** The ids of each symbol's entities. */
  readonly idsBySymbol: ReadonlyMap<string, readonly string[]>;
  /** The square beyond the exit, facing away from the room. */
  readonly exit: Pose | undefined;
}

const PILLAR_ODDS = 2;
const WALL_MOUNTED_KINDS = ['lever', 'button', 'launcher'];

/** Returns `count` of `items`, in random order. */
export function pickDistinctItems<T>(random: Random, items: readonly T[], count: number): T[] {
  const remaining = [...items];
  return Array.from({ length: count }, () =>
    remaining.splice(getRandomInt(random, remaining.length), 1),
  ).flat();
}

/** The entrance is at (0, 0), and faces east. `idPrefix` must be unique in the adventure. */
export function instantiateRoom(
  template: RoomTemplate,
  idPrefix: string,
  random: Random,
): RoomInstance {
  const { rows, clue } = template;
  const legend = { ...COMMON_LEGEND, ...template.legend };
  const entranceRow = rows.findIndex((row) => row.startsWith('<'));
  const getSymbol = ({ x, y }: Point): string | undefined => rows[entranceRow - y]?.[x];
  const points = rows
    .flatMap((row, rowIndex) => Array.from(row, (_, x) => ({ x, y: entranceRow - rowIndex })))
    .filter(
      (point) =>
        getSymbol(point) !== '#' &&
        (getSymbol(point) !== '?' || getRandomInt(random, PILLAR_ODDS) > 0),
    )
    .sort((a, b) => a.x - b.x);
  const findSide = (point: Point, symbol: string | undefined): Direction | undefined =>
    DIRECTIONS.find((direction) => getSymbol(getNeighbor(point, direction)) === symbol);

  const placements = [...new Set(points.map(getSymbol))].flatMap((symbol = '') => {
    const entry = legend[symbol];
    if (!entry) return [];
    const candidates = points.filter((point) => getSymbol(point) === symbol);
    return pickDistinctItems(random, candidates, entry.count ?? candidates.length).flatMap(
      (point) =>
        [pickRandomItem(random, entry.choices), ...(entry.companion ? [entry.companion] : [])].map(
          (choice) => ({ symbol, point, choice }),
        ),
    );
  });
  if (clue)
    placements.push({ symbol: '<', point: { x: 0, y: 0 }, choice: { kind: 'note', text: clue } });
  const targetSymbols = new Set(
    placements.flatMap(({ choice }) => ('targets' in choice && choice.targets) || []),
  );
  // `writeAdventure` omits an id that has a slash, so the file names only the targets.
  const ids = placements.map(
    ({ symbol, choice }, index) =>
      `${idPrefix}${targetSymbols.has(symbol) ? '-' : '/'}${choice.kind}-${index}`,
  );
  const idsBySymbol = new Map(
    placements.map(({ symbol }) => [
      symbol,
      ids.filter((_, index) => placements[index]?.symbol === symbol),
    ]),
  );
  const entities = placements.map(({ symbol, point, choice }, index) => {
    const destination = placements.find(
      (other) => other.symbol === legend[symbol]?.destination,
    )?.point;
    const resolved = {
      ...(WALL_MOUNTED_KINDS.includes(choice.kind) && { side: findSide(point, '#') }),
      ...choice,
      ...('targets' in choice && {
        targets: choice.targets?.flatMap((target) => idsBySymbol.get(target) ?? []),
      }),
    } as EntityTemplate;
    const entity = createAdventureEntity(resolved, ids[index] as string, point);
    return destination
      ? ({ ...entity, to: [destination.x, destination.y] } as AdventureEntity)
      : entity;
  });

  const exitPoint = points.slice(1).find((point) => findSide(point, undefined));
  const facing = exitPoint && findSide(exitPoint, undefined);
  return {
    squares: points.map((point) => ({
      ...point,
      terrain: getSymbol(point) === 'S' ? Terrain.Secret : Terrain.Floor,
    })),
    entities,
    idsBySymbol,
    exit: facing && { ...getNeighbor(exitPoint, facing), facing },
  };
}

/** Rotates `room` so that east becomes `origin.facing`, and moves (0, 0) to `origin`. */
export function transformRoom(room: RoomInstance, origin: Pose, isMirrored: boolean): RoomInstance {
  const quarterTurns = getQuarterTurns('east', origin.facing) & 3;
  function transformPoint(point: Point): Point {
    let [x, y] = [point.x, isMirrored ? -point.y : point.y];
    for (let turn = 0; turn < quarterTurns; turn++) [x, y] = [y, -x];
    return { x: origin.x + x, y: origin.y + y };
  }
  function transformDirection(direction: Direction): Direction {
    const isFlipped = isMirrored && (direction === 'north' || direction === 'south');
    return rotateDirection(direction, quarterTurns + (isFlipped ? 2 : 0));
  }
  function transformEntity(entity: AdventureEntity): AdventureEntity {
    const destination =
      entity.kind === 'teleporter' && transformPoint({ x: entity.to[0], y: entity.to[1] });
    return {
      ...entity,
      ...transformPoint(entity),
      ...('facing' in entity && entity.facing && { facing: transformDirection(entity.facing) }),
      ...('side' in entity && entity.side && { side: transformDirection(entity.side) }),
      ...(destination && { to: [destination.x, destination.y] }),
    } as AdventureEntity;
  }
  return {
    squares: room.squares.map((square) => ({ ...square, ...transformPoint(square) })),
    entities: room.entities.map(transformEntity),
    idsBySymbol: room.idsBySymbol,
    exit: room.exit && {
      ...transformPoint(room.exit),
      facing: transformDirection(room.exit.facing),
    },
  };
}
