import type { VNode } from 'preact';
import { BindingTable } from '../../../ui/components/binding-table.tsx';
import type { TouchHelpEntry } from '../../../ui/hud-model.ts';
import { keyTables } from '../../../ui/key-tables.ts';
import type { AdventureView } from '../rules/adventure-state.ts';
import { describeObjective } from '../text/narration.ts';

export const TOUCH_HELP: readonly TouchHelpEntry[] = [
  ['Tap a square', 'Walk there, in the overhead view. Tap the next square to attack or push.'],
  ['Tap your hero', 'Work a lever or a button on that square, or else wait.'],
  ['Hold Undo', 'Go back several moves.'],
];

export function AdventureGuide({ view }: { readonly view: AdventureView }): VNode {
  return (
    <>
      <p>
        {describeObjective(view)}. The world moves only when you do, and nothing in it is random.
        Turning is free. Walk into a monster to attack it, a door to open it or a block to push it.
        Red marks show what will be hit, and any move can be undone.
      </p>
      <BindingTable title="In an adventure" table={keyTables.value.adventure} />
    </>
  );
}
