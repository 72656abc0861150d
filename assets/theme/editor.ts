// The editor's part of the theme is a separate module, so that it loads with the editor's chunk.

import type { CommandBinding } from './keys.ts';

export const EDITOR_KEYS = {
  brushes: [
    { command: 'wall', label: 'Wall', keys: ['w'] },
    { command: 'floor', label: 'Floor', keys: ['f'] },
    { command: 'treasure', label: 'Treasure', keys: ['t', '$'] },
    { command: 'goal', label: 'Goal', keys: ['e'] },
    { command: 'door', label: 'Locked door', keys: ['d'] },
    { command: 'doorway', label: 'Open door', keys: ['o'] },
    { command: 'secret', label: 'Secret passage', keys: ['s'] },
    { command: 'start', label: 'Start', keys: ['a', '@'] },
    { command: 'erase', label: 'Eraser', keys: ['u'] },
  ],
  tools: [
    { command: 'pencil', label: 'Pencil', keys: ['p'] },
    { command: 'line', label: 'Line', keys: ['l'] },
    { command: 'rectangle', label: 'Rectangle', keys: ['r'] },
    { command: 'fill', label: 'Fill', keys: ['b'] },
    { command: 'select', label: 'Select', keys: ['v'] },
    { command: 'wire', label: 'Wire', keys: ['c'] },
    { command: 'pan', label: 'Move the view', keys: ['m'] },
  ],
  grid: [
    { command: 'north', label: 'Square above', keys: ['ArrowUp'] },
    { command: 'south', label: 'Square below', keys: ['ArrowDown'] },
    { command: 'west', label: 'Square to the left', keys: ['ArrowLeft'] },
    { command: 'east', label: 'Square to the right', keys: ['ArrowRight'] },
    { command: 'paint', label: 'Paint, or begin and end a shape', keys: ['Space', 'Enter'] },
    { command: 'zoom-in', label: 'Zoom in', keys: ['+', '='] },
    { command: 'zoom-out', label: 'Zoom out', keys: ['-'] },
    { command: 'floor-above', label: 'Floor above', keys: ['PageUp', '['] },
    { command: 'floor-below', label: 'Floor below', keys: ['PageDown', ']'] },
    { command: 'palette', label: 'All brushes', keys: ['i'] },
  ],
  selection: [
    { command: 'select-all', label: 'Select all', keys: ['Ctrl+A'] },
    { command: 'copy', label: 'Copy', keys: ['Ctrl+C'] },
    { command: 'cut', label: 'Cut', keys: ['Ctrl+X'] },
    { command: 'paste', label: 'Paste', keys: ['Ctrl+V'] },
    { command: 'delete', label: 'Delete', keys: ['Delete', 'Backspace'] },
  ],
  solver: [
    { command: 'route', label: 'Show the solver’s route', keys: ['1'] },
    { command: 'watch', label: 'Watch the solver’s route in 3D', keys: ['2'] },
    { command: 'preview', label: '3D preview', keys: ['3'] },
    { command: 'preview-left', label: 'Turn the preview left', keys: [',', '<'] },
    { command: 'preview-right', label: 'Turn the preview right', keys: ['.', '>'] },
  ],
  draft: [
    { command: 'undo', label: 'Undo', keys: ['z', 'Ctrl+Z'] },
    { command: 'redo', label: 'Redo', keys: ['y', 'Ctrl+Y', 'Ctrl+Shift+Z'] },
    { command: 'walk', label: 'Walk from the chosen square', keys: ['k', 'F2'] },
    { command: 'play', label: 'Play from the start', keys: ['g'] },
    { command: 'link', label: 'Copy link', keys: ['j'] },
    { command: 'export', label: 'Export', keys: ['x'] },
    { command: 'drafts', label: 'Drafts', keys: ['n'] },
    { command: 'help', label: 'Help', keys: ['?', 'h', 'F1'] },
    { command: 'close', label: 'Back to the game', keys: ['Escape'] },
  ],
} as const satisfies Record<string, readonly CommandBinding[]>;

export type EditorCommand = (typeof EDITOR_KEYS)[keyof typeof EDITOR_KEYS][number]['command'];

/**
 * The brushes that only an adventure has, each with its label and what it does. An entity kind that
 * is not listed goes at the end of the last group.
 */
export const ADVENTURE_BRUSH_GROUPS = {
  Contents: {
    monster: ['Monster', 'Choose its species in the side panel.'],
    note: ['Note', 'On a floor it describes the room, and on a wall it is an inscription.'],
    item: ['Item', 'A key, a potion or a tool. Choose which in the side panel.'],
    chest: ['Chest', 'Choose what it holds in the side panel.'],
  },
  Mechanisms: {
    lever: ['Lever', 'It goes on a wall. Then drag from it to the gate that it opens.'],
    gate: ['Gate', 'It blocks a passage. To open it, drag from a lever, button or plate to it.'],
    button: [
      'Button',
      'It goes on a wall, and signals for a few turns. Then drag from it to a gate.',
    ],
    plate: ['Plate', 'It signals under any weight. Then drag from it to a gate.'],
    block: ['Block', 'The player can push it.'],
    brazier: ['Brazier', 'It signals while it is lit.'],
    teleporter: ['Teleporter', 'Then choose the square that it leads to.'],
    'cracked-wall': ['Cracked wall', 'A fire flask, an ogre or a minotaur breaks it.'],
  },
  Hazards: {
    spikes: ['Spikes', 'They strike in a rhythm, or while signalled.'],
    launcher: ['Launcher', 'It goes on a wall, and shoots away from it.'],
    pit: ['Pit', 'It kills, or drops to the floor below.'],
    trapdoor: ['Trapdoor', 'It opens while signalled.'],
    lava: ['Lava', 'It destroys what enters it.'],
    chasm: ['Chasm', 'It destroys what enters it.'],
  },
  Scenery: {
    water: ['Water', 'It is shallow, and changes no rule.'],
    scenery: ['Set piece', 'A statue, an altar or another piece. Choose which in the side panel.'],
    archway: ['Archway', 'An open doorway. It changes no rule.'],
    steps: ['Steps', 'They are drawn on the map, and change no rule.'],
    room: ['Room', 'Drag over a room to give it a number, a name and text.'],
  },
} as const;

export const STAIRS_BRUSH = [
  'Stairs',
  'Their other end is made for you, on the next floor.',
] as const;

/** The inspector's label for a field. Any other field is labeled with its name. */
export const FIELD_LABELS: Readonly<Record<string, string>> = {
  gm: 'Game master’s notes',
  key: 'Lock',
  on: 'Starts on',
  lit: 'Starts lit',
  awake: 'Starts awake',
  side: 'Wall',
  targets: 'Wired to',
  to: 'Leads to',
  leads: 'Off the map',
  health: 'Hero’s health',
  items: 'Hero’s items',
};

/** SVG path data for stroked icons in a 24 by 24 viewBox. */
export const EDITOR_ICON_PATHS = {
  pencil: 'M4 20l1.2-5L16 4.2 19.8 8 9 18.8zM13.5 6.7l3.8 3.8',
  line: 'M7 17L17 7M3 17h4v4H3zM17 3h4v4h-4z',
  rectangle: 'M4 6h16v12H4zM4 14l8-8M8 18L20 6M16 18l4-4',
  fill: 'M7 2l10 10-7 7-7-7 7-7M3 12h14M20 15l1.5 3.5a1.7 1.7 0 1 1-3 0z',
  pan: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  select: 'M5 3l14 8-6 2-3 7z',
  wire: 'M3 16h5v5H3zM8 16L20 4M13 4h7v7',
  erase: 'M9 20l-6-6L14 3l7 7-10 10zM8 9l7 7M9 20h12',
  palette: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v6M14 17h6',
  room: 'M3 3h18v18H3zM10 9l2-1.5V17',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  cut: 'M7 3l9 13M17 3L8 16M4 18a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M15 18a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
  paste: 'M8 5H5v16h14V5h-3M9 3h6v4H9z',
  print: 'M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z',
  table: 'M3 5h18v11H3zM8 20h8M12 16v4',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  play: 'M7 4l13 8-13 8z',
  route: 'M4 20v-6h8V7h8M17 4l3 3-3 3',
  watch: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM10 9l5 3-5 3z',
  export: 'M12 3v12M7 10l5 5 5-5M4 16v4h16v-4',
  text: 'M4 6h16M4 12h16M4 18h10',
  more: 'M12 5v14M5 12h14',
  fewer: 'M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  help: 'M8 8a4 4 0 1 1 6 3.5c-1.4.8-2 1.5-2 3.5M12 19.5v.1',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
};

/** Colors of the area outside the map and of a square with a validation problem. */
export const EDITOR_COLORS = { background: '#0b0a0b', problem: '#ff4d3a' };
