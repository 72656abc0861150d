import type { VNode } from 'preact';
import { Icon } from '../../../ui/components/icon.tsx';
import type { HudModel } from '../../../ui/hud-model.ts';
import { keyTables } from '../../../ui/key-tables.ts';
import { CastleMap } from './castle-map.tsx';
import type { CastleUiState } from './castle-ui-state.ts';
import { CharacterSheet } from './character-sheet.tsx';
import { MessageLog } from './message-log.tsx';
import { listOptions } from './prompt-options.ts';
import { PromptPanel } from './prompt-panel.tsx';
import './castle-map.css';
import './castle-hud.css';

interface CastleHudProps {
  readonly model: HudModel;
  readonly uiState: CastleUiState;
}

export function CastleHud({ model, uiState }: CastleHudProps): VNode {
  const { topic } = uiState.prompt.value;
  const isOverhead = model.isOverhead.value;
  const options = listOptions(
    uiState,
    isOverhead ? keyTables.value.overhead : keyTables.value.walk,
  );
  return (
    <>
      {topic === 'teleport' && !isOverhead && <CastleMap model={model} uiState={uiState} />}
      <div id="castle">
        {topic !== 'hero' && <CharacterSheet view={uiState.view.value} />}
        <MessageLog log={uiState.log} />
        <PromptPanel model={model} uiState={uiState} options={options} />
      </div>
    </>
  );
}

/** The rules allow `abandon` only at the `roam` prompt. */
export function AbandonButton({ model, uiState }: CastleHudProps): VNode | null {
  if (uiState.prompt.value.topic !== 'roam') return null;
  const onClick = (): void => {
    model.runCommand('close');
    model.runCommand('abandon');
  };
  return (
    <button type="button" data-command="abandon" onClick={onClick}>
      <Icon icon="abandon" /> Abandon
    </button>
  );
}
