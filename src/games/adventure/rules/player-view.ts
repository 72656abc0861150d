// What the player sees of a state.

import { computeFieldOfView } from '../../../core/grid/field-of-view.ts';
import { isInGrid } from '../../../core/grid/grid.ts';
import { addSquare, type SquareSet } from '../../../core/grid/square-set.ts';
import type { AdventureFloor } from '../../../core/world/adventure-definition.ts';
import type { ItemKind } from '../../../core/world/entity-kinds.ts';
import { getRoomTitle } from '../../../core/world/rooms.ts';
import type { WorldObject } from '../../../core/world/world-object.ts';
import type { AdventureState, AdventureView } from './adventure-state.ts';
import { forecastTurn, predictAction } from './forecast.ts';
import { createAdventureLevelView, toWorldObject } from './level-view.ts';
import type { MonsterSightings } from './monster-sightings.ts';
import { findCurrentRoom, type NoteJournal } from './notes.ts';
import { getTurnCount } from './play-action.ts';
import { ITEM_ACTIONS, type ItemAction } from './player-items.ts';
import { getFacing } from './player-moves.ts';
import { countHeldTreasure, findHeldItem, getOccupant, getOutcome, isOpaque } from './queries.ts';
import { Field, Mode, type Simulation } from './simulation.ts';
import { BELT, getDistance, type Square, toDirection, toPosition, toSquare } from './square.ts';
import type { TeleporterLinks } from './teleporter-links.ts';

/** These are derived from a state, so they are not part of it. */
export interface Runtime {
  readonly simulation: Simulation;
  readonly noteJournal: NoteJournal;
  readonly sightings: MonsterSightings;
  readonly teleporterLinks: TeleporterLinks;
  visibleSquares: ReadonlySet<Square>;
}

/** Updates what is in sight, and adds it to `state.seen` and `runtime.sightings`. */
export function updatePerception(runtime: Runtime, state: AdventureState): void {
  runtime.visibleSquares = updateSeenSquares(runtime.simulation, state);
  const monsters = findVisibleMonsters(runtime);
  runtime.sightings.recordView(monsters, runtime.visibleSquares, state.history.length);
}

/** Returns the squares in sight, and adds them to `seen`. */
function updateSeenSquares(simulation: Simulation, { seen }: AdventureState): Set<Square> {
  const eye = toPosition(simulation.getSquare(simulation.player));
  const { grid } = simulation.model.definition.levels[eye.depth] as AdventureFloor;
  const visibleSquares = new Set<Square>();
  computeFieldOfView(
    eye,
    (x, y) => !isInGrid(grid, x, y) || isOpaque(simulation, toSquare(x, y, eye.depth)),
    (x, y) => {
      if (!isInGrid(grid, x, y)) return;
      addSquare(seen[eye.depth] as SquareSet, x, y);
      visibleSquares.add(toSquare(x, y, eye.depth));
    },
  );
  return visibleSquares;
}

export function createView(runtime: Runtime, state: AdventureState): AdventureView {
  const { simulation, visibleSquares, sightings, teleporterLinks } = runtime;
  const { model, player } = simulation;
  const square = simulation.getSquare(player);
  const { x, y, depth } = toPosition(square);
  const outcome = getOutcome(simulation);
  const forecast = forecastTurn(simulation);
  const perception = { seen: state.seen, visibleSquares, forecast, sightings, teleporterLinks };
  return {
    pose: { x, y, facing: toDirection(getFacing(simulation)) },
    depth,
    isBlind: false,
    collectedCount: countHeldTreasure(simulation),
    totalCount: model.treasureCount,
    getLevel: (levelDepth) => createAdventureLevelView(simulation, levelDepth, perception),
    outcome,
    health: simulation.get(player, Field.Value),
    maxHealth: model.definition.hero.health,
    turnCount: getTurnCount(simulation),
    floorName: model.definition.levels[depth]?.name ?? '',
    roomTitle: getRoomTitle(findCurrentRoom(simulation) ?? {}),
    hasExit: model.hasExit,
    belt: countBeltItems(simulation),
    monsters: listVisibleMonsters(runtime),
    unseenAttackers: listUnseenAttackers(runtime, depth),
    actionDamage: {
      wait: forecast.relative.get(square)?.damage ?? 0,
      use: outcome === 'playing' ? predictAction(simulation, 'use').damage : 0,
      ...(outcome === 'playing' && predictItemDamage(simulation)),
    },
    journal: runtime.noteJournal.texts,
    canUndo: state.history.length > 0,
  };
}

function predictItemDamage(simulation: Simulation): Partial<Record<ItemAction, number>> {
  const actions = (Object.keys(ITEM_ACTIONS) as ItemAction[]).filter((action) =>
    findHeldItem(simulation, ITEM_ACTIONS[action].item),
  );
  return Object.fromEntries(
    actions.map((action) => [action, predictAction(simulation, action).damage]),
  );
}

function countBeltItems(simulation: Simulation): AdventureView['belt'] {
  const counts: Partial<Record<ItemKind, number>> = {};
  for (const { kind } of simulation.getEntities(BELT))
    counts[kind as ItemKind] = (counts[kind as ItemKind] ?? 0) + 1;
  return counts;
}

function findVisibleMonsters({ simulation, visibleSquares }: Runtime): Map<Square, WorldObject> {
  const monsters = new Map<Square, WorldObject>();
  for (const square of visibleSquares) {
    const occupant = getOccupant(simulation, square);
    if (occupant?.species) monsters.set(square, toWorldObject(simulation, occupant));
  }
  return monsters;
}

function listVisibleMonsters(runtime: Runtime): AdventureView['monsters'] {
  const eye = runtime.simulation.getSquare(runtime.simulation.player);
  return [...findVisibleMonsters(runtime)]
    .sort(([a], [b]) => getDistance(a, eye) - getDistance(b, eye))
    .map(([square, monster]) => ({ ...monster, ...toPosition(square) }));
}

function listUnseenAttackers(
  { simulation, visibleSquares }: Runtime,
  depth: number,
): AdventureView['unseenAttackers'] {
  return simulation.tickingEntities
    .filter((entity) => entity.species && simulation.get(entity, Field.Mode) === Mode.WindingUp)
    .map((monster) => simulation.getSquare(monster))
    .filter((square) => square >= 0 && !visibleSquares.has(square))
    .map(toPosition)
    .filter((position) => position.depth === depth);
}
