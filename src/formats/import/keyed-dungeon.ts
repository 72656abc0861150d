import { formatYamlPoint } from '../../core/text/format-point.ts';
import { hasKey } from './add-keys.ts';
import type { FloorBuilder } from './floor-builder.ts';
import { countSecretPassages, isTrapEntity } from './floor-builder.ts';
import { reportCount } from './import-report.ts';
import { isLocked } from './walk-floor.ts';

/** A game master's dungeon, as read from its file. Text that the file lacks is empty. */
export interface KeyedDungeon {
  readonly floor: FloorBuilder;
  readonly title: string;
  readonly story: string;
  readonly gm: string;
  readonly environment?: string;
}

/** Reports what `floor` has, so call it before anything is added that the file does not have. */
export function reportKeptEntities(floor: FloorBuilder): void {
  const { kept } = floor.report;
  const rooms = floor.listEntities('room');
  const labels = [...new Set(rooms.flatMap(({ label }) => label ?? []))];
  const numberCount = labels.filter((label) => /^\d/.test(label)).length;
  const doors = floor.listEntities('door');
  const doorKinds = [
    [doors.filter((door) => isLocked(floor, door)).length, 'locked'],
    [countSecretPassages(floor.grid), 'secret'],
    [doors.filter((door) => floor.getEntities(door).some(isTrapEntity)).length, 'trapped'],
  ].flatMap(([count, adjective]) => (count ? [`${count} ${adjective}`] : []));
  const countKind = (kind: Parameters<FloorBuilder['listEntities']>[0]): number =>
    floor.listEntities(kind).length;
  reportCount(kept, numberCount, 'numbered room', ', with the text of the key');
  reportCount(kept, labels.length - numberCount, 'lettered feature');
  reportCount(kept, countKind('monster'), 'monster', ', by name, as the nearest of our species');
  reportCount(kept, doors.length, 'door', doorKinds.length > 0 ? ` (${doorKinds.join(', ')})` : '');
  reportCount(kept, countKind('archway'), 'archway');
  reportCount(kept, countKind('gate'), 'portcullis');
  reportCount(
    kept,
    floor.entities.filter(isTrapEntity).length,
    'trap',
    ', by name, as darts, pits or spikes',
  );
  reportCount(kept, countKind('chest'), 'chest');
  reportCount(kept, countKind('treasure'), 'treasure');
  reportCount(kept, floor.entities.filter(hasKey).length, 'key');
  reportCount(
    kept,
    floor.entities.filter((entity) => 'leads' in entity).length,
    'staircase',
    ' off the map',
  );
  reportCount(kept, countKind('steps'), 'flight', ' of steps');
  reportCount(kept, countKind('scenery'), 'column');
  reportCount(kept, rooms.filter(({ shape }) => shape === 'round').length, 'round room');
}

export function reportAddedStart({ report, start }: FloorBuilder): void {
  report.added.push(`a start at ${formatYamlPoint(start)}, because the map has no way in`);
}
