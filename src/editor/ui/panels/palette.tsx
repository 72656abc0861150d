import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { EDITOR_KEYS } from '../../../../assets/theme/editor.ts';
import type { Editor } from '../../editor.ts';
import { BRUSH_GROUPS, getBrushInfo, isBasicBrush } from '../../tools/brushes.ts';
import { isPaintTool } from '../../tools/tool-controller.ts';
import { EditorButton } from './editor-button.tsx';
import { EditorIcon } from './editor-icon.tsx';
import { Swatch } from './swatch.tsx';

/** Labels that fit under a tool's icon. */
const SHORT_LABELS: Readonly<Record<string, string>> = { rectangle: 'Box', pan: 'Pan' };

export function Palette({ editor }: { readonly editor: Editor }): VNode {
  const { brush, tool } = editor.context.value.tools;
  return (
    <div class="palette">
      <fieldset class="tools" aria-label="Tool">
        {EDITOR_KEYS.tools.map(({ command, label }) => (
          <EditorButton
            key={command}
            editor={editor}
            command={command}
            isPressed={tool.value === command}
          >
            <EditorIcon name={command} /> <span>{SHORT_LABELS[command] ?? label}</span>
          </EditorButton>
        ))}
      </fieldset>
      <div class="brushes">
        <BrushGroups editor={editor} />
        <EditorButton
          editor={editor}
          command="palette"
          isPressed={isPaintTool(tool.value) && !isBasicBrush(brush.value)}
        >
          <EditorIcon name="palette" /> <span>More…</span>
        </EditorButton>
      </div>
    </div>
  );
}

/** Every brush. Choosing one closes any dialog. */
export function BrushGroups({ editor }: { readonly editor: Editor }): VNode {
  const { doc, tools } = editor.context.value;
  const draftKind = useComputed(() => doc.committedDraft.value.kind).value;
  const activeBrush = isPaintTool(tools.tool.value) && tools.brush.value;
  return (
    <>
      {BRUSH_GROUPS.map(({ name, brushes }) => (
        <fieldset key={name} aria-label={name}>
          <h2>{name}</h2>
          {brushes.map(({ brush }) => {
            const { label, key, hint } = getBrushInfo(brush, draftKind);
            const onClick = (): void => {
              tools.selectBrush(brush);
              editor.dialog.value = undefined;
            };
            return (
              <button
                key={brush}
                type="button"
                data-command={brush}
                data-basic={isBasicBrush(brush)}
                title={key ? `${label} (${key.toUpperCase()})` : hint}
                aria-label={label}
                aria-pressed={brush === activeBrush}
                onClick={onClick}
              >
                <Swatch brush={brush} draftKind={draftKind} /> <span>{label}</span>
              </button>
            );
          })}
        </fieldset>
      ))}
    </>
  );
}
