import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatCount } from '../../../core/text/format-count.ts';
import { CommandButton, Dialog } from '../../../ui/components/dialog.tsx';
import { openMenuTab } from '../../../ui/screens/menu/menu-tab.ts';
import { ShareStatus } from '../../../ui/screens/saves/share-status.tsx';
import type { AdventureRun } from '../codec/adventure-run.ts';
import { HINTED_RUN_TEXT } from '../text/hint-text.ts';
import type { AdventureHudProps } from '../ui/adventure-ui-state.ts';
import { MARKS, type Mark } from './chapter-record.ts';
import { CHAPTERS_TAB, getChapterTitle } from './chapters.ts';
import { EndingDialog } from './ending-dialog.tsx';
import { MARK_LABELS, MarkIcon } from './mark-icon.tsx';
import { getChapterRecord } from './progress-store.ts';
import { formatTally } from './progress-totals.ts';
import { type RunSummary, summarizeRun } from './run-summary.ts';

/** Shown when an adventure is won. */
export function SummaryDialog({ model, uiState }: AdventureHudProps): VNode {
  const { run: runSignal, targetScore } = model.activeGame.value;
  const run = runSignal.value as AdventureRun;
  const summary = useMemo(() => summarizeRun(run), [run]);
  const { chapterFlow } = uiState;
  if (chapterFlow?.isEndingOpen.value) return <EndingDialog model={model} />;

  const { chapter, closingTexts, turnCount } = summary;
  const nextChapter = chapterFlow?.nextChapter;
  const buttonProps = { table: model.getKeyTable(), onCommand: model.runCommand };
  return (
    <Dialog
      id="summary"
      title={chapter ? uiState.title : 'Victory'}
      descriptionId="summary-body"
      onClose={() => model.runCommand('menu')}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div id="summary-body" tabIndex={0}>
        {!chapter && <p class="muted">{uiState.title}</p>}
        {closingTexts.length > 0 && <p class="closing-text">{closingTexts.join('\n')}</p>}
        {chapter && <EarnedMarks summary={summary} record={getChapterRecord(chapter).marks} />}
        <Scores summary={summary} bestTurnCount={model.saves.bestResults.value[0]?.best} />
        {targetScore && <p id="comparison">{compareTurns(turnCount, targetScore.value)}</p>}
        {run.isHinted && (
          <p class="muted">
            {HINTED_RUN_TEXT} {chapter && 'Nor does it earn par.'}
          </p>
        )}
        {!run.stats.isRanked && (
          <p class="muted">A run that began with replayed moves sets no mark or best result.</p>
        )}
      </div>
      <div class="buttons">
        {chapterFlow && (
          <CommandButton command="confirm" {...buttonProps}>
            {nextChapter ? `On to ${getChapterTitle(nextChapter)}` : 'Close the account'}
          </CommandButton>
        )}
        {chapter ? (
          <button type="button" onClick={() => openMenuTab(model, CHAPTERS_TAB)}>
            Chapters
          </button>
        ) : (
          <CommandButton command="menu" {...buttonProps}>
            Menu
          </CommandButton>
        )}
        <button type="button" onClick={model.saves.shareRun}>
          Share this run
        </button>
        <CommandButton command="undo" {...buttonProps}>
          Undo
        </CommandButton>
        <CommandButton command="reset" {...buttonProps}>
          Play again
        </CommandButton>
      </div>
      <ShareStatus saves={model.saves} />
    </Dialog>
  );
}

function compareTurns(turnCount: number, targetCount: number): string {
  const difference = formatCount(Math.abs(turnCount - targetCount), 'turn');
  if (turnCount === targetCount) return 'You have tied the shared run.';
  return turnCount < targetCount
    ? `You have beaten the shared run by ${difference}.`
    : `The shared run was quicker by ${difference}.`;
}

interface EarnedMarksProps {
  readonly summary: RunSummary;
  /** The chapter's marks from all runs. */
  readonly record: readonly Mark[];
}

function EarnedMarks({ summary: { marks }, record }: EarnedMarksProps): VNode {
  return (
    <ul class="earned-marks">
      {MARKS.map((mark) => (
        <li key={mark}>
          <MarkIcon mark={mark} isEarned={marks.includes(mark)} />
          <span aria-hidden="true">{MARK_LABELS[mark]}</span>
          {record.includes(mark) && !marks.includes(mark) && <small>Earned before</small>}
        </li>
      ))}
    </ul>
  );
}

interface ScoresProps {
  readonly summary: RunSummary;
  readonly bestTurnCount: number | undefined;
}

function Scores({ summary, bestTurnCount }: ScoresProps): VNode {
  const { turnCount, par, treasure, secrets } = summary;
  const references = [
    par !== undefined && `par ${par}`,
    bestTurnCount !== undefined && bestTurnCount !== turnCount && `your best ${bestTurnCount}`,
  ].filter(Boolean);
  return (
    <div class="scores">
      <p>
        <b id="summary-turns">{turnCount}</b> {['Turns', ...references].join(', ')}
      </p>
      {treasure.total > 0 && (
        <p>
          <b>{formatTally(treasure)}</b> Treasure
        </p>
      )}
      {secrets.total > 0 && (
        <p>
          <b>{formatTally(secrets)}</b> Secrets
        </p>
      )}
    </div>
  );
}
