import type { Point } from '../../core/grid/direction.ts';
import { formatPoint, formatYamlPoint } from '../../core/text/format-point.ts';
import type { Draft } from './draft.ts';

/** Uses the notation of the text and the messages of `draft`. */
export const formatDraftPoint = (draft: Draft, point: Point): string =>
  (draft.kind === 'adventure' ? formatYamlPoint : formatPoint)(point);
