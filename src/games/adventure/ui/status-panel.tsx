import type { VNode } from 'preact';
import { Icon } from '../../../ui/components/icon.tsx';
import { HINTED_RUN_TEXT } from '../text/hint-text.ts';
import { getName } from '../text/names.ts';
import { describeObjective } from '../text/narration.ts';
import type { AdventureHudProps } from './adventure-ui-state.ts';
import { listPassiveItems } from './belt-slots.ts';
import { DamageLabel } from './damage-label.tsx';
import { HealthBar } from './health-bar.tsx';

export function StatusPanel({ uiState }: AdventureHudProps): VNode {
  const view = uiState.view.value;
  const { health, maxHealth, actionDamage, treasureCount, totalCount, belt } = view;
  return (
    <section id="vitals" class="panel" aria-label="Status">
      <p class="health">
        <Icon icon="health" />
        <span class="visually-hidden">Health</span>
        <b id="health">{health}</b>
        <HealthBar health={health} maxHealth={maxHealth} pendingDamage={actionDamage.wait} />
        <DamageLabel damage={actionDamage.wait} health={health} />
      </p>
      <p class="counts">
        <span>
          Turn <b id="turn-count">{view.turnCount}</b>
        </span>
        {totalCount > 0 && (
          <span title="Treasure">
            <Icon icon="treasure" />
            <span class="visually-hidden">Treasure</span>
            <b id="collected">
              {treasureCount}/{totalCount}
            </b>
          </span>
        )}
        {listPassiveItems(view).map((item) => (
          <span key={item} title={getName(item)}>
            <Icon icon={item} />
            <span class="visually-hidden">{getName(item)}</span>
            {belt[item] !== 1 && <b>{belt[item]}</b>}
          </span>
        ))}
        {uiState.isHinted.value && (
          <span id="hinted" title={HINTED_RUN_TEXT}>
            <Icon icon="hint" />
            <span class="visually-hidden">{HINTED_RUN_TEXT}</span>
          </span>
        )}
      </p>
      <p class="objective">
        {view.roomTitle && <span id="room-title">{view.roomTitle} · </span>}
        {describeObjective(view)}
      </p>
    </section>
  );
}
