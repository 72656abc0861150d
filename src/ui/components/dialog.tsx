import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CommandBinding } from '../../../assets/theme/keys.ts';
import { CommandKeycap } from './keycap.tsx';

interface DialogProps {
  readonly id: string;
  readonly title: string;
  /** The element that a screen reader reads when the dialog opens. */
  readonly descriptionId?: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

export function Dialog({ id, title, descriptionId, children, onClose }: DialogProps): VNode {
  const dialogRef = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialogRef.current?.showModal();
    // By default the browser may focus a scrollable child, or scroll the title out of view.
    dialogRef.current?.querySelector('button')?.focus({ preventScroll: true });
    dialogRef.current?.scrollTo(0, 0);
  }, []);
  return (
    <dialog
      id={id}
      ref={dialogRef}
      aria-labelledby={`${id}-title`}
      aria-describedby={descriptionId}
      onCancel={onClose}
    >
      <h1 id={`${id}-title`}>{title}</h1>
      {children}
    </dialog>
  );
}

interface CommandButtonProps {
  readonly table: readonly CommandBinding[];
  readonly command: string;
  readonly children: ComponentChildren;
  onCommand(command: string): void;
}

/** A button that runs `command` and shows its key. */
export function CommandButton({ table, command, children, onCommand }: CommandButtonProps): VNode {
  return (
    <button type="button" data-command={command} onClick={() => onCommand(command)}>
      {children} <CommandKeycap table={table} command={command} />
    </button>
  );
}
