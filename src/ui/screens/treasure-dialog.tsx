import type { VNode } from 'preact';
import { CommandButton, Dialog } from '../components/dialog.tsx';
import { Icon } from '../components/icon.tsx';
import type { HudModel } from '../hud-model.ts';
import { keyTables } from '../key-tables.ts';
import { BestResultsTable } from './saves/best-results-table.tsx';

export function TreasureDialog({ model }: { readonly model: HudModel }): VNode {
  const { saves } = model;
  const buttonProps = { table: keyTables.value.tally, onCommand: model.runCommand };
  return (
    <Dialog id="tally" title="Your haul" onClose={() => model.runCommand('close')}>
      <Icon icon="treasure" />
      <TreasureCountLines {...model.treasureCounts.value} />
      <BestResultsTable saves={saves} />
      <div class="buttons">
        <CommandButton command="close" {...buttonProps}>
          Resume
        </CommandButton>
        <CommandButton command="reset" {...buttonProps}>
          Play again
        </CommandButton>
      </div>
    </Dialog>
  );
}

export function TreasureCountLines({
  sinceStart,
  sinceReset,
}: HudModel['treasureCounts']['value']): VNode {
  return (
    <div class="treasure-counts">
      <p>
        Treasures collected since start: <b id="since-start">{sinceStart}</b>
      </p>
      <p>
        Treasures collected since last reset: <b id="since-reset">{sinceReset}</b>
      </p>
    </div>
  );
}
