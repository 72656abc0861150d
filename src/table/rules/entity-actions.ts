// What the game master can do to an entity.

import type { ModelEntity, ModelKind } from '../../games/adventure/rules/model.ts';
import { NOWHERE } from '../../games/adventure/rules/square.ts';
import { isVacant } from './obstacles.ts';
import { type TableWorld, TRAP_KINDS } from './table-world.ts';

export type EntityAction =
  'activate' | 'deactivate' | 'lock' | 'unlock' | 'reveal' | 'hide' | 'remove' | 'restore';

/** The labels of `activate` and `deactivate`, for each kind that has those. */
export const SWITCH_LABELS: Partial<Record<ModelKind, readonly [on: string, off: string]>> = {
  door: ['Open', 'Close'],
  gate: ['Open', 'Close'],
  chest: ['Open', 'Close'],
  trapdoor: ['Open', 'Close'],
  'secret-passage': ['Reveal', 'Close'],
  'cracked-wall': ['Break', 'Restore'],
  lever: ['Pull', 'Push back'],
  button: ['Press', 'Release'],
  plate: ['Press', 'Release'],
  brazier: ['Light', 'Put out'],
  pit: ['Fill', 'Empty'],
  spikes: ['Arm', 'Disarm'],
  launcher: ['Arm', 'Disarm'],
  teleporter: ['Switch on', 'Switch off'],
};

const LOCKABLE_KINDS: readonly ModelKind[] = ['door', 'gate', 'chest'];
/** These cannot close on the party or a monster. */
const CLOSING_KINDS: readonly ModelKind[] = ['door', 'gate', 'secret-passage', 'cracked-wall'];
const CONCEALABLE_KINDS: readonly ModelKind[] = [
  ...TRAP_KINDS,
  ...(['pit', 'plate', 'teleporter', 'chest', 'lever', 'button', 'note'] as const),
  ...(['stairs-up', 'stairs-down', 'exit'] as const),
];

/** Returns the actions that apply to `entity` now, the likeliest first. */
export function listEntityActions(world: TableWorld, entity: ModelEntity): EntityAction[] {
  const { kind, category, home } = entity;
  const isPortable = category === 'occupant' || category === 'item';
  if (world.getSquare(entity) === NOWHERE)
    return category === 'item' || isVacant(world, home) ? ['restore'] : [];
  const actions: EntityAction[] = [];
  const isHidden = world.isHidden(entity);
  const isActive = world.isActive(entity);
  const canClose = !CLOSING_KINDS.includes(kind) || !world.isOccupied(home);
  const isLocked = world.isLocked(entity);
  if (isHidden) actions.push('reveal');
  if (SWITCH_LABELS[kind] && !isActive) actions.push('activate');
  if (SWITCH_LABELS[kind] && isActive && canClose) actions.push('deactivate');
  if (LOCKABLE_KINDS.includes(kind) && canClose) actions.push(isLocked ? 'unlock' : 'lock');
  if (isPortable) actions.push('remove');
  if (!isHidden && (isPortable || CONCEALABLE_KINDS.includes(kind))) actions.push('hide');
  return actions;
}

/** `action` must be one of `listEntityActions`. */
export function applyEntityAction(
  world: TableWorld,
  entity: ModelEntity,
  action: EntityAction,
): void {
  if (action === 'remove' || action === 'restore')
    world.updateEntity(entity, { square: action === 'remove' ? NOWHERE : undefined });
  else if (action === 'reveal' || action === 'hide')
    world.updateEntity(entity, { isHidden: action === 'hide' });
  else {
    // Opening also unlocks, and locking also closes.
    if (action !== 'unlock') world.setActive(entity, action === 'activate');
    if (action !== 'deactivate') world.updateEntity(entity, { isLocked: action === 'lock' });
  }
}
