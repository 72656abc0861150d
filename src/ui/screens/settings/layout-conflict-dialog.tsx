import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { theme } from '../../../../assets/theme.ts';
import {
  type LayoutConflict,
  resolveAsCommand,
  resolveAsMove,
} from '../../../input/layout-conflicts.ts';
import type { Rebindings } from '../../../input/rebindings.ts';
import { Dialog } from '../../components/dialog.tsx';
import type { HudModel } from '../../hud-model.ts';
import { applyRebindings, getKeyLabel, keyTables } from '../../key-tables.ts';

/** The conflict that the `layout` dialog asks about. */
export const layoutConflict = signal<LayoutConflict>();

/** Asks which of its two meanings a key has. The answer is stored as a rebinding. */
export function LayoutConflictDialog({ model }: { readonly model: HudModel }): VNode | null {
  const conflict = layoutConflict.value;
  if (!conflict) return null;
  const { walk, overhead, game } = keyTables.value;
  const bindings = [...walk, ...overhead, ...game];
  const getLabel = (command: string): string | undefined =>
    bindings.find((binding) => binding.command === command)?.label;
  // This preset has already moved quit and reset off the movement keys.
  const preset: Rebindings = theme.keyPresets['Q and E turn'];
  const moveRebindings = resolveAsMove(bindings, conflict, preset[conflict.command] ?? []);
  const [newKey] = moveRebindings[conflict.command] ?? [];

  const onClose = (): void => model.runCommand('close');
  const onMove = (): void => {
    applyRebindings(moveRebindings);
    onClose();
  };
  const onCommand = (): void => {
    applyRebindings(resolveAsCommand(bindings, conflict));
    onClose();
    model.runCommand(conflict.command);
  };
  const keycap = getKeyLabel(conflict.character);
  return (
    <Dialog id="layout" title={`What should ${keycap} do?`} onClose={onClose}>
      <p>
        On this keyboard, {keycap} lies among the movement keys. If it moves you, “
        {getLabel(conflict.command)}” is {newKey ? `on ${getKeyLabel(newKey)}` : 'in the menu'}. You
        can change this in Settings.
      </p>
      <div class="buttons">
        <button type="button" onClick={onMove}>
          {getLabel(conflict.move)}
        </button>
        <button type="button" onClick={onCommand}>
          {getLabel(conflict.command)}
        </button>
      </div>
    </Dialog>
  );
}
