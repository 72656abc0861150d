// The game master's wording for entities, actions and alerts.

import { capitalizeFirst } from '../../core/text/capitalize-first.ts';
import { getRoomTitle } from '../../core/world/rooms.ts';
import type { ModelEntity, ModelKind } from '../../games/adventure/rules/model.ts';
import { NOWHERE, type Square, toPosition } from '../../games/adventure/rules/square.ts';
import { getName } from '../../games/adventure/text/names.ts';
import { type EntityAction, SWITCH_LABELS } from '../rules/entity-actions.ts';
import type { Alert } from '../rules/outcome.ts';
import type { TableWorld } from '../rules/table-world.ts';

const STATE_NAMES: Partial<Record<ModelKind, readonly [inactive: string, active: string]>> = {
  door: ['closed', 'open'],
  gate: ['closed', 'open'],
  chest: ['closed', 'open'],
  trapdoor: ['closed', 'open'],
  'secret-passage': ['not found', 'found'],
  'cracked-wall': ['', 'broken'],
  lever: ['', 'pulled'],
  button: ['', 'pressed'],
  plate: ['', 'pressed'],
  brazier: ['unlit', 'lit'],
  pit: ['', 'filled'],
  spikes: ['disarmed', 'armed'],
  launcher: ['disarmed', 'armed'],
  teleporter: ['off', 'on'],
};

const ACTION_LABELS: Record<Exclude<EntityAction, 'activate' | 'deactivate'>, string> = {
  lock: 'Lock',
  unlock: 'Unlock',
  reveal: 'Reveal',
  hide: 'Hide',
  remove: 'Remove',
  restore: 'Put back',
};

const ALERT_TITLES: Record<Alert['type'], string> = {
  trap: 'The party has sprung a trap',
  hidden: 'The party has walked onto something hidden',
  locked: 'The party has tried a lock',
  'secret-door': 'The party is at a secret door',
  obstacle: 'The party’s way is blocked',
  exit: 'The party is at a way out',
  collected: 'The party has found something',
};

export const describeAlert = ({ type }: Alert): string => ALERT_TITLES[type];

export function getEntityName({ kind, name }: ModelEntity): string {
  return capitalizeFirst(name ?? (kind === 'secret-passage' ? 'secret door' : getName(kind)));
}

/** As in "closed, locked". Empty if there is nothing to say. */
export function describeEntityState(world: TableWorld, entity: ModelEntity): string {
  const { kind, category, lock, contents } = entity;
  if (world.getSquare(entity) === NOWHERE) return category === 'item' ? 'taken' : 'removed';
  return [
    world.isHidden(entity) && 'hidden',
    kind === 'door' && world.findSecretDoor(entity.home) && 'secret',
    STATE_NAMES[kind]?.[Number(world.isActive(entity))],
    world.isLocked(entity) && (lock ? `locked (${lock} key)` : 'locked'),
    contents.length > 0 && `has ${contents.map((item) => getName(item.kind)).join(', ')}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function getActionLabel(
  world: TableWorld,
  entity: ModelEntity,
  action: EntityAction,
): string {
  if (action !== 'activate' && action !== 'deactivate') return ACTION_LABELS[action];
  if (action === 'activate' && world.isLocked(entity)) return 'Unlock and open';
  return SWITCH_LABELS[entity.kind]?.[Number(action === 'deactivate')] ?? '';
}

/** The title of the room at `square`, or else the name of its floor. */
export function describeLocation(world: TableWorld, square: Square): string {
  const room = world.findRoom(square);
  return (room && getRoomTitle(room)) || world.getFloor(square).name;
}

/** For a screen reader: the `selection` and what is on it, or else where the party is. */
export function describeParty(world: TableWorld, selection: Square | undefined): string {
  const square = selection ?? world.party.square;
  const { x, y } = toPosition(square);
  const location = `${x}, ${y}, ${describeLocation(world, square)}`;
  if (selection === undefined) return `The party is at ${location}, facing ${world.party.facing}.`;
  const names = world.getEntities(square).map(getEntityName).join(', ');
  return `Selected ${location}: ${names || world.getTile(square)}.`;
}
