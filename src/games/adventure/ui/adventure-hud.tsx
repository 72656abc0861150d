import type { VNode } from 'preact';
import { SummaryDialog } from '../campaign/summary-dialog.tsx';
import { ActionButtons, Belt } from './action-buttons.tsx';
import type { AdventureHudProps } from './adventure-ui-state.ts';
import { Feed } from './feed.tsx';
import { JournalDialog } from './journal-dialog.tsx';
import { StatusPanel } from './status-panel.tsx';
import { ThreatIndicators } from './threat-indicators.tsx';
import './adventure-hud.css';
import './adventure-layout.css';

export function AdventureHud(props: AdventureHudProps): VNode {
  const { model, uiState } = props;
  const view = uiState.view.value;
  const canShowDialog = !model.dialog.value && !model.isEditorOpen.value;
  return (
    <div id="adventure" data-outcome={view.outcome}>
      <StatusPanel {...props} />
      <Feed {...props} />
      {!model.isOverhead.value && <ThreatIndicators view={view} />}
      <Belt {...props} />
      <ActionButtons {...props} />
      {canShowDialog && uiState.isJournalOpen.value && <JournalDialog {...props} />}
      {canShowDialog && uiState.isSummaryOpen.value && <SummaryDialog {...props} />}
    </div>
  );
}
