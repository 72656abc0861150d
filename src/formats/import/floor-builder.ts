import type { Point } from '../../core/grid/direction.ts';
import {
  countBytes,
  type Grid,
  getCell,
  getCellIndex,
  getTerrain,
  Terrain,
} from '../../core/grid/grid.ts';
import type {
  AdventureEntity,
  AdventureEntityKind,
  EntityOfKind,
} from '../../core/world/adventure-definition.ts';
import {
  MAX_GM_TEXT_LENGTH,
  MAX_LABEL_LENGTH,
  MAX_NAME_LENGTH,
  MAX_TEXT_LENGTH,
} from '../../core/world/adventure-schema.ts';
import {
  createAdventureEntity,
  type EntityTemplate,
} from '../../core/world/create-adventure-entity.ts';
import { createStaticEntity } from '../../core/world/entity.ts';
import { createIdAllocator } from '../../core/world/entity-ids.ts';
import { MapError } from '../../core/world/map-error.ts';
import type { StartLevel } from '../../core/world/world-definition.ts';
import {
  ENTITY_LIMIT_MESSAGE,
  MAX_ADVENTURE_BYTES,
  MAX_ADVENTURE_MEGABYTES,
  MAX_ENTITY_COUNT,
} from '../adventure/limits.ts';
import type { ImportReport } from './import-report.ts';
import { limitText } from './imported-text.ts';

/** The title, the story, the game master's text and the hero. */
const MAX_HEADER_BYTES = 100_000;
/** A row's indentation and line feed. */
const ROW_OVERHEAD_BYTES = 7;
const MAX_LENGTHS: Readonly<Record<string, number>> = {
  label: MAX_LABEL_LENGTH,
  name: MAX_NAME_LENGTH,
  text: MAX_TEXT_LENGTH,
  gm: MAX_GM_TEXT_LENGTH,
};
const TEXT_ENCODER = new TextEncoder();

/** The one floor of an adventure that is being made from a map, and its report. */
export class FloorBuilder {
  readonly grid: Grid;
  readonly start: Point;
  readonly entities: AdventureEntity[] = [];
  readonly report: ImportReport = { kept: [], added: [], dropped: [] };
  /** How many more entities the file may have. */
  remainingCount = MAX_ENTITY_COUNT;
  private readonly entitiesByIndex = new Map<number, AdventureEntity[]>();
  private readonly allocateId = createIdAllocator();
  /** An upper bound of the size of the file. */
  private byteCount = MAX_HEADER_BYTES;

  /** Starts with the walls, the secret passages and the start of a map. */
  constructor({ grid, start }: StartLevel) {
    this.reserveBytes((grid.width + ROW_OVERHEAD_BYTES) * grid.height);
    this.grid = { ...grid, cells: grid.cells.map(toAdventureCell) };
    this.grid.cells[getCellIndex(grid, start)] = Terrain.Floor;
    this.start = start;
    this.reserveEntities(countSecretPassages(this.grid));
    this.addEntity({ kind: 'start', facing: start.facing }, start);
  }

  /** Omits the empty text of `template`, and truncates any that is too long. */
  addEntity(template: EntityTemplate, point: Point): void {
    const id = this.allocateId(createStaticEntity(template.kind, { ...point, depth: 0 }).id);
    const entity = createAdventureEntity(this.limitFields(template), id, point);
    this.reserveEntities(1 + ('holds' in entity ? entity.holds.length : 0));
    this.reserveBytes(TEXT_ENCODER.encode(JSON.stringify(entity)).length);
    this.entities.push(entity);
    this.entitiesByIndex.set(getCellIndex(this.grid, point), [...this.getEntities(point), entity]);
  }

  /** `point` must be in the grid. */
  getEntities(point: Point): readonly AdventureEntity[] {
    return this.entitiesByIndex.get(getCellIndex(this.grid, point)) ?? [];
  }

  listEntities<Kind extends AdventureEntityKind>(kind: Kind): EntityOfKind<Kind>[] {
    return this.entities.filter((entity): entity is EntityOfKind<Kind> => entity.kind === kind);
  }

  getTerrain({ x, y }: Point): Terrain {
    return getTerrain(getCell(this.grid, x, y));
  }

  /** True for a floor square that has at most a room's label and columns on its corners. */
  isVacant(point: Point): boolean {
    return (
      this.getTerrain(point) === Terrain.Floor &&
      this.getEntities(point).every((entity) => entity.kind === 'room' || 'corner' in entity)
    );
  }

  private limitFields(template: EntityTemplate): EntityTemplate {
    const fields = Object.entries(template).flatMap(([name, value]) => {
      const maxLength = MAX_LENGTHS[name];
      const limited = maxLength && value ? limitText(String(value), maxLength, this.report) : value;
      return limited === undefined || limited === '' ? [] : [[name, limited]];
    });
    return Object.fromEntries(fields);
  }

  private reserveBytes(count: number): void {
    this.byteCount += count;
    if (this.byteCount > MAX_ADVENTURE_BYTES)
      throw new MapError(
        `The map is too large for an adventure, whose file may have ${MAX_ADVENTURE_MEGABYTES} MB.`,
      );
  }

  private reserveEntities(count: number): void {
    this.remainingCount -= count;
    if (this.remainingCount < 0)
      throw new MapError(`The map is too large for an adventure. ${ENTITY_LIMIT_MESSAGE}`);
  }
}

export const isTrapEntity = ({ kind }: AdventureEntity): boolean =>
  kind === 'spikes' || kind === 'launcher' || kind === 'pit';

function toAdventureCell(cell: number): Terrain {
  const terrain = getTerrain(cell);
  return terrain === Terrain.Wall || terrain === Terrain.Secret ? terrain : Terrain.Floor;
}

export const countSecretPassages = ({ cells }: Grid): number =>
  countBytes(cells)[Terrain.Secret] as number;
