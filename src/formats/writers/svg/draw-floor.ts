// Draws one floor, with its upper left corner at the origin.

import { DIRECTIONS, type Point } from '../../../core/grid/direction.ts';
import { type Grid, getCell, getCellIndex, Terrain } from '../../../core/grid/grid.ts';
import { clamp } from '../../../core/math/clamp.ts';
import { GROUNDS, type Ground, toGroundCell } from '../../../core/world/ground.ts';
import { drawHatching } from './hatching.ts';
import type { FloorPlan } from './map-document.ts';
import { escapeXml, formatNumber, INK_COLOR, SECRET_COLOR, SQUARE_UNITS } from './markup.ts';
import { isFixedSymbol, type PlacedSymbol } from './place-symbols.ts';
import { type RoundedFloor, roundRooms } from './round-rooms.ts';
import { GROUND_COLORS, GROUND_TEXTURES, SECRET_AREA_COLOR } from './symbols.ts';
import { traceThinWalls } from './thin-walls.ts';
import { traceOutline } from './trace-outline.ts';

/** In user units. The floor covers the inner half of each stroke along the outline. */
const WALL_WIDTH = 1.3;
const ROCK_WIDTH = 4.2;
const GRID_LINE_WIDTH = 0.22;

const ROCK_COLOR = '#ecebe7';
const PLAIN_ROCK_COLOR = '#e4e2dd';
const TEXTURE_COLOR = '#70777c';
const GRID_COLOR = '#9aa3ab';
/** A floor with a longer side has no textures, which would be too small to see and slow to draw. */
const MAX_TEXTURED_SIDE = 160;
const MAX_ENLARGED_SYMBOL_COUNT = 5;

export const isTextured = ({ hasThinWalls, grid }: FloorPlan): boolean =>
  !hasThinWalls && Math.max(grid.width, grid.height) <= MAX_TEXTURED_SIDE;

/** `id` is unique in the document. The caller defines the symbols and the hatching's clusters. */
export function drawFloor(plan: FloorPlan, id: string): string {
  const terrain = plan.hasThinWalls ? drawThinWalls(plan) : drawTerrain(plan, id);
  return [...terrain, ...plan.symbols.map((symbol) => drawSymbol(plan, symbol)), drawLabels(plan)]
    .filter(Boolean)
    .join('\n');
}

function drawTerrain(plan: FloorPlan, id: string): string[] {
  const { grid, publicGrid } = plan;
  const roundedFloor = roundRooms(plan);
  const outline = traceFloor(plan, roundedFloor);
  const drawOutline = (attributes: string): string => `<use href="#${id}" ${attributes}/>`;
  const drawBand = (color: string, width: number, lineJoin: string): string =>
    drawOutline(
      `fill="none" stroke="${color}" stroke-width="${2 * width}" stroke-linejoin="${lineJoin}"`,
    );
  const secretArea =
    publicGrid &&
    traceOutline(grid, (cell, index) => cell !== Terrain.Wall && !publicGrid.cells[index]);
  return [
    `<defs><path id="${id}" d="${outline}"/><clipPath id="${id}-clip"><use href="#${id}"/></clipPath></defs>`,
    isTextured(plan)
      ? drawBand(ROCK_COLOR, ROCK_WIDTH, 'round') + drawHatching(roundedFloor)
      : `<rect width="${grid.width * SQUARE_UNITS}" height="${grid.height * SQUARE_UNITS}" fill="${PLAIN_ROCK_COLOR}"/>`,
    drawBand(INK_COLOR, WALL_WIDTH, 'miter'),
    drawOutline('fill="#fff"'),
    // Clipping to a large outline is slow, and grid lines on plain rock do no harm.
    isTextured(plan) ? `<g clip-path="url(#${id}-clip)">` : '<g>',
    secretArea ? `<path d="${secretArea}" fill="${SECRET_AREA_COLOR}"/>` : '',
    ...GROUNDS.map((ground) => drawGround(plan, ground, `${id}-${ground}`)),
    drawGridLines(plan),
    '</g>',
    drawEdgeWalls(grid),
  ];
}

/** Every subpath that encloses floor is clockwise, so a nonzero fill is their union. */
function traceFloor(plan: FloorPlan, { grid, ellipses }: RoundedFloor): string {
  const isRounded = plan.environment === 'cistern' ? createCavePredicate(plan) : undefined;
  const arcs = ellipses.map(({ x, y, width, height }) => {
    const [radiusX, radiusY] = [(width * SQUARE_UNITS) / 2, (height * SQUARE_UNITS) / 2];
    const drawArc = (sign: number): string =>
      `a${radiusX} ${radiusY} 0 0 1 ${sign * 2 * radiusX} 0`;
    return `M${x * SQUARE_UNITS} ${(grid.height - y) * SQUARE_UNITS - radiusY}${drawArc(1)}${drawArc(-1)}z`;
  });
  return traceOutline(grid, (cell) => cell !== Terrain.Wall, isRounded) + arcs.join('');
}

const listSquaresAtVertex = (x: number, y: number): Point[] => [
  { x, y },
  { x: x - 1, y },
  { x, y: y - 1 },
  { x: x - 1, y: y - 1 },
];

/** A cave's corners are rounded, except where a door or stairs must meet the wall. */
function createCavePredicate({ grid, symbols }: FloorPlan): (x: number, y: number) => boolean {
  const fixedIndices = new Set(
    symbols.filter(isFixedSymbol).map((symbol) => getCellIndex(grid, symbol)),
  );
  return (x, y) =>
    !listSquaresAtVertex(x, y).some((square) => fixedIndices.has(getCellIndex(grid, square)));
}

function drawGround(plan: FloorPlan, ground: Ground, id: string): string {
  const { grid } = plan;
  const groundCell = toGroundCell(ground);
  if (!grid.cells.includes(groundCell)) return '';
  // A shore is rounded where it meets only plain floor.
  const isRounded = (x: number, y: number): boolean =>
    listSquaresAtVertex(x, y).every((square) =>
      [groundCell, Terrain.Floor].includes(getCell(grid, square.x, square.y)),
    );
  const outline = traceOutline(grid, (cell) => cell === groundCell, isRounded);
  const shoreWidth = ground === 'water' ? 0.25 : 0.6;
  const area = `<path id="${id}" d="${outline}" fill="${GROUND_COLORS[ground]}" stroke="${INK_COLOR}" stroke-width="${shoreWidth}"/>`;
  return isTextured(plan) ? area + drawGroundTexture(grid, ground, id) : area;
}

/** Repeats one row of the texture, within the outline `id`. */
function drawGroundTexture({ width, height, cells }: Grid, ground: Ground, id: string): string {
  const center = SQUARE_UNITS / 2;
  const row = Array.from(
    { length: width },
    (_, x) => `M${x * SQUARE_UNITS + center} ${center}${GROUND_TEXTURES[ground]}`,
  );
  const uses = Array.from({ length: height }, (_, y) =>
    cells.subarray(y * width, (y + 1) * width).includes(toGroundCell(ground))
      ? `<use href="#${id}-row" y="${(height - 1 - y) * SQUARE_UNITS}"/>`
      : '',
  );
  return `<defs><path id="${id}-row" d="${row.join('')}"/><clipPath id="${id}-clip"><use href="#${id}"/></clipPath></defs><g clip-path="url(#${id}-clip)" fill="none" stroke="${TEXTURE_COLOR}" stroke-width=".25">${uses.join('')}</g>`;
}

/** Each dash of a line as wide as the map is a grid line, so the markup has a constant size. */
function drawGridLines({ columnCount, rowCount }: FloorPlan): string {
  const [width, height] = [columnCount * SQUARE_UNITS, rowCount * SQUARE_UNITS];
  const start = -GRID_LINE_WIDTH / 2;
  return `<g stroke="${GRID_COLOR}" stroke-dasharray="${GRID_LINE_WIDTH} ${SQUARE_UNITS - GRID_LINE_WIDTH}"><path d="M${start} ${height / 2}H${width}" stroke-width="${height}"/><path d="M${width / 2} ${start}V${height}" stroke-width="${width}"/></g>`;
}

/**
 * The wall beyond an open square on the map's edge is outside the picture, so it is drawn inside.
 * A single such square stays open, as an entrance.
 */
function drawEdgeWalls(grid: Grid): string {
  const { width, height } = grid;
  const isOpen = (x: number, y: number): boolean => getCell(grid, x, y) !== Terrain.Wall;
  const parts: string[] = [];
  const addSide = (
    length: number,
    isOpenAt: (index: number) => boolean,
    getEdge: (index: number) => string,
  ): void => {
    for (let index = 0; index < length; index++)
      if (isOpenAt(index) && (isOpenAt(index - 1) || isOpenAt(index + 1)))
        parts.push(getEdge(index));
  };
  for (const [y, edgeY] of [
    [height - 1, 0],
    [0, height],
  ] as const)
    addSide(
      width,
      (x) => isOpen(x, y),
      (x) => `M${x * SQUARE_UNITS} ${edgeY * SQUARE_UNITS}h${SQUARE_UNITS}`,
    );
  for (const [x, edgeX] of [
    [0, 0],
    [width - 1, width],
  ] as const)
    addSide(
      height,
      (y) => isOpen(x, y),
      (y) => `M${edgeX * SQUARE_UNITS} ${(height - y) * SQUARE_UNITS}v-${SQUARE_UNITS}`,
    );
  return parts.length > 0
    ? `<path d="${parts.join('')}" stroke="${INK_COLOR}" stroke-width="${2 * WALL_WIDTH}"/>`
    : '';
}

function drawThinWalls(plan: FloorPlan): string[] {
  const { innerWalls, outerWalls } = traceThinWalls(plan.grid);
  // Half of an outer wall is outside the picture.
  return [
    drawGridLines(plan),
    `<g stroke="${INK_COLOR}"><path d="${innerWalls}" stroke-width="${WALL_WIDTH}" stroke-linecap="square"/><path d="${outerWalls}" stroke-width="${2 * WALL_WIDTH}"/></g>`,
  ];
}

/** The center of `square`, in user units. */
function toUserPoint({ hasThinWalls, columnCount, rowCount }: FloorPlan, square: Point): Point {
  // With thin walls, a square in an opening of the outer wall moves into its cell.
  const toCoordinate = (value: number, count: number): number =>
    hasThinWalls ? clamp(value / 2, 0.5, count - 0.5) : value + 0.5;
  return {
    x: toCoordinate(square.x, columnCount) * SQUARE_UNITS,
    y: (rowCount - toCoordinate(square.y, rowCount)) * SQUARE_UNITS,
  };
}

function drawSymbol(plan: FloorPlan, symbol: PlacedSymbol): string {
  const { name, facing = 'north' } = symbol;
  // The start and the goal of a large maze would be too small to find.
  const enlargement = Math.floor(Math.max(plan.columnCount, plan.rowCount) / MAX_TEXTURED_SIDE) * 2;
  const scale =
    plan.symbols.length <= MAX_ENLARGED_SYMBOL_COUNT && enlargement > 0
      ? enlargement
      : symbol.scale;
  const { x, y } = toUserPoint(plan, symbol);
  const rotation = facing === 'north' ? '' : ` rotate(${90 * DIRECTIONS.indexOf(facing)})`;
  return `<use href="#${name}" transform="translate(${formatNumber(x)} ${formatNumber(y)})${rotation}${scale ? ` scale(${scale})` : ''}"/>`;
}

function drawLabels(plan: FloorPlan): string {
  if (plan.labels.length === 0) return '';
  // A page shrinks a large map, whose room numbers must stay legible.
  const labelSize = Math.min(7 + Math.max(plan.columnCount, plan.rowCount) / 20, 10.5);
  const texts = plan.labels.map((label) => {
    const { x, y } = toUserPoint(plan, label);
    const size = label.isTag ? labelSize * 0.52 : labelSize;
    const offset = label.isTag ? 0.36 * SQUARE_UNITS : 0;
    const color = label.isTag ? ` fill="${SECRET_COLOR}"` : '';
    return `<text x="${formatNumber(x + offset)}" y="${formatNumber(y - offset + 0.35 * size)}" font-size="${formatNumber(size)}"${color}>${escapeXml(label.text)}</text>`;
  });
  return `<g font-family="'Times New Roman','Liberation Serif',serif" font-weight="700" text-anchor="middle" fill="${INK_COLOR}" stroke="#fff" stroke-width="1.5" stroke-linejoin="round" paint-order="stroke">\n${texts.join('\n')}\n</g>`;
}
