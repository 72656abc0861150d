import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { requestFocus } from '../../../platform/request-focus.ts';
import { CommandKeycap, Keycap } from '../../../ui/components/keycap.tsx';
import type { HudModel } from '../../../ui/hud-model.ts';
import { keyTables } from '../../../ui/key-tables.ts';
import { BestResultsTable } from '../../../ui/screens/saves/best-results-table.tsx';
import { TreasureCountLines } from '../../../ui/screens/treasure-dialog.tsx';
import { CASTLE_TITLE, GOAL_TEXT } from '../text/help.ts';
import { createGameSummary } from '../text/summary.ts';
import type { CastleUiState } from './castle-ui-state.ts';
import { getPanelText, type PromptOption } from './prompt-options.ts';
import { SummaryTable } from './summary-table.tsx';
import './prompt-panel.css';

interface PromptPanelProps {
  readonly model: HudModel;
  readonly uiState: CastleUiState;
  readonly options: readonly PromptOption[];
}

const OUTCOME_HEADINGS = { won: 'Victory', died: 'Death', left: 'Defeat', abandoned: 'Defeat' };

/** The current prompt, with a button for each available option. */
export function PromptPanel({ model, uiState, options }: PromptPanelProps): VNode | null {
  const prompt = uiState.prompt.value;
  const { saves } = model;
  const buttonOptions = options.filter(({ isKeyOnly }) => !isKeyOnly);
  const choiceButtons = buttonOptions.map((option) => (
    <OptionButton key={option.command} option={option} onCommand={model.runCommand} />
  ));
  if (uiState.isWaiting.value) return null;
  if (prompt.topic === 'roam') return <div id="actions">{choiceButtons}</div>;

  return (
    <PromptDialog key={uiState.isConfirming.value ? 'confirm' : prompt.topic} topic={prompt.topic}>
      {prompt.topic === 'hero' && <Introduction />}
      {prompt.topic === 'over' && <h1>{OUTCOME_HEADINGS[prompt.ending.outcome]}</h1>}
      <h2 id="question" aria-live="polite">
        {getPanelText(uiState).text}
      </h2>
      {prompt.topic === 'over' && (
        <SummaryTable rows={createGameSummary(uiState.rulesView.value)} />
      )}
      {prompt.topic === 'over' && <BestResultsTable saves={saves} />}
      {prompt.topic === 'over' && <TreasureCountLines {...model.treasureCounts.value} />}
      <div class={`choices ${prompt.kind}`}>
        {choiceButtons}
        {prompt.topic === 'over' && (
          <button type="button" data-command="reset" onClick={() => model.runCommand('reset')}>
            <CommandKeycap table={keyTables.value.walk} command="reset" />
            <span>This castle again</span>
          </button>
        )}
      </div>
      <SecondaryButtons options={options} onCommand={model.runCommand} />
    </PromptDialog>
  );
}

/**
 * A non-modal dialog. It takes focus itself, so that Enter does not activate a button by accident.
 */
function PromptDialog({
  topic,
  children,
}: {
  readonly topic: string;
  readonly children: ComponentChildren;
}): VNode {
  const dialogRef = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => requestFocus(dialogRef.current), []);
  const isProminent = topic === 'hero' || topic === 'over';
  return (
    <dialog
      open
      ref={dialogRef}
      id="panel"
      class={isProminent ? 'panel prominent' : 'panel'}
      tabIndex={-1}
      data-topic={topic}
      // A teleport's target is chosen on the map, outside the panel.
      data-input-scope={topic === 'teleport' ? 'hud' : 'self'}
      aria-labelledby="question"
    >
      {children}
    </dialog>
  );
}

function Introduction(): VNode {
  return (
    <>
      <h1>{CASTLE_TITLE}</h1>
      <p>{GOAL_TEXT.join(' ')}</p>
    </>
  );
}

/** The buttons under the choices: those that edit an amount, and Back. */
function SecondaryButtons({
  options,
  onCommand,
}: {
  readonly options: readonly PromptOption[];
  onCommand(command: string): void;
}): VNode | null {
  const secondaryOptions = ['fewer', 'more', 'erase', 'previous', 'confirm'].flatMap((name) =>
    options.filter(({ command, isKeyOnly }) => isKeyOnly && command === name),
  );
  if (secondaryOptions.length === 0) return null;
  return (
    <div class="choices secondary">
      {secondaryOptions.map((option) => (
        <OptionButton key={option.command} option={option} onCommand={onCommand} />
      ))}
    </div>
  );
}

function OptionButton({
  option,
  onCommand,
}: {
  readonly option: PromptOption;
  onCommand(command: string): void;
}): VNode {
  const { command, label, detail, keys } = option;
  const [primaryKey = '', secondaryKey] = keys;
  return (
    <button
      type="button"
      data-command={command}
      aria-keyshortcuts={primaryKey}
      onClick={() => onCommand(command)}
    >
      {primaryKey !== label && <Keycap name={primaryKey} />}
      <span>
        {label}
        {detail && <small>{detail}</small>}
      </span>
      {command.startsWith('answer:') && secondaryKey?.startsWith('Arrow') && (
        <Keycap name={secondaryKey} />
      )}
    </button>
  );
}
