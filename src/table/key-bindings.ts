import type { CommandBinding } from '../../assets/theme/keys.ts';
import { isMove } from '../core/engine/moves.ts';
import { keyTables } from '../ui/key-tables.ts';
import type { PartyAction } from './rules/messages.ts';

/** The party's actions that are not the commands of held moves. */
export const ACTIONS_BY_COMMAND: Readonly<Partial<Record<string, PartyAction>>> = {
  use: 'use',
  'face-left': 'turn-left',
  'face-right': 'turn-right',
};

const ZOOM_COMMANDS = ['zoom-in', 'zoom-out'];

/** The game's movement keys with `commands`, as the player has bound them. */
function selectBindings(isByCompass: boolean, commands: readonly string[]): CommandBinding[] {
  const { walk, overhead, game, adventure } = keyTables.value;
  const moves = (isByCompass ? overhead : walk).filter(({ command }) => isMove(command));
  const others = [...overhead, ...adventure, ...game];
  const names = [...(isByCompass ? ['face-left', 'face-right'] : []), ...commands];
  return [
    ...moves,
    ...names.flatMap((name) => others.find(({ command }) => command === name) ?? []),
  ];
}

export const getGmBindings = (isByCompass: boolean): CommandBinding[] => [
  ...selectBindings(isByCompass, [
    ...['use', 'undo', 'overhead', 'level-above', 'level-below', 'help'],
    ...ZOOM_COMMANDS,
  ]),
  { command: 'cancel', label: 'Clear the selection', keys: ['Escape'] },
];

export const getPlayersBindings = (isMapShown: boolean): CommandBinding[] => [
  ...selectBindings(isMapShown, [
    'use',
    'overhead',
    'mute',
    ...(isMapShown ? ZOOM_COMMANDS : []),
  ]).map((binding) => ({ ...binding, hint: PLAYERS_HINTS[binding.command] ?? binding.hint })),
  { command: 'hud', label: 'Hide or show the HUD', keys: ['h'], hint: 'HUD' },
  { command: 'full-screen', label: 'Full screen', keys: ['f'], hint: 'Full screen' },
];

const PLAYERS_HINTS: Readonly<Record<string, string>> = { use: 'Use', overhead: 'Switch view' };
