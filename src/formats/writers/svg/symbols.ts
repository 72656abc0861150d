// The map's symbols, in the order of the legend. Each fills a square from -5 to 5, faces north, and
// inherits a white fill and a stroke of `currentColor`.

import { INK_COLOR, SECRET_COLOR } from './markup.ts';

export interface MapSymbol {
  readonly label: string;
  readonly markup: string;
  /** True if it is drawn in SECRET_COLOR. */
  readonly isSecret?: boolean;
}

const drawPath = (data: string, attributes = ''): string =>
  `<path d="${data}"${attributes && ` ${attributes}`}/>`;
const drawLine = (data: string, width = 0.5): string =>
  drawPath(data, `fill="none" stroke-width="${width}"`);
const drawSolid = (data: string, color = 'currentColor'): string =>
  drawPath(data, `fill="${color}" stroke="none"`);
const getCircle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

export const GROUND_COLORS = { water: '#dcebf4', lava: '#fbe3cf', chasm: '#e2e0db' } as const;
export const SECRET_AREA_COLOR = '#faeeea';

const JAMBS = drawSolid('M-5.2-.8h2v1.6h-2zM3.2-.8h2v1.6h-2z');
const DOOR_LEAF = 'M-3.3-1.7h6.6v3.4h-6.6z';
const drawLockedDoor = (keyhole: string): string =>
  JAMBS + drawPath(DOOR_LEAF, `fill="${SECRET_COLOR}"`) + drawSolid(keyhole, '#fff');
const drawSwatch = (fill: string): string =>
  `<rect x="-4.5" y="-4" width="9" height="8" rx="2" fill="${fill}" stroke-width=".3"/>`;
const drawGroundSwatch = (ground: keyof typeof GROUND_COLORS): string =>
  drawSwatch(GROUND_COLORS[ground]) + drawLine(GROUND_TEXTURES[ground], 0.25);
const STAR = 'M0-2.7l.65 1.85h1.95l-1.6 1.2.6 1.9L0 1.1l-1.6 1.15.6-1.9-1.6-1.2h1.95z';
const HOLE = drawPath('M-3.6-3.6h7.2v7.2h-7.2z');

/** The path that repeats in each square of a ground, relative to its center. */
export const GROUND_TEXTURES = {
  water: 'm-3.6-1.8q.9-1 1.8 0t1.8 0m0 4.2q.9-1 1.8 0t1.8 0',
  lava: 'm-3.6-1l1.1-1.7 1.1 1.7 1.1-1.7m.5 5.7l1.1-1.7 1.1 1.7 1.1-1.7',
  chasm: 'm-3-2.8v2m1.5 1.6v2m2.5-5.8v2m2 1.4v2',
} as const;

const createSymbol = (label: string, ...parts: string[]): MapSymbol => ({
  label,
  markup: parts.join(''),
});
const createSecretSymbol = (label: string, ...parts: string[]): MapSymbol => ({
  ...createSymbol(label, ...parts),
  isSecret: true,
});

export const SYMBOLS = {
  start: createSymbol('Start', drawSolid('M0-3.8l3.1 7.2L0 1.7l-3.1 1.7z')),
  goal: createSymbol(
    'Goal',
    drawLine('M-2.3 3.8v-7.6', 0.7),
    drawSolid('M-2.3-3.8l5.8 2.2-5.8 2.2z'),
  ),
  exit: createSymbol(
    'Exit',
    drawPath('M-2.9 3.5v-4a2.9 2.9 0 0 1 5.8 0v4z'),
    drawSolid('M-1.6 3.5v-3.9a1.6 1.6 0 0 1 3.2 0v3.9z'),
  ),
  archway: createSymbol('Archway', JAMBS, drawLine('M-2.4 0h1M-.5 0h1M1.4 0h1', 0.3)),
  door: createSymbol('Door', JAMBS, drawPath(DOOR_LEAF)),
  'locked-door': createSymbol('Locked door', drawLockedDoor('M-.45-1.1h.9v2.2h-.9z')),
  'round-door': createSymbol('Locked door, round key', drawLockedDoor(getCircle(0, 0, 1.05))),
  'square-door': createSymbol('Locked door, square key', drawLockedDoor('M-1-1h2v2h-2z')),
  'triangle-door': createSymbol(
    'Locked door, triangle key',
    drawLockedDoor('M0-1.2l1.3 2.2h-2.6z'),
  ),
  'secret-door': createSecretSymbol(
    'Secret door',
    drawSolid('M-5.2-.8h3v1.6h-3zM2.2-.8h3v1.6h-3z', INK_COLOR),
    drawLine('M1.7-2.3C.9-3.8-1.9-3.6-1.8-1.7S1.9-.2 1.8 1.7-.9 3.8-1.7 2.3', 0.9),
  ),
  gate: createSymbol(
    'Portcullis or bars',
    drawSolid([-3.6, -1.2, 1.2, 3.6].map((x) => getCircle(x, 0, 0.75)).join('')),
  ),
  'cracked-wall': createSymbol(
    'Cracked wall',
    drawSolid('M-5.2-1.5h10.4v3h-10.4z'),
    drawPath('M-3-2l1.2 2-.8 2M.4-2l-1 2.2 1 1.8M2.4-2l1 1.8-.8 2.2', 'fill="none" stroke="#fff"'),
  ),
  'stairs-up': createSymbol(
    'Stairs up',
    drawLine('M-5-4h10M-5-2h10M-5 0h10M-5 2h10M-5 4h10', 0.45),
    drawPath('M0-3l2.4 4.6h-4.8z'),
  ),
  'stairs-down': createSymbol(
    'Stairs down',
    drawLine('M-4.3 4h8.6M-3.5 2h7M-2.6 0h5.2M-1.7-2h3.4M-.8-4h1.6', 0.8),
  ),
  steps: createSymbol(
    'Steps',
    drawLine('M-5 3h10', 0.65),
    drawLine('M-5 0h10', 0.45),
    drawLine('M-5-3h10', 0.3),
  ),
  monster: createSecretSymbol(
    'Monster',
    drawSolid('M-2 3.6V1.9C-4.6.6-3.6-3.7 0-3.7S4.6.6 2 1.9v1.7z'),
    drawSolid(
      `${getCircle(-1.3, -0.4, 0.9)}${getCircle(1.3, -0.4, 0.9)}M-.85 2.3h.4v1.4h-.4zM.45 2.3h.4v1.4h-.4z`,
      '#fff',
    ),
  ),
  trap: createSecretSymbol('Trap', drawPath('M0-3.7l4 7h-8z'), drawLine('M0-1.1v2M0 2.1v.1', 0.8)),
  pit: createSecretSymbol('Pit', HOLE, drawSolid('M-2.3-2.3h4.6v4.6h-4.6z')),
  trapdoor: createSecretSymbol('Trapdoor', HOLE, drawLine('M-3.6-3.6l7.2 7.2M3.6-3.6l-7.2 7.2')),
  launcher: createSecretSymbol(
    'Dart launcher',
    drawSolid('M-2-5h4v1.6h-4zM-1.5 0h3L0 2.6z'),
    drawLine('M0-4v4.5', 0.6),
  ),
  plate: createSecretSymbol(
    'Pressure plate',
    drawPath('M-3-3h6v6h-6z', 'stroke-dasharray="1 1"'),
    drawSolid(getCircle(0, 0, 0.9)),
  ),
  teleporter: createSecretSymbol(
    'Teleporter',
    drawLine(
      'M0 0a.7.7 0 0 1 1.4 0a1.5 1.5 0 0 1-3 0a2.3 2.3 0 0 1 4.6 0a3.1 3.1 0 0 1-6.2 0',
      0.6,
    ),
  ),
  destination: createSecretSymbol(
    'Teleporter’s destination',
    drawPath(getCircle(0, 0, 3), 'fill="none" stroke-dasharray=".8 1.08"'),
    drawLine('M-1.1-1.1l2.2 2.2M1.1-1.1l-2.2 2.2'),
  ),
  lever: createSymbol(
    'Lever',
    drawSolid(`M-2.2-5h4.4v1.5h-4.4z${getCircle(1.6, 0, 1.1)}`),
    drawLine('M0-4l1.6 4', 0.7),
  ),
  button: createSymbol(
    'Button',
    drawPath('M-2.4-5h4.8v1.6h-4.8z'),
    drawSolid('M-1.5-3.4a1.5 1.7 0 0 0 3 0z'),
  ),
  treasure: createSecretSymbol(
    'Treasure',
    drawPath(getCircle(0, 0, 3.1)),
    drawLine('M1-1.1C.4-1.9-1.1-1.7-1.1-.8S1.1-.1 1.1.8-.4 1.9-1 1.1M0-2.2v4.4', 0.45),
  ),
  chest: createSecretSymbol(
    'Chest',
    drawPath('M-3.3 2.5v-3.3q0-1.8 1.8-1.8h3q1.8 0 1.8 1.8v3.3z'),
    drawLine('M-3.3-.5h6.6'),
    drawSolid('M-.7-1h1.4v1.9h-1.4z'),
  ),
  gem: createSecretSymbol(
    'Gem',
    drawPath('M-1.8-2.5h3.6l1.6 1.9L0 3.1l-3.4-3.7z'),
    drawLine('M-3.4-.6h6.8M-.6-2.5l-.7 1.9L0 3.1 1.3-.6.6-2.5', 0.3),
  ),
  key: createSecretSymbol(
    'Key',
    drawLine('M-1 0h4.6v1.9M2 0v1.5', 0.8),
    drawPath(getCircle(-2.2, 0, 1.5), 'stroke-width=".8"'),
  ),
  item: createSecretSymbol(
    'Item',
    drawPath('M-1.3-3.1h2.6l-.6 1.6C4 0 3.6 3.1 0 3.1S-4 0-.7-1.5z'),
    drawLine('M-1.2-1.4h2.4'),
  ),
  note: createSecretSymbol(
    'Note or inscription',
    drawPath('M-2.4-3.1h4.8v6.2h-4.8z'),
    drawLine('M-1.2-1.4h2.4M-1.2 0h2.4M-1.2 1.4h1.4', 0.35),
  ),
  block: createSymbol(
    'Movable block',
    HOLE,
    drawLine(
      'M-2.2-2.2h4.4v4.4h-4.4zM-3.6-3.6l1.4 1.4M3.6-3.6l-1.4 1.4M-3.6 3.6l1.4-1.4M3.6 3.6l-1.4-1.4',
      0.3,
    ),
  ),
  brazier: createSymbol(
    'Brazier',
    drawPath(getCircle(0, 0, 3.1)),
    drawSolid('M0-2.3C.4-1 1.5-.6 1.5.6a1.5 1.4 0 0 1-3 0C-1.5-.5-.2-.9 0-2.3z'),
  ),
  column: createSymbol('Column', drawSolid(getCircle(0, 0, 2))),
  statue: createSymbol('Statue', drawPath(getCircle(0, 0, 3.4)), drawSolid(STAR)),
  fountain: createSymbol(
    'Fountain',
    drawPath(getCircle(0, 0, 3.8)),
    drawPath(getCircle(0, 0, 2.7), `fill="${GROUND_COLORS.water}" stroke-width=".3"`),
    drawSolid(getCircle(0, 0, 0.8)),
  ),
  altar: createSymbol(
    'Altar',
    drawPath('M-4-2.2h8v4.4h-8z'),
    drawSolid(getCircle(-2, 0, 0.75) + getCircle(2, 0, 0.75)),
  ),
  throne: createSymbol(
    'Throne',
    drawPath('M-2.8-2.4h5.6v5.4h-5.6z'),
    drawSolid('M-3-2.4h1.2v3.9h3.6v-3.9H3v5.6h-6z'),
  ),
  sarcophagus: createSymbol(
    'Sarcophagus',
    drawPath('M-1.3-4.2h2.6l1.2 2.2-1.1 6.2h-2.8l-1.1-6.2z'),
    drawLine('M0-2.7v4M-1-1.4h2', 0.35),
  ),
  crystals: createSymbol(
    'Crystals',
    drawPath(
      'M-1 3.2L-3.4.4l.1-1.7 1.6.6zM1 3.2L3.5 1V-.6L1.8-.3zM-1 3.2l-.4-5.2L0-3.8 1.4-2 1 3.2z',
      'stroke-width=".4"',
    ),
  ),
  waterfall: createSymbol(
    'Waterfall',
    drawLine('M-2-3.6v4.8M0-3.6v5.4M2-3.6v4.8M-3.6 3q.9-1.2 1.8 0t1.8 0 1.8 0 1.8 0', 0.45),
  ),
  crucible: createSymbol(
    'Crucible',
    drawPath('M-3.3-2.2h6.6v1.7a3.3 3.3 0 0 1-6.6 0z'),
    drawSolid('M-3.8-2.8h7.6v1.4h-7.6z'),
  ),
  anvil: createSymbol(
    'Anvil',
    drawSolid('M-4-2h7.4v1.5C1 0 1 1.2 2.6 2.4h-4.4C-.3 1.2-.3.2-1.3 0-2.6-.1-3.6-.8-4-2z'),
  ),
  hoard: createSymbol(
    'Cursed hoard',
    drawPath(getCircle(0, -1.4, 1.7)),
    drawPath(getCircle(-1.7, 1.3, 1.7)),
    drawPath(getCircle(1.7, 1.3, 1.7)),
  ),
  chandelier: createSymbol(
    'Chandelier',
    drawLine(`${getCircle(0, 0, 2.6)}M-2.6 0h5.2M0-2.6v5.2`, 0.25),
    drawSolid(
      getCircle(-2.6, 0, 0.6) +
        getCircle(2.6, 0, 0.6) +
        getCircle(0, -2.6, 0.6) +
        getCircle(0, 2.6, 0.6),
    ),
  ),
  daylight: createSymbol(
    'Shaft of daylight',
    drawLine(
      `${getCircle(0, 0, 1.5)}M0-2.5v-1.3M0 2.5v1.3M-2.5 0h-1.3M2.5 0h1.3M1.8 1.8l.9.9M-1.8 1.8l-.9.9M1.8-1.8l.9-.9M-1.8-1.8l-.9-.9`,
      0.3,
    ),
  ),
  // These are only in the legend. On the map they are areas.
  water: createSymbol('Water', drawGroundSwatch('water')),
  lava: createSymbol('Lava', drawGroundSwatch('lava')),
  chasm: createSymbol('Chasm', drawGroundSwatch('chasm')),
  'secret-area': createSymbol('Not on the players’ copy', drawSwatch(SECRET_AREA_COLOR)),
} as const satisfies Record<string, MapSymbol>;

export type SymbolName = keyof typeof SYMBOLS;

/** Returns the definition that `<use href="#NAME">` draws. */
export function defineSymbol(name: SymbolName): string {
  const { markup, isSecret }: MapSymbol = SYMBOLS[name];
  // Not every editor that imports SVG resolves `currentColor`.
  return `<g id="${name}" fill="#fff" stroke="currentColor" stroke-width=".55" stroke-linecap="round" stroke-linejoin="round">${markup}</g>`.replaceAll(
    'currentColor',
    isSecret ? SECRET_COLOR : INK_COLOR,
  );
}
