import * as v from 'valibot';
import { countBytes, type Grid, MAX_SIDE } from '../../core/grid/grid.ts';

interface StoredGrid extends Grid {
  readonly cells: Uint8Array<ArrayBuffer>;
}

export const COUNT_SCHEMA = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const SIDE_SCHEMA = v.pipe(COUNT_SCHEMA, v.minValue(1), v.maxValue(MAX_SIDE));

/** Returns the schema of a grid whose cells are all in `cellValues`. */
export const createGridSchema = (cellValues: readonly number[]): v.GenericSchema<StoredGrid> =>
  v.pipe(
    v.object({ width: SIDE_SCHEMA, height: SIDE_SCHEMA, cells: v.instance(Uint8Array) }),
    v.check(
      ({ width, height, cells }) =>
        cells.length === width * height &&
        countBytes(cells).every((count, cell) => count === 0 || cellValues.includes(cell)),
    ),
  );

export const toStoredGrid = ({ width, height, cells }: Grid): StoredGrid => ({
  width,
  height,
  cells: cells as Uint8Array<ArrayBuffer>,
});
