import type { ActionEvent } from '../core/engine/action-events.ts';
import type { WorldEvent } from '../core/engine/events.ts';
import type { Entity } from '../core/world/entity.ts';
import type { EffectDefinition } from './effect-definition.ts';

/** What a game asks the 3D view to play for one event. */
export type AnimationRequest =
  | WorldEvent
  // This is animated only in a level that has `getObjects`, and `effect` and `vanished` only
  // in any other.
  | ActionEvent
  // The state changed in a way that no event describes, as by an undo or a seek. In a level without
  // `getObjects`, the cells are built again only if `hasTileChanged`.
  | { readonly type: 'jumped'; readonly hasTileChanged?: boolean }
  | { readonly type: 'celebrated' }
  // `entity` plays the effect's clip and takes its tint. The default is the one in the player's square.
  | { readonly type: 'effect'; readonly effect: EffectDefinition; readonly entity?: Entity }
  // The event removed `entity` from the player's square. It stays visible during `effect`, and
  // `followUpEffect` plays after it has gone.
  | {
      readonly type: 'vanished';
      readonly entity: Entity;
      readonly effect: EffectDefinition;
      readonly followUpEffect?: EffectDefinition;
    };

export interface QueuedAnimation {
  readonly request: AnimationRequest | undefined;
  /** Called when the timeline reaches the animation, even if `request` is undefined. */
  onStart(): void;
  /** Called when the player's travel has faded out, or else directly after `onStart`. */
  onArrive?(): void;
}
