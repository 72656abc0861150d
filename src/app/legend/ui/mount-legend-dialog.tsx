import { render } from 'preact';
import { loadInBackground } from '../../../platform/retry.ts';
import { createDialogRoot, removeDialogRoot } from '../../../ui/components/dialog-root.ts';
import { glyphs, loadIcons } from '../../../ui/components/icon.tsx';
import { loadFonts } from '../../../ui/fonts.ts';
import { LegendForm } from '../legend-form.ts';
import type { LegendAnswer, LegendRequest } from '../legend-request.ts';
import { LegendDialog } from './legend-dialog.tsx';

/** Has its own root, because it also opens over the editor and over a startup failure. */
export function mountLegendDialog(
  request: LegendRequest,
  signal: AbortSignal,
): Promise<LegendAnswer | undefined> {
  // After a startup failure, nothing else has loaded them.
  if (Object.keys(glyphs.value).length === 0)
    loadInBackground('fonts', () => Promise.all([loadIcons(), loadFonts()]));
  const root = createDialogRoot();
  const abortController = new AbortController();
  const form = new LegendForm(request.file, abortController.signal);
  form.loadOptions();
  return new Promise((resolve) => {
    const onClose = (answer?: LegendAnswer): void => {
      abortController.abort();
      removeDialogRoot(root);
      resolve(answer);
    };
    signal.addEventListener('abort', () => onClose(), { signal: abortController.signal });
    render(<LegendDialog request={request} form={form} onClose={onClose} />, root);
  });
}
