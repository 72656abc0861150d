import * as v from 'valibot';
import { DIRECTIONS } from '../core/grid/direction.ts';
import { MAX_SIDE, PRIZE_CELLS, Terrain } from '../core/grid/grid.ts';
import { describeObstacle } from '../core/grid/obstacle.ts';
import { formatPoint } from '../core/text/format-point.ts';
import { PLAYER_ID } from '../core/world/entity.ts';
import { MapError } from '../core/world/map-error.ts';
import { getStartLevel, type WorldDefinition } from '../core/world/world-definition.ts';

const CELL_VALUES: readonly number[] = [...Object.values(Terrain), ...PRIZE_CELLS];
const IS_CELL_VALID = Array.from({ length: 256 }, (_, cell) => CELL_VALUES.includes(cell));

const COUNT_SCHEMA = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const SIDE_SCHEMA = v.pipe(COUNT_SCHEMA, v.minValue(1), v.maxValue(MAX_SIDE));

const GRID_SCHEMA = v.pipe(
  v.object({ width: SIDE_SCHEMA, height: SIDE_SCHEMA, cells: v.instance(Uint8Array) }),
  v.check(
    ({ width, height, cells }) => cells.length === width * height,
    'Expected cells.length to equal width * height',
  ),
  v.check(
    ({ cells }) => cells.every((cell) => IS_CELL_VALID[cell]),
    `Expected every cell to be one of ${CELL_VALUES.join(', ')}`,
  ),
);

const PLAYER_SCHEMA = v.object({
  id: v.literal(PLAYER_ID),
  x: COUNT_SCHEMA,
  y: COUNT_SCHEMA,
  facing: v.picklist(DIRECTIONS),
});

const LEVEL_SCHEMA = v.object({
  grid: GRID_SCHEMA,
  entities: v.strictTuple([PLAYER_SCHEMA], 'Expected an array with the player as its only entity'),
});

const WORLD_SCHEMA = v.object({
  levels: v.strictTuple([LEVEL_SCHEMA], 'Expected an array of exactly one level'),
  kind: v.picklist(['maze', 'keys']),
  keyCount: COUNT_SCHEMA,
  gemCount: COUNT_SCHEMA,
});

/** Validates a world that the caller may have built or modified, which the crawl rules trust. */
export function assertPlayableWorld(world: WorldDefinition): void {
  if (!('levels' in Object(world))) {
    throw new TypeError(
      "Expected a world (parseMap(text).world or generateMap(options)), an adventure or 'castle'.",
    );
  }
  const [issue] = v.safeParse(WORLD_SCHEMA, world, { abortEarly: true }).issues ?? [];
  if (issue) throw new TypeError(`world.${v.getDotPath(issue)}: ${issue.message}.`);
  const { grid, start } = getStartLevel(world);
  const obstacle = describeObstacle(grid, start);
  if (obstacle) throw new MapError(`The start ${formatPoint(start)} is in ${obstacle}.`);
}
