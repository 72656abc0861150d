import type { VNode } from 'preact';
import type { IconDefinition } from '../../../../assets/theme/icons.ts';
import { theme } from '../../../../assets/theme.ts';
import type { ModelEntity } from '../../../games/adventure/rules/model.ts';
import { NOWHERE } from '../../../games/adventure/rules/square.ts';
import { Icon } from '../../../ui/components/icon.tsx';
import type { GmModel } from '../../gm-model.ts';
import { listEntityActions } from '../../rules/entity-actions.ts';
import { describeEntityState, getActionLabel, getEntityName } from '../../text/descriptions.ts';
import { KeyText } from './key-text.tsx';

const ICONS: Readonly<Partial<Record<string, IconDefinition>>> = {
  ...theme.icons,
  'secret-passage': { ...theme.icons.doorway, color: '#ff7bf0' },
};

interface EntityCardProps {
  readonly model: GmModel;
  readonly entity: ModelEntity;
}

/** An entity with its state, its text and what the game master can do to it. */
function EntityCard({ model, entity }: EntityCardProps): VNode {
  const { world } = model;
  const square = world.getSquare(entity);
  const name = getEntityName(entity);
  const isMoving = model.movingMonster.value === entity;
  const onToggleMove = (): void => {
    model.movingMonster.value = isMoving ? undefined : entity;
  };
  const onLocate = (): void => model.showSquare(square === NOWHERE ? entity.home : square);
  return (
    <li class={`entity ${world.isHidden(entity) ? 'secret' : ''}`}>
      <button type="button" class="entity-name" title="Find it on the map" onClick={onLocate}>
        <Icon icon={ICONS[entity.kind] ?? theme.icons.note} />
        <span>
          {name} <small>{describeEntityState(world, entity)}</small>
        </span>
      </button>
      <fieldset class="actions" aria-label={name}>
        {entity.species && square !== NOWHERE && (
          <button type="button" aria-pressed={isMoving} onClick={onToggleMove}>
            Move
          </button>
        )}
        {listEntityActions(world, entity).map((action, index) => (
          // Keyed by index, so that the focus stays when Open becomes Close.
          <button
            key={index}
            type="button"
            onClick={() => model.applyCommand({ type: 'change-entity', entity, action })}
          >
            {getActionLabel(world, entity, action)}
          </button>
        ))}
      </fieldset>
      <KeyText model={model} text={entity.text} gmText={world.getSource(entity)?.gm} />
    </li>
  );
}

/** More would make each move slow, and the rest can be selected on the map. */
const MAX_LISTED_COUNT = 40;

export function EntityList({
  model,
  entities,
}: {
  readonly model: GmModel;
  readonly entities: readonly ModelEntity[];
}): VNode {
  return (
    <ul class="entities">
      {entities.slice(0, MAX_LISTED_COUNT).map((entity) => (
        <EntityCard key={entity.index} model={model} entity={entity} />
      ))}
      {entities.length > MAX_LISTED_COUNT && (
        <li class="muted">{entities.length - MAX_LISTED_COUNT} more are on the map.</li>
      )}
    </ul>
  );
}
