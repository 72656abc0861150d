import { type Grid, hasAnyCell, Terrain } from '../../../core/grid/grid.ts';
import type {
  AdventureDefinition,
  AdventureEntity,
} from '../../../core/world/adventure-definition.ts';
import { PLAYER_ID } from '../../../core/world/entity.ts';
import { toGroundCell } from '../../../core/world/ground.ts';
import { resolveEntityKind } from '../../../core/world/resolve-entity-kind.ts';
import { getRoomTitle, type Room } from '../../../core/world/rooms.ts';
import { isSolidScenery } from '../../../core/world/scenery.ts';
import { type AdventureModel, isDrop, type ModelEntity, type ModelKind } from './model.ts';
import { ProximityIndex } from './proximity-index.ts';
import { BEAR_HEARING_RANGE, SIGHT_WAKE_RANGE, SPECIES } from './species.ts';
import {
  BELT,
  FLOOR_STRIDE,
  getDepth,
  NOWHERE,
  type Square,
  toHeading,
  toSquare,
} from './square.ts';

/** Farther launchers are idle, so that a turn's cost does not grow with the floor. */
const LAUNCHER_RANGE = 24;
const BALROG_FIRE_COUNT = 4;
const DEFAULT_PERIODS = { spikes: 2, launcher: 3 };
const HAZARD_CELLS = [toGroundCell('lava'), toGroundCell('chasm')];

export function createModel(definition: AdventureDefinition): AdventureModel {
  const entities: ModelEntity[] = [];
  const addEntity = (
    id: string,
    kind: ModelKind,
    category: ModelEntity['category'],
    home: Square,
  ): ModelEntity => {
    const entity: ModelEntity = {
      index: entities.length,
      id,
      kind,
      category,
      home,
      isSolid: kind === 'brazier' || kind === 'chest' || isSolidScenery(kind),
      heading: -1,
      isInitiallyActive: false,
      species: undefined,
      targets: [],
      sources: [],
      needsAll: true,
      isInverted: false,
      period: 0,
      phase: 0,
      destination: NOWHERE,
      lock: undefined,
      isManual: false,
      corner: undefined,
      name: undefined,
      text: '',
      contents: [],
      fires: [],
    };
    entities.push(entity);
    const fireCount = kind === 'balrog' ? BALROG_FIRE_COUNT : Number(kind === 'fire-flask');
    while (entity.fires.length < fireCount)
      entity.fires.push(addEntity(`${id}/fire${entity.fires.length}`, 'fire', 'fire', NOWHERE));
    return entity;
  };

  const placed = definition.levels.flatMap(({ entities: list }, depth) =>
    list.map((source) => ({ source, home: toSquare(source.x, source.y, depth) })),
  );
  const start = placed.find(({ source }) => source.kind === 'start') as (typeof placed)[number];
  const homeById = new Map(placed.map(({ source, home }) => [source.id, home]));
  const entityById = new Map<string, ModelEntity>();
  for (const { source, home } of [start, ...placed.filter((entry) => entry !== start)]) {
    const destination = getDestination(source, home, homeById);
    const kind = getModelKind(source, destination > home);
    const entity = addEntity(
      kind === 'player' ? PLAYER_ID : source.id,
      kind,
      getCategory(source),
      home,
    );
    entity.destination = destination;
    copyFields(source, entity);
    const holds = 'holds' in source ? source.holds : [];
    holds.forEach((item, index) => {
      entity.contents.push(addEntity(`${source.id}/${index}`, item, 'item', NOWHERE));
    });
    entityById.set(source.id, entity);
  }
  for (const { source } of placed) {
    const entity = entityById.get(source.id) as ModelEntity;
    for (const id of new Set('targets' in source ? source.targets : [])) {
      const target = entityById.get(id) as ModelEntity;
      entity.targets.push(target);
      target.sources.push(entity);
    }
  }
  definition.hero.items.forEach((item, index) => {
    addEntity(`${PLAYER_ID}/${index}`, item, 'item', BELT);
  });
  definition.levels.forEach(({ grid }, depth) => {
    for (const square of findSecretPassages(grid, depth))
      addEntity(`secret@${square}`, 'secret-passage', 'fixture', square);
  });

  const traps = entities.filter(({ kind }) => kind === 'spikes' || kind === 'launcher');
  for (const trap of traps)
    if (trap.sources.length === 0)
      trap.period ||= DEFAULT_PERIODS[trap.kind as keyof typeof DEFAULT_PERIODS];
  const launchers = traps.filter(({ kind, period }) => kind === 'launcher' && period > 0);
  const monsters = entities.filter(({ species }) => species);
  const loot = entities.filter(
    ({ kind, text }) => text && (kind === 'chest' || kind === 'treasure'),
  );
  (entities[0] as ModelEntity).text = definition.story ?? '';
  return {
    definition,
    entities,
    player: entities[0] as ModelEntity,
    treasureCount: entities.filter(({ kind }) => kind === 'treasure').length,
    hasExit: entities.some(({ kind }) => kind === 'exit'),
    hasHazards: definition.levels.some(({ grid }) => hasAnyCell(grid, HAZARD_CELLS)),
    clockPeriod:
      [1, 2, 3, 4, 6].find((length) => traps.every(({ period }) => length % (period || 1) === 0)) ??
      12,
    launcherIndex: new ProximityIndex(launchers, LAUNCHER_RANGE),
    sightIndex: new ProximityIndex(
      monsters.filter(({ kind }) => kind !== 'bear'),
      SIGHT_WAKE_RANGE,
    ),
    hearingIndex: new ProximityIndex(monsters, BEAR_HEARING_RANGE),
    landingSquares: new Set(entities.filter(isDrop).map(({ destination }) => destination)),
    roomsByDepth: definition.levels.map((floor) => floor.entities.filter(isPlayerRoom)),
    lootById: new Map(loot.map((entity) => [entity.id, entity])),
  };
}

const isPlayerRoom = (entity: AdventureEntity): entity is Room =>
  entity.kind === 'room' && Boolean(entity.text || entity.name || /^\d/.test(entity.label ?? ''));

function getModelKind(source: AdventureEntity, leadsDown: boolean): ModelKind {
  const kind = resolveEntityKind(
    source,
    !leadsDown && !('leads' in source && source.leads === 'down'),
  );
  return kind === 'start' ? 'player' : kind;
}

function getCategory({ kind }: AdventureEntity): ModelEntity['category'] {
  if (kind === 'start' || kind === 'monster' || kind === 'block') return 'occupant';
  return kind === 'item' || kind === 'treasure' ? 'item' : 'fixture';
}

function getDestination(
  source: AdventureEntity,
  home: Square,
  homeById: ReadonlyMap<string, Square>,
): Square {
  if (source.kind === 'stairs') return homeById.get(source.to ?? '') ?? NOWHERE;
  if (source.kind === 'teleporter') return toSquare(source.to[0], source.to[1], getDepth(home));
  return 'drop' in source && source.drop ? home + FLOOR_STRIDE : NOWHERE;
}

function copyFields(source: AdventureEntity, entity: ModelEntity): void {
  const direction = 'facing' in source ? source.facing : 'side' in source ? source.side : undefined;
  if (direction) entity.heading = toHeading(direction);
  if ('needs' in source)
    [entity.needsAll, entity.isInverted] = [source.needs === 'all', source.inverted];
  if ('phase' in source) [entity.period, entity.phase] = [source.period ?? 0, source.phase];
  if (source.kind === 'button') entity.period = source.turns;
  if (source.kind === 'door') entity.lock = source.key;
  if (source.kind === 'gate') entity.isManual = source.manual ?? false;
  if (source.kind === 'scenery' && source.corner)
    [entity.corner, entity.isSolid] = [source.corner, false];
  if ('text' in source) entity.text = source.text ?? '';
  if (source.kind === 'room' && source.text)
    entity.text = [getRoomTitle(source), source.text].filter(Boolean).join('. ');
  if ('name' in source) entity.name = source.name;
  if (source.kind === 'lever') entity.isInitiallyActive = source.on;
  if (source.kind === 'brazier') entity.isInitiallyActive = source.lit;
  if (source.kind === 'monster')
    [entity.species, entity.isInitiallyActive] = [SPECIES[source.species], source.awake];
}

function* findSecretPassages({ width, cells }: Grid, depth: number): Generator<Square> {
  for (
    let index = cells.indexOf(Terrain.Secret);
    index >= 0;
    index = cells.indexOf(Terrain.Secret, index + 1)
  )
    yield toSquare(index % width, Math.floor(index / width), depth);
}
