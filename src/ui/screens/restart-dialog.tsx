import type { VNode } from 'preact';
import { CommandButton, Dialog } from '../components/dialog.tsx';
import type { HudModel } from '../hud-model.ts';
import { keyTables } from '../key-tables.ts';

export function RestartDialog({ model }: { readonly model: HudModel }): VNode {
  const buttonProps = { table: keyTables.value.restart, onCommand: model.runCommand };
  return (
    <Dialog id="restart" title="Start again?" onClose={() => model.runCommand('close')}>
      <p>Everything goes back to how it began. The game so far stays under Saved games.</p>
      <div class="buttons">
        <CommandButton command="close" {...buttonProps}>
          Keep playing
        </CommandButton>
        <CommandButton command="restart" {...buttonProps}>
          Start again
        </CommandButton>
      </div>
    </Dialog>
  );
}
