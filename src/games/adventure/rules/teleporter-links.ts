import { LINK_LABELS } from '../../../core/world/world-object.ts';
import type { AdventureModel } from './model.ts';
import { getDepth, type Square } from './square.ts';

export interface TeleporterLink {
  readonly label: string;
  readonly source: Square;
  readonly destination: Square;
}

export interface TeleporterLinks {
  readonly bySource: ReadonlyMap<Square, TeleporterLink>;
  readonly byDestination: ReadonlyMap<Square, readonly TeleporterLink[]>;
}

/** Labels each floor's teleporters in the order of the file. `LINK_LABELS` repeats if it runs out. */
export function indexTeleporterLinks({ entities }: AdventureModel): TeleporterLinks {
  const bySource = new Map<Square, TeleporterLink>();
  const byDestination = new Map<Square, TeleporterLink[]>();
  const countsByDepth: number[] = [];
  for (const { kind, home: source, destination } of entities) {
    if (kind !== 'teleporter') continue;
    const index = countsByDepth[getDepth(source)] ?? 0;
    countsByDepth[getDepth(source)] = index + 1;
    const link = { label: LINK_LABELS.charAt(index % LINK_LABELS.length), source, destination };
    bySource.set(source, link);
    byDestination.set(destination, [...(byDestination.get(destination) ?? []), link]);
  }
  return { bySource, byDestination };
}
