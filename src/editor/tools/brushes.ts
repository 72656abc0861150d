// What each brush paints, and the palette's groups. Every entity kind of the file has a brush.

import { ADVENTURE_BRUSH_GROUPS, EDITOR_KEYS, STAIRS_BRUSH } from '../../../assets/theme/editor.ts';
import { capitalizeFirst } from '../../core/text/capitalize-first.ts';
import type {
  AdventureEntity,
  AdventureEntityKind,
} from '../../core/world/adventure-definition.ts';
import { ENTITY_FIELDS } from '../../core/world/adventure-schema.ts';
import { GROUNDS, type Ground, toGroundCell } from '../../core/world/ground.ts';
import { BRUSH_CELLS, type Draft } from '../document/draft.ts';
import type { EntityPreset } from '../edits/placement.ts';

/** The brushes that a maze or a key dungeon has too. */
type BasicBrush = (typeof EDITOR_KEYS.brushes)[number]['command'];
export type Brush = BasicBrush | Ground | AdventureEntityKind;

export interface BrushInfo {
  readonly brush: Brush;
  readonly label: string;
  readonly key?: string;
  readonly hint?: string;
}

export interface BrushGroup {
  readonly name: string;
  readonly brushes: readonly BrushInfo[];
}

/** The entities that these cells of a MapDraft are in an adventure. */
const PRESETS: Partial<Record<Brush, EntityPreset>> = {
  goal: { kind: 'exit' },
  door: { kind: 'door', key: 'round' },
  doorway: { kind: 'door', key: undefined },
};

/** An adventure's goal is its exit, and its doors start closed. */
const ADVENTURE_INFOS: Partial<Record<Brush, Partial<BrushInfo>>> = {
  goal: { label: 'Exit', hint: 'Reaching it wins.' },
  doorway: { label: 'Door' },
};

const CELLS: Partial<Record<Brush, number>> = {
  ...BRUSH_CELLS,
  ...Object.fromEntries(GROUNDS.map((ground) => [ground, toGroundCell(ground)])),
};

/** "cracked-wall" becomes "Cracked wall". */
export const toLabel = (word: string): string => capitalizeFirst(word.replaceAll('-', ' '));

function createBrushGroups(): BrushGroup[] {
  const toInfo = ([brush, [label, hint]]: [string, readonly [string, string]]): BrushInfo => ({
    brush: brush as Brush,
    label,
    hint,
  });
  const basics = EDITOR_KEYS.brushes.map(({ command, label, keys }) => ({
    brush: command,
    label,
    key: keys[0],
  }));
  const groups = [
    { name: 'Basics', brushes: [...basics, toInfo(['stairs', STAIRS_BRUSH])] },
    ...Object.entries(ADVENTURE_BRUSH_GROUPS).map(([name, entries]) => ({
      name,
      brushes: Object.entries(entries).map(toInfo),
    })),
  ];
  const listedKinds = groups.flatMap(({ brushes }) =>
    brushes.map(({ brush }) => PRESETS[brush]?.kind ?? brush),
  );
  for (const kind of Object.keys(ENTITY_FIELDS) as AdventureEntityKind[])
    if (!listedKinds.includes(kind))
      groups.at(-1)?.brushes.push({ brush: kind, label: toLabel(kind) });
  return groups;
}

export const BRUSH_GROUPS: readonly BrushGroup[] = createBrushGroups();
const BRUSH_INFOS = BRUSH_GROUPS.flatMap(({ brushes }) => brushes);

export const isBasicBrush = (brush: Brush): boolean =>
  EDITOR_KEYS.brushes.some(({ command }) => command === brush);

export function getBrushInfo(brush: Brush, draftKind: Draft['kind']): BrushInfo {
  const info = BRUSH_INFOS.find((candidate) => candidate.brush === brush) as BrushInfo;
  return { ...info, ...(draftKind === 'adventure' && ADVENTURE_INFOS[brush]) };
}

/** Returns the entity that `brush` places, or undefined if it paints a cell or erases. */
export function getBrushPreset(brush: Brush, draftKind: Draft['kind']): EntityPreset | undefined {
  if (draftKind !== 'adventure' && isBasicBrush(brush)) return undefined;
  return (
    PRESETS[brush] ?? (brush in ENTITY_FIELDS ? { kind: brush as AdventureEntityKind } : undefined)
  );
}

export const getBrushCell = (brush: Brush): number | undefined => CELLS[brush];

export const getCellLabel = (cell: number): string | undefined =>
  BRUSH_INFOS.find(({ brush }) => CELLS[brush] === cell)?.label;

/** The field that selects among the variants of a kind, such as a monster's species. */
export const getVariantField = (kind: AdventureEntityKind): string | undefined =>
  Object.entries(ENTITY_FIELDS[kind]).find(([, schema]) => schema.type === 'picklist')?.[0];

export const getEntityLabel = (entity: AdventureEntity): string =>
  toLabel(Object(entity)[getVariantField(entity.kind) ?? 'kind']);
