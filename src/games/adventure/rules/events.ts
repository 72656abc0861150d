import type { ActionEvent } from '../../../core/engine/action-events.ts';
import type { WorldEvent } from '../../../core/engine/events.ts';
import type { Actor, Entity } from '../../../core/world/entity.ts';
import type { ItemKind } from '../../../core/world/entity-kinds.ts';
import type { Hazard } from '../../../core/world/ground.ts';
import type { ModelEntity } from './model.ts';

/** Why an action did nothing, and so took no turn. */
export type Refusal =
  | { readonly reason: 'missing-item'; readonly item: ItemKind }
  | {
      readonly reason:
        | 'gate'
        | 'bars'
        | 'pit'
        | Hazard
        | 'drop'
        | 'immovable'
        | 'no-target'
        | 'full-health';
    };

export type AdventureEvent =
  | WorldEvent
  | ActionEvent
  | Readonly<
      | ({ type: 'refused' } & Refusal)
      | { type: 'read'; entity: Entity; text: string; isNew: boolean }
      // Spikes within earshot have struck on their rhythm.
      | { type: 'spikes-struck' }
      | { type: 'undone' }
      | { type: 'cleared' }
    >;

/** Events carry only an entity's id, kind and name, so that they are plain data. */
export const toEntity = <Kind extends string = Entity['kind']>({
  id,
  kind,
  name,
}: ModelEntity): Entity<Kind> => (name ? { id, kind, name } : { id, kind }) as Entity<Kind>;
export const toActor = (entity: ModelEntity): Actor => toEntity(entity);
