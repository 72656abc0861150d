// The adventure's key bindings, and the action of each of its commands.

import type { CommandBinding } from '../../../assets/theme/keys.ts';
import { isMove } from '../../core/engine/moves.ts';
import { keyTables } from '../../ui/key-tables.ts';
import { ADVENTURE_ACTIONS, type AdventureAction } from './rules/adventure-rules.ts';
import type { AdventureUiState } from './ui/adventure-ui-state.ts';
import { listBeltSlots } from './ui/belt-slots.ts';

/** A number is a rewind by that many moves. */
export type CommandAction = AdventureAction | number;

/** The first-person view needs none of these: its own moves turn, and step without turning. */
const OVERHEAD_COMMANDS = ['face-left', 'face-right', 'lock-facing'];

export function getAdventureBindings(
  { isJournalOpen, isSummaryOpen }: AdventureUiState,
  defaultBindings: readonly CommandBinding[],
): CommandBinding[] {
  const { adventure, panel } = keyTables.value;
  const isOverhead = defaultBindings.some(({ command }) => command === 'north');
  const bindings = [
    ...defaultBindings,
    ...adventure.filter(({ command }) => isOverhead || !OVERHEAD_COMMANDS.includes(command)),
  ];
  const selectBindings = (table: readonly CommandBinding[], ...commands: string[]) =>
    table.filter(({ command }) => commands.includes(command));
  if (isJournalOpen.value)
    return [...selectBindings(panel, 'cancel'), ...selectBindings(bindings, 'journal', 'quit')];
  if (!isSummaryOpen.value) return bindings;
  return [
    ...selectBindings(panel, 'confirm'),
    ...defaultBindings.filter(({ command }) => !isMove(command)),
    ...selectBindings(adventure, 'undo'),
  ];
}

/** Updates `uiState`, and returns the resulting action, if any. */
export function handleAdventureCommand(
  uiState: AdventureUiState,
  command: string,
): CommandAction | undefined {
  const { isJournalOpen, selectedSlot, hints, rulesView } = uiState;
  const slots = listBeltSlots(rulesView.value);
  const selectedIndex = selectedSlot.value ? slots.indexOf(selectedSlot.value) : -1;
  switch (command) {
    case 'journal':
    case 'cancel':
      isJournalOpen.value = !isJournalOpen.value;
      return undefined;
    case 'confirm':
      uiState.chapterFlow?.advance();
      return undefined;
    case 'face-left':
      return 'turn-left';
    case 'face-right':
      return 'turn-right';
    case 'hint':
      return hints.advanceHint();
    case 'select-slot':
      selectedSlot.value = slots[(selectedIndex + 1) % slots.length];
      return undefined;
    case 'use-slot':
      // The first press only selects, so that the player sees what the second will spend.
      if (selectedIndex < 0) selectedSlot.value = slots[0];
      return slots[selectedIndex];
    default:
      return ADVENTURE_ACTIONS.find((action) => action === command);
  }
}
