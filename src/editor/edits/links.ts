// Wires sources to targets, joins stairs, and sets teleporters' destinations.

import { isSamePoint } from '../../core/grid/direction.ts';
import { isWallSquare } from '../../core/grid/grid.ts';
import type { AdventureEntity, PlacedEntity } from '../../core/world/adventure-definition.ts';
import { isReservedId } from '../../core/world/entity-ids.ts';
import type { WorldPosition } from '../../core/world/world-position.ts';
import { getEntitiesAt } from '../../ui/map-view/floor-view.ts';
import { type AdventureDraft, getFloor } from '../document/draft.ts';
import { EditError } from '../document/edit-error.ts';
import { createIdFactory, mapEntities, renameEntity, updateEntity } from './entities.ts';

type SignalSource = Extract<AdventureEntity, { targets: unknown }>;

export const isSource = (entity: AdventureEntity): entity is SignalSource => 'targets' in entity;
export const isTarget = (entity: AdventureEntity): boolean => 'needs' in entity;

/** True for a source that has no use without a target. */
export const isSwitch = (kind: string): boolean => ['lever', 'button', 'plate'].includes(kind);

/** True if a link can start at `entity`. A wire may be drawn in either direction. */
export const isLinkable = (entity: AdventureEntity): boolean =>
  isSource(entity) || isTarget(entity) || entity.kind === 'stairs';

/** What the other end of a link from `entity` must be, as the object of "click". */
export function describeOtherEnd(entity: AdventureEntity): string {
  if (entity.kind === 'teleporter') return 'the floor square that it leads to';
  if (entity.kind === 'stairs') return 'stairs on another floor';
  return isSource(entity)
    ? 'a gate, trapdoor, teleporter, launcher or spikes'
    : 'a lever, button, plate, brazier or monster';
}

/** Links `origin` to what is at `end`. Throws an EditError if nothing there can be linked to it. */
export function addLink(
  draft: AdventureDraft,
  origin: PlacedEntity,
  end: WorldPosition,
): AdventureDraft {
  const { entity, depth } = origin;
  const { grid, entities } = getFloor(draft, end.depth);
  const candidates = getEntitiesAt(entities, end.x, end.y);
  if (entity.kind === 'teleporter') {
    const isOpen = !isWallSquare(grid, end);
    if (isOpen && end.depth === depth && !isSamePoint(entity, end))
      return updateEntity(draft, entity.id, { to: [end.x, end.y] });
    throw new EditError('A teleporter leads to another open square of its own floor.');
  }
  if (entity.kind === 'stairs') {
    const other = candidates.find(({ kind }) => kind === 'stairs');
    if (other && end.depth !== depth) return joinStairs(draft, entity.id, other.id);
  } else {
    const source = isSource(entity) ? entity : candidates.find(isSource);
    const target = isSource(entity) ? candidates.find(isTarget) : entity;
    if (source && target) return addTarget(draft, source, target);
  }
  throw new EditError(`Nothing was linked: the other end must be ${describeOtherEnd(entity)}.`);
}

function addTarget(
  draft: AdventureDraft,
  source: SignalSource,
  target: AdventureEntity,
): AdventureDraft {
  if (source.targets.includes(target.id)) return draft;
  const wired = updateEntity(draft, source.id, { targets: [...source.targets, target.id] });
  return isReservedId(target.id)
    ? renameEntity(wired, target.id, createIdFactory(draft)(target.kind, true))
    : wired;
}

/** The previous other ends, if any, are left without a partner. */
export function joinStairs(
  draft: AdventureDraft,
  firstId: string,
  secondId: string,
): AdventureDraft {
  return mapEntities(draft, (entity) => {
    if (entity.kind !== 'stairs') return entity;
    if (entity.id === firstId) return { ...entity, to: secondId, leads: undefined };
    if (entity.id === secondId) return { ...entity, to: firstId, leads: undefined };
    return entity.to === firstId || entity.to === secondId ? { ...entity, to: undefined } : entity;
  });
}

export const removeTarget = (
  draft: AdventureDraft,
  source: SignalSource,
  targetId: string,
): AdventureDraft =>
  updateEntity(draft, source.id, { targets: source.targets.filter((id) => id !== targetId) });
