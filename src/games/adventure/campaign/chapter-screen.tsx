import type { VNode } from 'preact';
import { PICTURE_URLS } from '../../../../assets/theme/pictures.ts';
import { ENVIRONMENT_NAMES, resolveEnvironment } from '../../../core/world/environments.ts';
import { downloadSaveFile } from '../../../platform/download-file.ts';
import type { SaveSummary } from '../../../storage/saves/list-saves.ts';
import { FileButton } from '../../../ui/components/file-button.tsx';
import { type CampaignPosition, getChapterPosition } from './campaign-position.ts';
import type { Chapter } from './chapter.ts';
import { MARKS } from './chapter-record.ts';
import { CHAPTERS } from './chapters.ts';
import { MARK_LABELS, MarkIcon } from './mark-icon.tsx';
import { campaignProgress, getChapterRecord, isProgressPersisted } from './progress-store.ts';
import { countSecrets, formatTally, getProgressTotals } from './progress-totals.ts';
import { encodeProgressFile } from './stored-progress.ts';

interface ChapterScreenProps {
  readonly saves: readonly SaveSummary[];
  /** The chapter that Campaign opens. */
  readonly currentChapter: Chapter;
  onOpen(position: CampaignPosition): void;
  onImport(file: File): void;
}

const getEnvironment = ({ environment }: Chapter) => resolveEnvironment(environment);

export function ChapterScreen(props: ChapterScreenProps): VNode {
  const { marks, secrets } = getProgressTotals();
  const onExport = (): void =>
    downloadSaveFile('Campaign', encodeProgressFile(campaignProgress.value));
  return (
    <section id="chapters" aria-label="Chapters">
      <div class="regions">
        {[...new Set(CHAPTERS.map(getEnvironment))].map((environment) => (
          <section key={environment} class="region">
            <header>
              <img src={PICTURE_URLS[environment]} alt="" />
              <h2>{ENVIRONMENT_NAMES[environment]}</h2>
            </header>
            {CHAPTERS.filter((chapter) => getEnvironment(chapter) === environment).map(
              (chapter) => (
                <ChapterCard key={chapter.id} chapter={chapter} {...props} />
              ),
            )}
          </section>
        ))}
      </div>
      <footer>
        <p class="mark-legend" aria-hidden="true">
          {MARKS.map((mark) => (
            <span key={mark}>
              <MarkIcon mark={mark} isEarned /> {MARK_LABELS[mark]}
            </span>
          ))}
        </p>
        <p id="campaign-totals">
          {formatTally(marks)} marks · {formatTally(secrets)} secrets
        </p>
        <div class="buttons">
          <button type="button" aria-label="Export progress" onClick={onExport}>
            Export
          </button>
          <FileButton label="Import progress" onFile={props.onImport}>
            Import
          </FileButton>
        </div>
      </footer>
      {!isProgressPersisted.value && (
        <p class="warning">The browser is not storing this progress. Export it to keep it.</p>
      )}
    </section>
  );
}

function ChapterCard({
  chapter,
  saves,
  currentChapter,
  onOpen,
}: ChapterScreenProps & { readonly chapter: Chapter }): VNode {
  const { marks, bestTurnCounts } = getChapterRecord(chapter);
  const position = getChapterPosition(chapter, saves);
  const bestTurnCount = bestTurnCounts[chapter.sourceHash];
  const secrets = countSecrets(chapter);
  const turnTexts = [
    bestTurnCount !== undefined && `Best ${bestTurnCount}`,
    chapter.par !== undefined && `Par ${chapter.par}`,
  ];
  return (
    <button
      type="button"
      class="chapter"
      aria-current={chapter === currentChapter ? 'step' : undefined}
      onClick={() => onOpen(position)}
    >
      <b>
        <span class="number">{chapter.number}</span> {chapter.name}
      </b>
      <span class="marks">
        {MARKS.map((mark) => (
          <MarkIcon key={mark} mark={mark} isEarned={marks.includes(mark)} />
        ))}
        {secrets.total > 0 && (
          <small class={secrets.count === secrets.total ? 'complete' : undefined}>
            Secrets {secrets.count}/{secrets.total}
          </small>
        )}
      </span>
      <small>
        {position.save && <strong>Continue </strong>}
        {turnTexts.filter(Boolean).join(' · ')}
      </small>
    </button>
  );
}
