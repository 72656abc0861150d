import type { AdventureEntity } from './adventure-definition.ts';

/** The ids in `entity`'s `targets`, or the `to` of stairs. */
export function listLinkedIds(entity: AdventureEntity): readonly string[] {
  if (entity.kind === 'stairs') return entity.to === undefined ? [] : [entity.to];
  return 'targets' in entity ? entity.targets : [];
}
