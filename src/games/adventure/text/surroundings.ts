// Questions about what the player can see from a view.

import type { PlayerView } from '../../../core/engine/rules.ts';
import {
  getManhattanDistance,
  getNeighbor,
  isSamePoint,
  type Point,
} from '../../../core/grid/direction.ts';
import { isSwitchKind } from '../../../core/world/entity-kinds.ts';
import type { Ground } from '../../../core/world/ground.ts';
import type { WorldObject } from '../../../core/world/world-object.ts';
import type { WorldPosition } from '../../../core/world/world-position.ts';
import type { AdventureView } from '../rules/adventure-state.ts';
import { getRelativeOffset, getSide } from './bearings.ts';

export type PlacedObject = WorldObject & Point;

export const getGround = (view: PlayerView, { x, y, depth }: WorldPosition): Ground | undefined =>
  view.getLevel(depth).getGround?.(x, y);

/** Returns the objects in sight within `range` steps, the nearest first. */
export function listVisibleObjects(view: PlayerView, range: number): PlacedObject[] {
  const { pose } = view;
  const level = view.getLevel(view.depth);
  const objects: PlacedObject[] = [];
  for (let y = pose.y - range; y <= pose.y + range; y++) {
    const halfWidth = range - Math.abs(y - pose.y);
    for (let x = pose.x - halfWidth; x <= pose.x + halfWidth; x++) {
      if (!level.isVisible?.(x, y)) continue;
      for (const object of level.getObjects?.(x, y) ?? []) objects.push({ ...object, x, y });
    }
  }
  return objects.sort((a, b) => getManhattanDistance(pose, a) - getManhattanDistance(pose, b));
}

/** The nearest monster straight ahead, or else the nearest one in the front quadrant. */
export function findFacedMonster({ monsters, pose }: AdventureView): PlacedObject | undefined {
  const candidates = monsters.filter((monster) => getSide(pose, monster) === 'ahead');
  return (
    candidates.find((monster) => getRelativeOffset(pose, monster).right === 0) ?? candidates[0]
  );
}

/** The monster on the square in front, or else one that is about to hit, or else the faced one, or else any threat. */
export function findPriorityMonster(view: AdventureView): PlacedObject | undefined {
  const { monsters, pose } = view;
  const front = getNeighbor(pose, pose.facing);
  return (
    monsters.find((monster) => isSamePoint(monster, front)) ??
    listAttackers(view)[0] ??
    findFacedMonster(view) ??
    monsters.find(isThreat)
  );
}

/** Returns the monsters in sight that may hit a player who waits. */
export const listAttackers = ({ monsters, pose, actionDamage }: AdventureView): PlacedObject[] =>
  actionDamage.wait > 0 ? monsters.filter((monster) => isInAttackRange(monster, pose)) : [];

/** Whether `monster` may hit `target` next turn. It ignores obstacles. */
function isInAttackRange(monster: PlacedObject, target: Point): boolean {
  const { kind, creature, x, y } = monster;
  if (creature?.status === 'winding-up') return true;
  if (creature?.status !== 'awake' || creature.damage === 0) return false;
  if (kind === 'goblin') return x === target.x || y === target.y;
  return getManhattanDistance(monster, target) <= (kind === 'wolf' ? 2 : 1);
}

/** A monster that will act. A kobold only flees. */
export const isThreat = ({ creature }: WorldObject): boolean =>
  creature !== undefined &&
  creature.damage > 0 &&
  !['asleep', 'down', 'stone'].includes(creature.status);

/** The verb for the `use` action, or undefined if there is nothing to use. */
export function getUseVerb(view: PlayerView): string | undefined {
  const { pose } = view;
  const level = view.getLevel(view.depth);
  const front = getNeighbor(pose, pose.facing);
  const objectsHere = level.getObjects?.(pose.x, pose.y) ?? [];
  const switches = objectsHere.filter(({ kind }) => isSwitchKind(kind));
  const objectsInFront = (level.getObjects?.(front.x, front.y) ?? []).filter(
    (object) => !isWallObject(object),
  );
  const inscriptions = objectsHere.filter(
    ({ kind, facing }) => kind === 'note' && facing === pose.facing,
  );
  // In the order of `useSurroundings`.
  const obstacles = objectsInFront.filter(({ isDrop }) => !isDrop);
  return [...obstacles, ...switches, ...objectsInFront, ...inscriptions].map(getVerb).find(Boolean);
}

const isWallObject = ({ kind }: WorldObject): boolean => isSwitchKind(kind) || kind === 'note';

function getVerb({
  kind,
  isActive,
  isDrop,
  isManual,
  lock,
  creature,
}: WorldObject): string | undefined {
  if (creature) return kind === 'gargoyle' || creature.status === 'down' ? 'Push' : 'Attack';
  if (isDrop) return isActive === (kind === 'trapdoor') ? 'Jump' : undefined;
  const verbs: Readonly<Record<string, string | false>> = {
    lever: 'Pull',
    button: 'Press',
    block: 'Push',
    note: 'Read',
    door: !isActive && (lock ? 'Unlock' : 'Open'),
    gate: !isActive && isManual === true && 'Lift',
    chest: !isActive && 'Open',
    brazier: !isActive && 'Light',
  };
  return verbs[kind] || undefined;
}
