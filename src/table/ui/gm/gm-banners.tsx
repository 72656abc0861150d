import type { VNode } from 'preact';
import type { ModelEntity } from '../../../games/adventure/rules/model.ts';
import { IconButton } from '../../../ui/components/icon-button.tsx';
import { downloadTable } from '../../download-table.ts';
import type { GmModel } from '../../gm-model.ts';
import { listEntitiesWhere } from '../../rules/key-entries.ts';
import type { Alert } from '../../rules/outcome.ts';
import { describeAlert, getEntityName } from '../../text/descriptions.ts';
import { EntityList } from './entity-card.tsx';

/** Older alerts appear as these are dismissed. */
const MAX_SHOWN_ALERT_COUNT = 2;

/** A secret door's text and lock belong to the door that is in its passage. */
const listAlertEntities = ({ world }: GmModel, { type, entity }: Alert): ModelEntity[] =>
  type === 'secret-door' ? listEntitiesWhere(world, (square) => square === entity.home) : [entity];

/** What needs the game master's attention, over the map. */
export function GmBanners({ model }: { readonly model: GmModel }): VNode {
  const { host } = model;
  const monster = model.movingMonster.value;
  return (
    <div id="table-banners" role="status">
      {host.writer.hasFailed.value && (
        <p class="panel error">
          This browser’s storage is full or blocked. Play goes on, but a reload would return to the
          last change that was saved.{' '}
          <button
            type="button"
            onClick={() => downloadTable(model.world.model.definition.title, host.toStoredTable())}
          >
            Export
          </button>
        </p>
      )}
      {monster && (
        <p class="panel">Choose a free square for: {getEntityName(monster)}. Escape cancels.</p>
      )}
      {host.alerts.value.slice(-MAX_SHOWN_ALERT_COUNT).map((alert) => (
        <div key={`${alert.type} ${alert.entity.index}`} class={`panel alert ${alert.type}`}>
          <header>
            <strong>{describeAlert(alert)}</strong>
            <IconButton icon="close" label="Dismiss" onClick={() => host.dismissAlert(alert)} />
          </header>
          <EntityList model={model} entities={listAlertEntities(model, alert)} />
        </div>
      ))}
    </div>
  );
}
