import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { SourceLocation } from '../../../core/world/map-error.ts';
import {
  canShowText,
  checkTypedText,
  type DraftText,
  formatDraftText,
  MAX_TEXT_ENTITY_COUNT,
  MAX_TEXT_SIDE,
} from '../../document/draft-text.ts';
import type { EditorDocument } from '../../document/editor-document.ts';

/**
 * Up to this size the text updates during a stroke. Above it, the text updates after each stroke.
 */
const MAX_LIVE_SQUARE_COUNT = 48 * 48;

const LEGENDS: Readonly<Record<DraftText['form'], string>> = {
  adventure: 'The adventure’s file. Type here, and the grid follows.',
  maze: 'A maze: * wall, $ treasure. It starts at the lower right. Type S for a start, G for a goal.',
  'marked-maze': 'A maze: * wall, . floor, S start, G goal, $ treasure.',
  keys: 'A key dungeon: size, keys and gems, start, then W wall, D and O doors, S secret.',
  mixed:
    'A key dungeon with $ for treasure and G for a goal. Only the editor reads this mix: use Export for a file.',
};

export function TextPane({ doc }: { readonly doc: EditorDocument }): VNode {
  const draft = useComputed(() => {
    const committedDraft = doc.committedDraft.value;
    return committedDraft.kind !== 'adventure' &&
      committedDraft.grid.cells.length <= MAX_LIVE_SQUARE_COUNT
      ? doc.draft.value
      : committedDraft;
  }).value;
  const textareaRef = useRef<HTMLTextAreaElement>(null);
  const formatted = useMemo(
    () => (canShowText(draft) ? formatDraftText(draft) : undefined),
    [draft],
  );
  const typedText = draft.unparsedText ?? doc.typedText.value;
  const parseResult = useMemo(
    () => (typedText === undefined ? undefined : checkTypedText(draft, typedText)),
    [typedText, draft.kind],
  );
  if (!formatted) {
    return (
      <p class="muted text-unavailable">
        The text is shown for maps of up to {MAX_TEXT_SIDE}×{MAX_TEXT_SIDE} squares and{' '}
        {MAX_TEXT_ENTITY_COUNT} entities. Export writes it at any size.
      </p>
    );
  }
  const error = parseResult?.error;
  const notes = parseResult?.notes.join(' ');
  return (
    <>
      <textarea
        id="draft-text"
        ref={textareaRef}
        aria-label="The map’s text"
        aria-describedby="text-note"
        aria-invalid={error !== undefined}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={typedText ?? formatted.text}
        onInput={({ currentTarget, timeStamp }) => doc.editText(currentTarget.value, timeStamp)}
      />
      <div id="text-note" class={error ? 'error-text' : 'muted'}>
        <p role="status">
          {error ? error.formatMessage('Text') : notes || LEGENDS[formatted.form]}
        </p>
        {error && (
          <div class="buttons">
            <button
              type="button"
              onClick={() => selectLocation(textareaRef.current, error.location)}
            >
              Show me
            </button>
            <button type="button" onClick={() => doc.discardTypedText()}>
              Use the grid’s text
            </button>
          </div>
        )}
      </div>
    </>
  );
}

function selectLocation(
  textarea: HTMLTextAreaElement | null,
  location: SourceLocation | undefined,
): void {
  if (!textarea) return;
  const { line = 1, column = 1 } = location ?? {};
  const precedingLines = textarea.value.split('\n', line - 1);
  const offset = precedingLines.reduce((sum, { length }) => sum + length + 1, column - 1);
  // On focus, a textarea scrolls to its caret but not to a selection.
  textarea.setSelectionRange(offset, offset);
  textarea.focus();
  textarea.setSelectionRange(offset, offset + 1);
}
