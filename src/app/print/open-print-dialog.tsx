import { render } from 'preact';
import type { WorldDefinition } from '../../core/world/world-definition.ts';
import { type PrintableMap, toPrintableMap } from '../../formats/writers/svg/printable-map.ts';
import { createDialogRoot, removeDialogRoot } from '../../ui/components/dialog-root.ts';
import type { CopyOptions } from './draw-copy.ts';
import { PrintDialog } from './print-dialog.tsx';
import { PrintForm } from './print-form.ts';

export interface PrintDialogOptions extends Partial<CopyOptions> {
  /** Closes the dialog. */
  readonly signal?: AbortSignal;
}

let closed: Promise<void> | undefined;

/**
 * Shows the dialog in a root of its own, so that it opens over any screen, and resolves when it
 * closes. `title` is for a world, which has none. While it is open, a call only waits for it.
 */
export function openPrintDialog(
  source: PrintableMap | WorldDefinition,
  title = 'Map',
  { signal, ...options }: PrintDialogOptions = {},
): Promise<void> {
  closed ??= new Promise((resolve) => {
    const map = source.kind === 'adventure' ? source : toPrintableMap(source, title);
    const form = new PrintForm(map, options);
    const root = createDialogRoot();
    // Otherwise the screen behind the dialog would run its shortcuts.
    root.addEventListener('keydown', (event) => event.stopPropagation());
    const onClose = (): void => {
      signal?.removeEventListener('abort', onClose);
      form.cancelDraw();
      removeDialogRoot(root);
      closed = undefined;
      resolve();
    };
    signal?.addEventListener('abort', onClose);
    render(<PrintDialog form={form} onClose={onClose} />, root);
  });
  return closed;
}
