/**
 * A command and its keys. A single character matches `KeyboardEvent.key` on any layout. A longer
 * name matches `KeyboardEvent.code`, and has lower priority than a character. Hints show the first
 * key.
 */
export interface CommandBinding {
  readonly command: string;
  readonly label: string;
  readonly keys: readonly string[];
  /** Bindings with the same `hint` are grouped under it when a game starts. */
  readonly hint?: string;
}

const QUIT = {
  command: 'quit',
  label: 'End the game and see the tally',
  keys: ['q'],
  hint: 'Quit',
} as const;
const RESUME = { command: 'close', label: 'Resume', keys: ['Escape'] } as const;
const HELP = { command: 'help', label: 'Help', keys: ['?', 'h', 'F1'] } as const;
const MUTE = { command: 'mute', label: 'Sound on or off', keys: ['v'] } as const;
const EDIT = { command: 'edit', label: 'Map editor', keys: ['k', 'F2'] } as const;

const GAMEPLAY_BINDINGS = [
  { command: 'menu', label: 'Menu', keys: ['Escape'], hint: 'Menu' },
  HELP,
  MUTE,
  EDIT,
  { command: 'reset', label: 'Start this dungeon again', keys: ['r'], hint: 'Reset' },
  { command: 'continue', label: 'Continue the latest saved game', keys: ['c'] },
  QUIT,
] as const;

export const KEY_BINDINGS = {
  walk: [
    {
      command: 'forward',
      label: 'Step forward',
      keys: ['ArrowUp', 'w', '8', 'KeyW', 'Numpad8'],
      hint: 'Step',
    },
    {
      command: 'back',
      label: 'Step back',
      keys: ['ArrowDown', 's', '2', 'KeyS', 'Numpad2'],
      hint: 'Step',
    },
    { command: 'turn-left', label: 'Turn left', keys: ['ArrowLeft', '4', 'Numpad4'], hint: 'Turn' },
    {
      command: 'turn-right',
      label: 'Turn right',
      keys: ['ArrowRight', '6', 'Numpad6'],
      hint: 'Turn',
    },
    { command: 'step-left', label: 'Sidestep left', keys: ['a', 'KeyA'], hint: 'Sidestep' },
    { command: 'step-right', label: 'Sidestep right', keys: ['d', 'KeyD'], hint: 'Sidestep' },
    { command: 'overhead', label: 'Overhead view', keys: ['m'], hint: 'Map' },
    ...GAMEPLAY_BINDINGS,
  ],
  overhead: [
    {
      command: 'north',
      label: 'Go north',
      keys: ['w', 'ArrowUp', '8', 'KeyW', 'Numpad8'],
      hint: 'Move',
    },
    {
      command: 'west',
      label: 'Go west',
      keys: ['a', 'ArrowLeft', '4', 'KeyA', 'Numpad4'],
      hint: 'Move',
    },
    {
      command: 'south',
      label: 'Go south',
      keys: ['s', 'ArrowDown', '2', 'KeyS', 'Numpad2'],
      hint: 'Move',
    },
    {
      command: 'east',
      label: 'Go east',
      keys: ['d', 'ArrowRight', '6', 'KeyD', 'Numpad6'],
      hint: 'Move',
    },
    { command: 'zoom-in', label: 'Zoom in', keys: ['+', '='], hint: 'Zoom' },
    { command: 'zoom-out', label: 'Zoom out', keys: ['-'], hint: 'Zoom' },
    { command: 'overhead', label: 'First-person view', keys: ['m'], hint: 'First person' },
    ...GAMEPLAY_BINDINGS,
  ],
  tally: [RESUME, { command: 'reset', label: 'Play again', keys: ['r'] }],
  restart: [
    { command: 'restart', label: 'Start again', keys: ['y'] },
    { command: 'close', label: 'Keep playing', keys: ['n', 'Escape'] },
    QUIT,
  ],
  menu: [RESUME, HELP, MUTE, EDIT, QUIT],
  help: [{ command: 'close', label: 'Resume', keys: ['Escape', '?', 'h', 'F1'] }, QUIT],
  settings: [RESUME, QUIT],
  create: [RESUME, QUIT],
  editor: [RESUME, QUIT],
  legend: [RESUME, QUIT],
  import: [RESUME, QUIT],
  print: [RESUME],
  layout: [RESUME],
  /** Commands that a game may add to `walk` and `overhead`. The settings list all of them. */
  game: [
    { command: 'use', label: 'Use what is here, or attack', keys: ['e'] },
    { command: 'flare', label: 'Light a flare', keys: ['f'] },
    { command: 'lamp', label: 'Shine the lamp', keys: ['l'] },
    { command: 'teleport', label: 'Teleport', keys: ['t'] },
    { command: 'level-above', label: 'Map of the level above', keys: ['PageUp', '['] },
    { command: 'level-below', label: 'Map of the level below', keys: ['PageDown', ']'] },
  ],
  /** Commands that an adventure adds to `walk` and `overhead`, with `use` from `game`. */
  adventure: [
    { command: 'wait', label: 'Wait a turn', keys: ['Space', '.', '5', 'Numpad5'] },
    // By code, because the character Z steps forward on AZERTY.
    { command: 'undo', label: 'Undo', keys: ['KeyZ', 'u', 'Backspace'] },
    { command: 'hint', label: 'Hint, or rewind', keys: ['i'] },
    { command: 'journal', label: 'Journal', keys: ['j'] },
    { command: 'throw-stone', label: 'Throw a stone', keys: ['t'] },
    { command: 'drop-stone', label: 'Drop a stone', keys: ['g'] },
    { command: 'drink-potion', label: 'Drink a potion', keys: ['p'] },
    { command: 'throw-flask', label: 'Throw a fire flask', keys: ['f'] },
    { command: 'cast-web', label: 'Cast a web', keys: ['b'] },
    { command: 'use-hook', label: 'Use the hook', keys: ['y'] },
    { command: 'use-runestaff', label: 'Use the Runestaff', keys: ['n'] },
    { command: 'select-slot', label: 'Select the next belt slot', keys: ['['] },
    { command: 'use-slot', label: 'Use the selected belt slot', keys: [']'] },
    { command: 'face-left', label: 'Turn left on the map', keys: ['7', '<', 'Numpad7'] },
    { command: 'face-right', label: 'Turn right on the map', keys: ['9', '>', 'Numpad9'] },
    { command: 'lock-facing', label: 'Step without turning on the map', keys: ['l'] },
  ],
  /** Added to `walk` and `overhead` while another game is offered. */
  offer: [{ command: 'accept-offer', label: 'Play the game that is offered', keys: ['Enter'] }],
  /** Replaces the moves of `walk` and `overhead` while a recording plays. */
  playback: [
    { command: 'pause', label: 'Pause or play', keys: ['p', 'Space'] },
    { command: 'next-move', label: 'Play one move', keys: ['ArrowRight'] },
    { command: 'previous-move', label: 'Go back one move', keys: ['ArrowLeft'] },
    { command: 'seek-start', label: 'Go to the start', keys: ['Home'] },
    { command: 'seek-end', label: 'Go to the end', keys: ['End'] },
    { command: 'share-run', label: 'Copy a link to the run', keys: ['s'] },
    { command: 'faster', label: 'Faster', keys: ['ArrowUp'] },
    { command: 'slower', label: 'Slower', keys: ['ArrowDown'] },
    { command: 'take-over', label: 'Play on from here', keys: ['t'] },
    { command: 'play-afresh', label: 'Play from the start', keys: ['b'] },
  ],
  /** For a prompt's panel, which also binds the letter of each of its choices. */
  panel: [
    { command: 'confirm', label: 'Confirm', keys: ['Enter'] },
    { command: 'cancel', label: 'Cancel', keys: ['Escape'] },
    { command: 'fewer', label: 'Fewer', keys: ['ArrowLeft', 'ArrowDown', '-'] },
    { command: 'more', label: 'More', keys: ['ArrowRight', 'ArrowUp', '+'] },
    { command: 'erase', label: 'Erase', keys: ['Backspace', 'Delete'] },
    { command: 'previous', label: 'Back', keys: ['b'] },
    { command: 'another', label: 'A new castle', keys: ['n'] },
  ],
} as const satisfies Record<string, readonly CommandBinding[]>;

/** Selectable presets, as overrides of KEY_BINDINGS. */
export const KEY_PRESETS = {
  classic: {},
  // Bound by physical code, so that the six keys are adjacent on any layout.
  'Q and E turn': {
    forward: ['KeyW', 'ArrowUp', '8', 'Numpad8'],
    'step-left': ['KeyA'],
    'turn-left': ['KeyQ', 'ArrowLeft', '4', 'Numpad4'],
    'turn-right': ['KeyE', 'ArrowRight', '6', 'Numpad6'],
    use: ['Space'],
    quit: ['x'],
    reset: ['Backspace'],
  },
};

/**
 * Buttons of the standard gamepad mapping. Each runs the first of its `commands` that is active.
 */
export const GAMEPAD_BINDINGS = [
  { button: 12, name: 'Up', label: 'Step forward', commands: ['forward', 'north'] },
  { button: 13, name: 'Down', label: 'Step back', commands: ['back', 'south'] },
  { button: 14, name: 'Left', label: 'Turn left', commands: ['turn-left', 'west'] },
  { button: 15, name: 'Right', label: 'Turn right', commands: ['turn-right', 'east'] },
  {
    button: 4,
    name: 'LB',
    label: 'Sidestep or turn left, or zoom out',
    commands: ['step-left', 'face-left', 'zoom-out', 'level-above', 'slower'],
  },
  {
    button: 5,
    name: 'RB',
    label: 'Sidestep or turn right, or zoom in',
    commands: ['step-right', 'face-right', 'zoom-in', 'level-below', 'faster'],
  },
  { button: 0, name: 'A', label: 'Choose, use or attack', commands: ['use', 'accept-offer'] },
  {
    button: 1,
    name: 'B',
    label: 'Go back, or undo',
    commands: ['close', 'cancel', 'answer:cancel', 'previous', 'undo'],
  },
  {
    button: 2,
    name: 'X',
    label: 'Wait, light a flare, or erase a digit',
    commands: ['wait', 'flare', 'erase', 'pause'],
  },
  { button: 3, name: 'Y', label: 'Switch view', commands: ['overhead'] },
  {
    button: 6,
    name: 'LT',
    label: 'Select a belt slot, or shine the lamp',
    commands: ['select-slot', 'lamp'],
  },
  {
    button: 7,
    name: 'RT',
    label: 'Use the belt slot, or teleport',
    commands: ['use-slot', 'teleport'],
  },
  { button: 8, name: 'Back', label: 'Hint, or rewind', commands: ['hint'] },
  { button: 9, name: 'Start', label: 'Menu', commands: ['menu', 'close'] },
  { button: 10, name: 'LS', label: 'Step without turning on the map', commands: ['lock-facing'] },
  { button: 11, name: 'RS', label: 'Journal', commands: ['journal'] },
];
