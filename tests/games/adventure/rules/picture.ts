// Builds an adventure from a picture, and draws a state as one. North is up, everything outside the
// picture is wall, and `|` separates floors, the top one first.

import { DIRECTIONS, getNeighbor, type Point } from '../../../../src/core/grid/direction.ts';
import { createWallGrid, getCell, getCellIndex, Terrain } from '../../../../src/core/grid/grid.ts';
import type { AdventureDefinition } from '../../../../src/core/world/adventure-definition.ts';
import { createAdventureEntity } from '../../../../src/core/world/create-adventure-entity.ts';
import type { ItemKind } from '../../../../src/core/world/entity-kinds.ts';
import { toGroundCell } from '../../../../src/core/world/ground.ts';
import { isDrop, type ModelEntity } from '../../../../src/games/adventure/rules/model.ts';
import { getFacing } from '../../../../src/games/adventure/rules/player-moves.ts';
import type { Simulation } from '../../../../src/games/adventure/rules/simulation.ts';
import { toSquare } from '../../../../src/games/adventure/rules/square.ts';

const PLAYER_SYMBOLS = '^>v<';
// biome-ignore format: a table
const SPECIES_BY_SYMBOL = {
  k: 'kobold', o: 'orc', w: 'wolf', g: 'goblin', O: 'ogre', t: 'troll',
  b: 'bear', M: 'minotaur', y: 'gargoyle', c: 'chimera', R: 'balrog', D: 'dragon',
};
/** `targets` lists symbols. Unless a legend says otherwise, a source signals every gate and trapdoor. */
const SOURCE = { targets: 'HT' };

const DEFAULT_LEGEND = {
  ...Object.fromEntries(
    DIRECTIONS.map((facing, index) => [PLAYER_SYMBOLS[index], { kind: 'start', facing }]),
  ),
  ...Object.fromEntries(
    Object.entries(SPECIES_BY_SYMBOL).map(([symbol, species]) => [
      symbol,
      { kind: 'monster', species },
    ]),
  ),
  X: { kind: 'exit' },
  Z: { kind: 'stairs' },
  '+': { kind: 'door' },
  H: { kind: 'gate' },
  l: { kind: 'lever', ...SOURCE },
  u: { kind: 'button', ...SOURCE },
  _: { kind: 'plate', ...SOURCE },
  Y: { kind: 'brazier', ...SOURCE },
  B: { kind: 'block' },
  0: { kind: 'pit' },
  U: { kind: 'pit', drop: true },
  T: { kind: 'trapdoor' },
  // It leads to `*`, which is drawn as what is there.
  '@': { kind: 'teleporter' },
  '!': { kind: 'spikes' },
  '}': { kind: 'launcher', side: 'west' },
  '%': { kind: 'cracked-wall' },
  '?': { kind: 'note', text: 'A note' },
  C: { kind: 'chest' },
  I: { kind: 'scenery', piece: 'statue' },
  $: { kind: 'treasure' },
  s: { kind: 'item', item: 'stone' },
  i: { kind: 'item', item: 'potion' },
};

/** Open, filled, broken or lit. Other kinds look the same in both states. */
// biome-ignore format: a table
const ACTIVE_SYMBOLS = {
  door: '/', gate: 'h', pit: '=', trapdoor: '0', brazier: 'F', 'cracked-wall': '.', 'secret-passage': '.',
};
const SYMBOLS_BY_KIND = {
  ...Object.fromEntries(
    Object.entries(DEFAULT_LEGEND).map(([symbol, { kind, species }]) => [species ?? kind, symbol]),
  ),
  ...{
    pit: '0',
    statue: 'I',
    stone: 's',
    fire: '~',
    'stairs-up': 'Z',
    'stairs-down': 'Z',
    'secret-passage': 'S',
  },
};
const LAYERS = ['occupant', 'fire', 'item', 'fixture'];
const CELLS_BY_SYMBOL = {
  '#': Terrain.Wall,
  '.': Terrain.Floor,
  S: Terrain.Secret,
  W: toGroundCell('water'),
  L: toGroundCell('lava'),
  ':': toGroundCell('chasm'),
};

export interface PictureOptions {
  /** Gives a symbol fields, over those that it has, or a string of symbols that share its square. */
  readonly legend?: Record<string, object | string>;
  readonly items?: ItemKind[];
  readonly health?: number;
}

const splitRows = (picture: string) => picture.trim().split(/\s*\n\s*/);

export const normalizePicture = (picture: string) => splitRows(picture).join('\n');

export function parsePicture(picture: string, options: PictureOptions = {}): AdventureDefinition {
  const { legend = {}, items = ['sword'], health = 10 } = options;
  const rows = splitRows(picture)
    .map((row) => row.split(' | '))
    .reverse();
  const grids = rows[0].map((row) => createWallGrid(row.length, rows.length));
  const marks = grids.flatMap((grid, depth) =>
    rows.flatMap((row, y) =>
      [...row[depth]].flatMap((character, x) => {
        const symbols = typeof legend[character] === 'string' ? legend[character] : character;
        grid.cells[getCellIndex(grid, { x, y })] = CELLS_BY_SYMBOL[symbols[0]] ?? Terrain.Floor;
        return [...symbols]
          .filter((symbol) => !(symbol in CELLS_BY_SYMBOL))
          .map((symbol) => ({ symbol, x, y, depth, id: `${symbol}:${x},${y},${depth}` }));
      }),
    ),
  );
  const findMarks = (symbols: string) => marks.filter(({ symbol }) => symbols.includes(symbol));
  const findWall = (point: Point, depth: number) =>
    DIRECTIONS.find((direction) => {
      const { x, y } = getNeighbor(point, direction);
      return getCell(grids[depth], x, y) === Terrain.Wall;
    });

  function createEntity(mark: (typeof marks)[number]) {
    const template = { ...DEFAULT_LEGEND[mark.symbol], ...(legend[mark.symbol] as object) };
    const { kind, targets } = template;
    if (targets !== undefined) template.targets = findMarks(targets).map(({ id }) => id);
    if (kind === 'stairs') template.to = findMarks(mark.symbol).find((end) => end !== mark).id;
    if (kind === 'teleporter') template.to ??= findMarks('*').flatMap(({ x, y }) => [x, y]);
    if (['lever', 'button', 'launcher'].includes(kind))
      template.side ??= findWall(mark, mark.depth);
    return createAdventureEntity(template, mark.id, mark);
  }

  const levels = grids.map((grid, depth) => ({
    name: `Floor ${depth}`,
    grid,
    entities: marks.filter((mark) => mark.depth === depth && mark.symbol !== '*').map(createEntity),
  }));
  return { kind: 'adventure', title: 'Picture', hero: { health, items }, levels };
}

/** Draws each square of `definition` by `getSymbol`. */
export function drawSquares(
  { levels }: AdventureDefinition,
  getSymbol: (x: number, y: number, depth: number) => string,
) {
  const drawRow = (y: number) =>
    levels
      .map(({ grid }, depth) =>
        Array.from({ length: grid.width }, (_, x) => getSymbol(x, y, depth)).join(''),
      )
      .join(' | ');
  return Array.from({ length: levels[0].grid.height }, (_, y) => drawRow(y))
    .reverse()
    .join('\n');
}

export function drawSimulation(simulation: Simulation) {
  function getSymbol(entity: ModelEntity) {
    const { kind, category } = entity;
    if (kind === 'player') return PLAYER_SYMBOLS[getFacing(simulation)];
    if (kind === 'pit' && isDrop(entity)) return 'U';
    if (category === 'fixture' && simulation.isActive(entity) && ACTIVE_SYMBOLS[kind])
      return ACTIVE_SYMBOLS[kind];
    return SYMBOLS_BY_KIND[kind] ?? 'i';
  }
  return drawSquares(simulation.model.definition, (x, y, depth) => {
    const square = toSquare(x, y, depth);
    const [top] = simulation
      .getEntities(square)
      .toSorted((a, b) => LAYERS.indexOf(a.category) - LAYERS.indexOf(b.category));
    if (top) return getSymbol(top);
    const cell = getCell(simulation.model.definition.levels[depth].grid, x, y);
    return Object.keys(CELLS_BY_SYMBOL).find((symbol) => CELLS_BY_SYMBOL[symbol] === cell);
  });
}
