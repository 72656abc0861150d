import type { VNode } from 'preact';
import { getManhattanDistance } from '../../../core/grid/direction.ts';
import { capitalizeFirst } from '../../../core/text/capitalize-first.ts';
import type { Monster } from '../../../core/world/entity-kinds.ts';
import { CommandButton } from '../../../ui/components/dialog.tsx';
import { Icon } from '../../../ui/components/icon.tsx';
import { CommandKeycap } from '../../../ui/components/keycap.tsx';
import { keyTables } from '../../../ui/key-tables.ts';
import type { HudView } from '../hud-view.ts';
import { describeOffset } from '../text/bearings.ts';
import { describeHint, HINTED_RUN_TEXT } from '../text/hint-text.ts';
import { formatMessage, limitMessages } from '../text/message.ts';
import { describeCreatureThreat, getEntityName, SPECIES_NOTES } from '../text/names.ts';
import type { AdventureHudProps } from './adventure-ui-state.ts';
import { HealthBar } from './health-bar.tsx';

const MAX_MESSAGE_COUNT = 4;
const MAX_OBVIOUS_STEPS = 4;

/** The column of text, with what needs an answer first. It is empty most of the time. */
export function Feed(props: AdventureHudProps): VNode {
  const { model, uiState } = props;
  const view = uiState.view.value;
  const isDead = view.outcome === 'dead';
  const hasHint = uiState.hints.display.value !== undefined;
  const tip = hasHint ? undefined : uiState.tip.value;
  const stopText = uiState.stopText.value;
  const messages = stopText ? [] : limitMessages(view.messages, MAX_MESSAGE_COUNT);
  const isRedundant = !stopText && messages.every((message) => message.isRedundant);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section id="feed" aria-label="Events" tabIndex={0}>
      <HintPanel {...props} />
      {view.turnCount === 0 && !hasHint && (
        <h2 id="adventure-title" class="panel">
          {uiState.title}
        </h2>
      )}
      {!isDead && !hasHint && <MonsterPanel view={view} isOverhead={model.isOverhead.value} />}
      {(stopText || messages.length > 0) && (
        <p id="messages" class={isRedundant ? 'redundant' : undefined}>
          {stopText && <span class="danger">{stopText}</span>}
          {messages.map((message) => (
            <span key={message} class={message.tone}>
              {formatMessage(message, view, model.isOverhead.value)}{' '}
            </span>
          ))}
        </p>
      )}
      {view.inscription && !hasHint && !uiState.isSummaryOpen.value && (
        <p id="inscription" class="panel">
          {view.inscription.text}
        </p>
      )}
      {tip && (
        <p id="tip">
          {tip.text}{' '}
          {tip.command && <CommandKeycap table={keyTables.value.adventure} command={tip.command} />}
        </p>
      )}
    </section>
  );
}

interface MonsterPanelProps {
  readonly view: HudView;
  readonly isOverhead: boolean;
}

function MonsterPanel({ view, isOverhead }: MonsterPanelProps): VNode | null {
  const { priorityMonster, firstIdBySpecies } = view;
  if (!priorityMonster?.creature) return null;
  const { id, creature, turnsLeft } = priorityMonster;
  const species = priorityMonster.kind as Monster;
  // A distant monster may be hard to pick out, or beyond the edge of the map.
  const isPositionShown = getManhattanDistance(view.pose, priorityMonster) > MAX_OBVIOUS_STEPS;
  return (
    <div id="monster" class="panel">
      <p class="health">
        <b>{capitalizeFirst(getEntityName(priorityMonster))}</b>
        <HealthBar {...creature} />
        <b>{creature.health}</b>
        {isPositionShown && <span>{describeOffset(view.pose, priorityMonster, isOverhead)}</span>}
        <span class="damage-text">{describeCreatureThreat(creature, turnsLeft)}</span>
      </p>
      {firstIdBySpecies[species] === id && <p class="behavior">{SPECIES_NOTES[species]}</p>}
    </div>
  );
}

/** A hint, or after a death the offer to undo or rewind. */
function HintPanel({ model, uiState }: AdventureHudProps): VNode {
  const view = uiState.view.value;
  const isDead = view.outcome === 'dead';
  const display = uiState.hints.display.value;
  // The search that a death starts must not give it away before its animation.
  const isCurrent = view.outcome === uiState.rulesView.value.outcome;
  const hintText =
    display && isCurrent ? describeHint(display, view, model.isOverhead.value) : undefined;
  const buttonProps = { table: keyTables.value.adventure, onCommand: model.runCommand };
  const buttonLabel = hintText?.buttonLabel ?? (isDead && !display && 'Rewind');
  return (
    <div id="hint" role="status">
      {(isDead || hintText) && (
        <div class={`panel ${isDead ? 'death' : ''}`}>
          <p>
            {isDead && <strong>You have died. </strong>}
            {hintText?.text}
            {display?.step === 'where' && <small> {HINTED_RUN_TEXT}</small>}
          </p>
          <div class="buttons">
            {isDead && (
              <CommandButton command="undo" {...buttonProps}>
                Undo
              </CommandButton>
            )}
            {buttonLabel && (
              <CommandButton command="hint" {...buttonProps}>
                {buttonLabel}
              </CommandButton>
            )}
            {!isDead && (
              <button type="button" aria-label="Dismiss" onClick={() => uiState.hints.closeHint()}>
                <Icon icon="close" />
              </button>
            )}
          </div>
        </div>
      )}
    </div>
  );
}
