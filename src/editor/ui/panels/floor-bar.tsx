import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { getDefaultFloorName } from '../../../formats/adventure/file-fields.ts';
import { getFloorName } from '../../document/draft.ts';
import type { Editor } from '../../editor.ts';
import { addFloor } from '../../edits/floors.ts';
import { copiedRegion } from '../../tools/clipboard.ts';
import { EditorButton } from './editor-button.tsx';
import { EditorIcon } from './editor-icon.tsx';
import { getHint } from './get-hint.ts';

interface FloorBarProps {
  readonly editor: Editor;
}

/** Above the board: the floors' tabs, the selection's buttons, and what the next press will do. */
export function FloorBar({ editor }: FloorBarProps): VNode {
  const context = editor.context.value;
  const hint = useComputed(() => getHint(context));
  const feedback = context.doc.feedback.value;
  return (
    <div class="floor-bar">
      <FloorTabs editor={editor} />
      <SelectionButtons editor={editor} />
      <p id="editor-hint" role="status" class={feedback ? 'warning' : undefined}>
        {feedback ?? hint.value}
      </p>
    </div>
  );
}

function FloorTabs({ editor }: FloorBarProps): VNode {
  const { doc, tools } = editor.context.value;
  const [draft, activeDepth] = [doc.committedDraft.value, doc.depth.value];
  const names =
    draft.kind === 'adventure' ? draft.levels.map(getFloorName) : [getDefaultFloorName(0)];
  const tabsRef = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    tabsRef.current?.children[activeDepth]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [activeDepth]);
  const showFloor = (depth: number): void => {
    tools.cancelStroke();
    doc.feedback.value = undefined;
    doc.showFloor(depth);
  };
  const onAdd = (): void => {
    showFloor(names.length - 1);
    doc.commitEdit((history) => {
      history.setDepth(addFloor(history));
      doc.feedback.value = 'This is the new floor. Place stairs to join it to the one above.';
    });
  };
  return (
    <>
      <fieldset class="floor-tabs" aria-label="Floors" ref={tabsRef}>
        {names.map((name, depth) => (
          <button
            key={depth}
            type="button"
            data-depth={depth}
            aria-pressed={depth === activeDepth}
            onClick={() => showFloor(depth)}
          >
            {name === getDefaultFloorName(depth) ? name : `${depth + 1}. ${name}`}
          </button>
        ))}
      </fieldset>
      <button type="button" id="add-floor" aria-label="Add floor" onClick={onAdd}>
        <EditorIcon name="more" /> <span>Add floor</span>
      </button>
    </>
  );
}

function SelectionButtons({ editor }: FloorBarProps): VNode {
  const { selection } = editor.context.value.tools;
  const hasSelection = useComputed(() => selection.rect.value !== undefined).value;
  return (
    <fieldset class="selection-buttons" aria-label="Selection">
      {(['copy', 'cut', 'paste', 'delete'] as const).map((command) => (
        <EditorButton
          key={command}
          editor={editor}
          command={command}
          isDisabled={command === 'paste' ? !copiedRegion.value : !hasSelection}
        >
          <EditorIcon name={command} />
        </EditorButton>
      ))}
    </fieldset>
  );
}
