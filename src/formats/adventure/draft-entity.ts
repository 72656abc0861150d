import { formatYamlPoint } from '../../core/text/format-point.ts';
import type { AdventureEntity } from '../../core/world/adventure-definition.ts';
import type { Path } from './yaml-source.ts';

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** An entity whose fields are valid, but whose position and references are not yet resolved. */
export interface DraftEntity {
  readonly entity: Mutable<AdventureEntity>;
  readonly depth: number;
  readonly path: Path;
}

/** As in "the gate at [4, 1]". */
export const describeEntity = ({ entity }: DraftEntity): string =>
  `the ${entity.kind} at ${formatYamlPoint(entity)}`;
