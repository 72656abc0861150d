import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { IconButton } from '../../../ui/components/icon-button.tsx';
import { CommandKeycap } from '../../../ui/components/keycap.tsx';
import { keyTables } from '../../../ui/key-tables.ts';

/** It is mounted only while the player is stuck, so a dismissal lasts until the next reset. */
export function StuckNotice({ onReset }: { onReset(): void }): VNode | null {
  const isDismissed = useSignal(false);
  const onDismiss = (): void => {
    isDismissed.value = true;
  };
  if (isDismissed.value) return null;
  return (
    <div id="stuck" class="panel" role="alert">
      <p>No key is left within reach, and gems still lie behind locked doors.</p>
      <div class="buttons">
        <button type="button" onClick={onReset}>
          <CommandKeycap table={keyTables.value.walk} command="reset" /> Try again
        </button>
        <IconButton icon="close" label="Dismiss" onClick={onDismiss} />
      </div>
    </div>
  );
}
