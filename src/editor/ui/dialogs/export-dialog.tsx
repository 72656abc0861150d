import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { downloadFile } from '../../../platform/download-file.ts';
import { createFileName } from '../../create-file-name.ts';
import { type Editor, getDisplayTitle } from '../../editor.ts';
import type { ExportedMap } from '../../validation/editor-jobs.ts';
import { getEditorJobs } from '../../validation/worker-client.ts';
import { EditorIcon } from '../panels/editor-icon.tsx';
import { OutputButtons } from '../panels/output-buttons.tsx';
import { EditorDialog } from './editor-dialog.tsx';

const EXPORT_FORMATS = {
  'marked-maze': { name: 'Maze with start and goal', extension: 'maze' },
  maze: { name: '* maze', extension: 'dat' },
  keys: { name: 'Key dungeon', extension: 'txt' },
  json: { name: 'Torchstep map', extension: 'json' },
  adventure: { name: 'Adventure file', extension: 'yaml' },
};

export function ExportDialog({ editor }: { readonly editor: Editor }): VNode {
  const { doc, validator } = editor.context.value;
  const draft = doc.committedDraft.value;
  const exportedMaps = useSignal<ExportedMap[] | undefined>(undefined);
  useEffect(() => {
    getEditorJobs()
      .exportDraft(draft)
      .then((results) => {
        exportedMaps.value = results;
      }, editor.createErrorHandler('The map could not be written'));
  }, [draft]);
  const title = getDisplayTitle(doc.title.value);
  const fatalProblem = validator.report.value?.problems.find(({ isFatal }) => isFatal);
  return (
    <EditorDialog editor={editor} id="export" title="Export">
      {draft.unparsedText !== null && (
        <p class="error-text">The text has an error, so this is the map as the grid shows it.</p>
      )}
      {fatalProblem && (
        <p class="error-text">
          {draft.kind === 'adventure'
            ? 'The editor will reopen it, but it cannot be played yet.'
            : 'As a key dungeon, it would be refused.'}{' '}
          {fatalProblem.message}
        </p>
      )}
      <div class="columns">
        {exportedMaps.value?.map((exported) => (
          <ExportOption key={exported.format} title={title} {...exported} />
        )) ?? <p role="status">Writing…</p>}
      </div>
      <div class="buttons">
        <OutputButtons editor={editor} />
      </div>
      <p class="muted">The draft itself stays as it is.</p>
    </EditorDialog>
  );
}

function ExportOption({
  format,
  losses,
  file,
  title,
}: ExportedMap & { readonly title: string }): VNode {
  const { name, extension } = EXPORT_FORMATS[format];
  const copyLabel = useSignal('Copy text');
  const onDownload = (): void => downloadFile(createFileName(title, extension), file);
  const onCopy = async (): Promise<void> => {
    try {
      await navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]);
      copyLabel.value = 'Copied';
    } catch {
      copyLabel.value = 'Could not copy';
    }
  };
  return (
    <section class="panel export-option" data-format={format}>
      <h2>{name}</h2>
      <ul>
        {losses.map((loss) => (
          <li key={loss} class="warning">
            {loss}
          </li>
        ))}
        {losses.length === 0 && <li>Holds everything in this map.</li>}
      </ul>
      <div class="buttons">
        <button type="button" onClick={onDownload}>
          <EditorIcon name="export" /> Download{losses.length > 0 && ' anyway'}
        </button>
        <button type="button" aria-live="polite" onClick={onCopy}>
          {copyLabel.value}
        </button>
      </div>
    </section>
  );
}
