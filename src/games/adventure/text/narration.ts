// Everything that the screen shows, as text for a screen reader.

import {
  DIRECTIONS,
  type Direction,
  getManhattanDistance,
  getNeighbor,
  isSamePoint,
  type Point,
  rotateDirection,
} from '../../../core/grid/direction.ts';
import { SIGHT_RANGE } from '../../../core/grid/field-of-view.ts';
import { capitalizeFirst } from '../../../core/text/capitalize-first.ts';
import { formatCount } from '../../../core/text/format-count.ts';
import { isHazard } from '../../../core/world/ground.ts';
import { isOpaqueTile } from '../../../core/world/level-view.ts';
import { isOverheadScenery, isScenery } from '../../../core/world/scenery.ts';
import type { StepStyle, WorldObject } from '../../../core/world/world-object.ts';
import type { AdventureView } from '../rules/adventure-state.ts';
import type { AdventureEvent } from '../rules/events.ts';
import { describeOffset } from './bearings.ts';
import { describeObject, getEntityName, getName } from './names.ts';
import { getGround, listAttackers, listVisibleObjects, type PlacedObject } from './surroundings.ts';

/** The journal lists the rest. */
const MAX_NARRATED_OBJECT_COUNT = 6;
/** A minor object is listed as if it were this many steps farther, so that it cannot crowd out a switch. */
const MINOR_PENALTY_STEPS = 6;
/** A minor object is spoken only within this many steps. */
const MINOR_RANGE = 3;
/** By quarter turns from the facing. */
const SIDE_NAMES = ['Ahead', 'Right', 'Behind', 'Left'];

export const describeObjective = ({ hasExit }: AdventureView): string =>
  hasExit ? 'Find the exit' : 'Find all treasure';

const isMinor = ({ kind, facing, isActive }: WorldObject): boolean =>
  isScenery(kind) ||
  kind === 'pit' ||
  (kind === 'note' && !facing) ||
  (isActive && ['brazier', 'chest', 'cracked-wall', 'gate', 'lever'].includes(kind));

/** Returns the objects in sight: the monsters, then any exit or treasure, and then by distance. */
function rankVisibleObjects(view: AdventureView): PlacedObject[] {
  const objects = listVisibleObjects(view, SIGHT_RANGE).filter(
    ({ kind, isActive, creature }) => !creature && (kind !== 'door' || !isActive),
  );
  const getRank = (object: PlacedObject): number =>
    ['exit', 'treasure'].includes(object.kind)
      ? -1
      : getManhattanDistance(view.pose, object) + (isMinor(object) ? MINOR_PENALTY_STEPS : 0);
  return [...view.monsters, ...objects.sort((a, b) => getRank(a) - getRank(b))];
}

function describePlacedObject(
  { pose }: AdventureView,
  object: PlacedObject,
  isCompass: boolean,
): string {
  const { kind, facing, creature, link } = object;
  const isOnFloor = kind === 'chest' || isScenery(kind);
  const side = creature ? `, facing ${facing}` : isOnFloor ? '' : ` on the ${facing} wall`;
  const offset = describeOffset(pose, object, isCompass);
  const destination = link
    ? ` It leads to ${describeOffset(pose, link.destination, isCompass)}.`
    : '';
  return capitalizeFirst(
    `${describeObject(object)}${facing && kind !== 'block' ? side : ''}: ${offset}.${destination}`,
  );
}

export const describeVisibleObjects = (view: AdventureView, isCompass: boolean): string[] =>
  rankVisibleObjects(view).map((object) => describePlacedObject(view, object, isCompass));

/** Names what would hurt a player who waits. */
export function describeDanger(view: AdventureView): string | undefined {
  const damage = view.actionDamage.wait;
  if (damage === 0) return undefined;
  const names = [...new Set(listAttackers(view).map((monster) => `the ${getEntityName(monster)}`))];
  const cause = names.length > 0 ? `In reach of ${names.join(' and ')}. ` : '';
  return `${cause}Staying here costs ${damage} health.`;
}

/** Sentences, in the order in which they are spoken. `scene` is relative to the player's pose. */
export type Surroundings = Readonly<Record<'player' | 'scene' | 'position', readonly string[]>>;

export function listSurroundings(
  view: AdventureView,
  isCompass: boolean,
  isFacingLocked = false,
): Surroundings {
  const stepStyle = isCompass && !isFacingLocked ? 'compass' : 'relative';
  const { pose, health, maxHealth } = view;
  const ground = getGround(view, { ...pose, depth: view.depth });
  const rays = DIRECTIONS.map((compassDirection, turns) => {
    const direction = isCompass ? compassDirection : rotateDirection(pose.facing, turns);
    const name = isCompass ? capitalizeFirst(direction) : SIDE_NAMES[turns];
    return { name, direction, ...castRay(view, direction, stepStyle) };
  });
  const openings = rays.flatMap(({ direction, end }) =>
    direction === pose.facing ? findSideOpenings(view, end) : [],
  );
  // A direction has already named the object that ends it, but not a monster's facing or a teleporter's link.
  const objects = rankVisibleObjects(view).filter(
    (object) =>
      (object.creature ||
        object.link ||
        isIncidental(object) ||
        !rays.some(({ end }) => isSamePoint(end, object))) &&
      (!isMinor(object) || getManhattanDistance(pose, object) <= MINOR_RANGE),
  );
  return {
    player: [
      ...(health < maxHealth ? [`Health ${health} of ${maxHealth}.`] : []),
      ...(view.roomTitle ? [`${view.roomTitle}.`] : []),
      `Facing ${pose.facing}${isCompass && isFacingLocked ? ', locked' : ''}.`,
      ...(ground === 'water' ? [`In ${getName(ground)}.`] : []),
    ],
    scene: [
      ...rays.map(
        ({ name, damage, text }) =>
          `${name}${damage ? `, at a cost of ${damage} health` : ''}: ${text}.`,
      ),
      ...openings.map((point) => `Opening: ${describeOffset(pose, point, isCompass)}.`),
      ...objects
        .slice(0, MAX_NARRATED_OBJECT_COUNT)
        .map((object) => describePlacedObject(view, object, isCompass)),
      ...(objects.length > MAX_NARRATED_OBJECT_COUNT ? ['The journal lists more.'] : []),
    ],
    position: [`At ${pose.x}, ${pose.y}.`],
  };
}

export function describeSurroundings(view: AdventureView, isCompass: boolean): string {
  const { player, scene, position } = listSurroundings(view, isCompass);
  return [...player, ...scene, ...position].join(' ');
}

/** Whether `object` changes nothing about a step onto its square. */
const isIncidental = ({ kind, isActive, corner }: WorldObject): boolean =>
  corner !== undefined ||
  ['lever', 'button', 'note', 'launcher'].includes(kind) ||
  isOverheadScenery(kind) ||
  (isActive && ['door', 'gate', 'cracked-wall'].includes(kind));

interface Ray {
  /** "wall", "block", or "open for 3 squares, then pit". */
  readonly text: string;
  /** The first square that is not open. */
  readonly end: Point;
  /** The health that a step along it would cost. */
  readonly damage: number;
}

function castRay(view: AdventureView, direction: Direction, stepStyle: StepStyle): Ray {
  const level = view.getLevel(view.depth);
  let end = getNeighbor(view.pose, direction);
  const damage = level.getMarker?.(end.x, end.y, stepStyle)?.damage ?? 0;
  const describeContent = ({ x, y }: Point): string => {
    const ground = level.getGround?.(x, y);
    const objects = (level.getObjects?.(x, y) ?? []).filter((object) => !isIncidental(object));
    const names = [...objects.map(describeObject), ...(isHazard(ground) ? [ground] : [])];
    return names.join(' and ') || (isOpaqueTile(level.getTile(x, y)) ? 'wall' : '');
  };
  let openCount = 0;
  for (; openCount < SIGHT_RANGE && !describeContent(end); openCount++)
    end = getNeighbor(end, direction);
  const content = openCount < SIGHT_RANGE ? describeContent(end) : 'darkness';
  const text =
    openCount === 0 ? content : `open for ${formatCount(openCount, 'square')}, then ${content}`;
  return { text, end, damage };
}

/** Returns the nearest gaps in the walls that run beside the squares ahead, before `end`. */
function findSideOpenings(view: AdventureView, end: Point): Point[] {
  const { pose } = view;
  const level = view.getLevel(view.depth);
  const isWall = ({ x, y }: Point): boolean => level.getTile(x, y) === 'wall';
  const sides = [-1, 1].map((turns) => rotateDirection(pose.facing, turns));
  for (let square: Point = pose; ;) {
    const next = getNeighbor(square, pose.facing);
    if (isSamePoint(next, end)) return [];
    const openings = sides
      .filter((side) => isWall(getNeighbor(square, side)))
      .map((side) => getNeighbor(next, side))
      .filter((point) => !isWall(point) && level.isVisible?.(point.x, point.y))
      .filter(({ x, y }) => level.getObjects?.(x, y).every(isIncidental) ?? true);
    if (openings.length > 0) return openings;
    square = next;
  }
}

/** Describes what the screen shows by motion alone, and so has no message. */
export function describeMotion(event: AdventureEvent, view: AdventureView): string | undefined {
  if (event.type === 'stepped' && event.entity.kind === 'block')
    return `A block moves ${event.heading}.`;
  if (event.type === 'switched' && event.entity.kind === 'plate' && event.isActive) {
    const weight = view.monsters.find((monster) => isSamePoint(monster, event.position));
    return weight && `The ${getEntityName(weight)} steps onto a pressure plate.`;
  }
  const isOpened = event.type === 'switched' && ['door', 'chest'].includes(event.entity.kind);
  return isOpened ? `The ${event.entity.kind} opens.` : undefined;
}

const HEAVY_ATTACK_VERBS: Readonly<Record<string, string>> = {
  minotaur: 'charges',
  dragon: 'breathes fire',
  chimera: 'sweeps',
};

/** Reports each attack that was announced in `previousView`, since a miss has no message. */
export const describeReleasedAttacks = (
  previousView: AdventureView,
  events: readonly AdventureEvent[],
): string[] =>
  previousView.monsters
    .filter(
      ({ id, creature }) =>
        creature?.status === 'winding-up' &&
        // A charge that ends in a pit has only steps.
        events.some(
          (event) =>
            (event.type === 'attacked' || event.type === 'stepped') && event.entity.id === id,
        ),
    )
    .map(
      (monster) =>
        `The ${getEntityName(monster)} ${HEAVY_ATTACK_VERBS[monster.kind] ?? 'smashes'} ${monster.facing}.`,
    );
