import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { formatCount } from '../../core/text/format-count.ts';
import { listReportSections } from '../../formats/import/import-report.ts';
import type { TableSummary } from '../../storage/tables/table-repository.ts';
import { Dialog } from '../../ui/components/dialog.tsx';
import { Icon, type IconName } from '../../ui/components/icon.tsx';
import './import-dialog.css';
import type { ImportedFile } from './read-import.ts';

export type ImportChoice = 'continue' | 'table' | 'adventure' | 'edit' | 'print' | 'key-dungeon';

interface ImportDialogProps {
  readonly imported: ReadonlySignal<ImportedFile>;
  /** The latest table on a dungeon of this title. */
  readonly table: TableSummary | undefined;
  readonly errorMessage: ReadonlySignal<string>;
  onChoose(choice: ImportChoice): void;
}

const CHOICES: readonly (readonly [ImportChoice, IconName, title: string, text: string])[] = [
  [
    'adventure',
    'sword',
    'Play as an adventure',
    'Explore it alone, with its story, monsters and traps.',
  ],
  ['edit', 'edit', 'Edit', 'Add notes, monsters, mechanisms or floors.'],
  ['print', 'print', 'Print or export', 'A copy for you, and one without secrets for the players.'],
];

export function ImportDialog({
  imported,
  table,
  errorMessage,
  onChoose,
}: ImportDialogProps): VNode {
  const { definition, report, fileName, keyDungeon } = imported.value;
  const { keyCount, gemCount } = keyDungeon;
  const additions = [keyCount > 0 && formatCount(keyCount, 'key'), formatCount(gemCount, 'gem')];
  const renderChoice = ([choice, icon, title, text]: (typeof CHOICES)[number]): VNode => (
    <button
      key={choice}
      type="button"
      class="card"
      data-choice={choice}
      onClick={() => onChoose(choice)}
    >
      <Icon icon={icon} />
      <span>
        <b>{title}</b> {text}
      </span>
    </button>
  );
  return (
    <Dialog
      id="import"
      title={definition.title}
      descriptionId="import-story"
      onClose={() => onChoose('key-dungeon')}
    >
      <p id="import-story">{definition.story}</p>
      <div class="choices">
        {table &&
          renderChoice([
            'continue',
            'map',
            'Continue at the table',
            `Where you left off: ${table.location || 'the start'}.`,
          ])}
        {renderChoice([
          'table',
          'map',
          table ? 'Start a new table' : 'Run at the table',
          'You see the map and its key. A second window shows the players only what they find.',
        ])}
        {CHOICES.map(renderChoice)}
        {renderChoice([
          'key-dungeon',
          'key',
          'Play as a key dungeon',
          `Only the walls and doors, with ${additions.filter(Boolean).join(' and ')} added.`,
        ])}
      </div>
      <p role="alert">{errorMessage.value}</p>
      <div class="report">
        {listReportSections(report).map(({ heading, entries }) => (
          <section key={heading}>
            <h2>{heading}</h2>
            <ul>
              {entries.map((entry) => (
                <li key={entry}>{entry}</li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      <p class="muted">From {fileName}</p>
    </Dialog>
  );
}
