import type { ComponentChildren, VNode } from 'preact';
import type { EditorCommand } from '../../../../assets/theme/editor.ts';
import { getKeyLabel } from '../../../ui/key-tables.ts';
import { EDITOR_KEY_TABLE, runEditorCommand } from '../../commands.ts';
import type { Editor } from '../../editor.ts';

interface EditorButtonProps {
  readonly editor: Editor;
  readonly command: EditorCommand;
  readonly children: ComponentChildren;
  readonly isPressed?: boolean;
  readonly isDisabled?: boolean;
}

/** A button that runs `command`, labeled from its key binding. */
export function EditorButton({
  editor,
  command,
  children,
  isPressed,
  isDisabled,
}: EditorButtonProps): VNode {
  const binding = EDITOR_KEY_TABLE.find((candidate) => candidate.command === command);
  return (
    <button
      type="button"
      data-command={command}
      title={binding && `${binding.label} (${getKeyLabel(binding.keys[0])})`}
      aria-label={binding?.label}
      aria-pressed={isPressed}
      aria-disabled={isDisabled}
      onClick={() => runEditorCommand(editor, command)}
    >
      {children}
    </button>
  );
}
