import * as v from 'valibot';
import { DIRECTIONS, type Direction, type Pose } from '../../../core/grid/direction.ts';
import { MAX_SIDE } from '../../../core/grid/grid.ts';
import { createIntegerSchema } from '../../../core/serialization/validation.ts';

/** A pose in a save or a link. Its field names are part of the format. */
export interface StoredPose {
  readonly x: number;
  readonly y: number;
  readonly facing: Direction;
}

export const STORED_POSE_SCHEMA = v.object({
  x: createIntegerSchema(0, MAX_SIDE - 1),
  y: createIntegerSchema(0, MAX_SIDE - 1),
  facing: v.picklist(DIRECTIONS),
});

export const toStoredPose = ({ x, y, facing }: Pose): StoredPose => ({ x, y, facing });

export const fromStoredPose = ({ x, y, facing }: StoredPose): Pose => ({ x, y, facing });
