// What one copy of a map contains, before it is laid out as a picture or on pages.

import { countBytes, type Grid, Terrain } from '../../../core/grid/grid.ts';
import { isAddedEntity } from '../../../core/world/added-entities.ts';
import type { AdventureFloor } from '../../../core/world/adventure-definition.ts';
import { GROUNDS, toGroundCell } from '../../../core/world/ground.ts';
import { hideSecretAreas } from '../../../core/world/hide-secret-areas.ts';
import { removeSecrets } from '../../../core/world/remove-secrets.ts';
import { type KeyParagraph, splitParagraphs } from './describe-entity.ts';
import { createMapKey, type FloorKey } from './map-key.ts';
import { toPrintableLine } from './markup.ts';
import { type PlacedSymbol, placeSymbols } from './place-symbols.ts';
import type { PrintableMap } from './printable-map.ts';
import { SYMBOLS, type SymbolName } from './symbols.ts';

export interface DocumentOptions {
  readonly isPlayerCopy: boolean;
  /** The only floor to include. The default is all. */
  readonly depth?: number;
  /** Requires `canDrawThinWalls`. */
  readonly hasThinWalls?: boolean;
}

export interface FloorPlan extends AdventureFloor, FloorKey {
  readonly symbols: readonly PlacedSymbol[];
  /** `grid` without the areas that the players' copy omits. Undefined if there are none to show. */
  readonly publicGrid: Grid | undefined;
  readonly hasThinWalls: boolean;
  /** The size of the drawing, in squares. */
  readonly columnCount: number;
  readonly rowCount: number;
}

export interface MapDocument {
  readonly title: string;
  readonly subtitle: string;
  readonly story: readonly KeyParagraph[];
  /** The game master's text about the whole map. */
  readonly notes: readonly KeyParagraph[];
  readonly legend: readonly SymbolName[];
  /** A floor's `name` is empty if the map has no other. A wholly secret floor may be left out. */
  readonly floors: readonly FloorPlan[];
}

/**
 * The players' copy is made from `removeSecrets` alone, so no later step can reveal a secret.
 * Throws a MapError if a floor has too many symbols.
 */
export function createMapDocument(fullMap: PrintableMap, options: DocumentOptions): MapDocument {
  const { isPlayerCopy, hasThinWalls = false } = options;
  const map = removeAddedEntities(fullMap);
  const { title, story, gm, levels } = isPlayerCopy ? removeSecrets(map) : map;
  const keys = isPlayerCopy ? [] : createMapKey(levels);
  const publicGrids = isPlayerCopy ? [] : hideSecretAreas(levels);
  const entities = levels.flatMap((floor) => floor.entities);
  const lockShapes = new Set(entities.map((entity) => entity.kind === 'door' && entity.key));
  const showsLockShapes = [...lockShapes].filter(Boolean).length > 1;
  const depthsById = new Map(
    levels.flatMap((floor, depth) => floor.entities.map(({ id }) => [id, depth] as const)),
  );
  const openDepths = [...levels.keys()].filter((depth) => levels[depth]?.grid.cells.some(Boolean));
  const defaultDepths = openDepths.length > 0 ? openDepths : [0];

  const floors = (options.depth === undefined ? defaultDepths : [options.depth]).map(
    (depth): FloorPlan => {
      const floor = levels[depth] as AdventureFloor;
      const { grid } = floor;
      const publicGrid = publicGrids[depth];
      const hasSecretArea =
        publicGrid !== grid &&
        publicGrid?.cells.some(
          (cell, index) => cell !== grid.cells[index] && grid.cells[index] !== Terrain.Secret,
        );
      return {
        ...floor,
        ...(keys[depth] ?? { entries: [], labels: [] }),
        name: openDepths.length > 1 ? toPrintableLine(floor.name) : '',
        symbols: placeSymbols(floor, {
          showsLockShapes,
          getStairsDirection: ({ leads, to = '' }) =>
            leads ?? ((depthsById.get(to) ?? depth) < depth ? 'up' : 'down'),
        }),
        publicGrid: hasSecretArea ? publicGrid : undefined,
        hasThinWalls,
        columnCount: hasThinWalls ? grid.width >> 1 : grid.width,
        rowCount: hasThinWalls ? grid.height >> 1 : grid.height,
      };
    },
  );
  return {
    title: toPrintableLine(title),
    subtitle: isPlayerCopy ? 'Players’ copy' : 'Game master’s copy',
    story: splitParagraphs(story, true),
    notes: splitParagraphs(gm),
    legend: listLegend(floors),
    floors,
  };
}

/** A table has its own ways past a lock, so the keys and the exit of solo play are clutter. */
const removeAddedEntities = (map: PrintableMap): PrintableMap => ({
  ...map,
  levels: map.levels.map((floor) => ({
    ...floor,
    entities: floor.entities.filter((entity) => !isAddedEntity(entity)),
  })),
});

function listLegend(floors: readonly FloorPlan[]): SymbolName[] {
  const usedNames = new Set<string>();
  for (const { symbols, grid, publicGrid } of floors) {
    for (const { name } of symbols) usedNames.add(name);
    const cellCounts = countBytes(grid.cells);
    for (const ground of GROUNDS) if (cellCounts[toGroundCell(ground)]) usedNames.add(ground);
    if (publicGrid) usedNames.add('secret-area');
  }
  return (Object.keys(SYMBOLS) as SymbolName[]).filter((name) => usedNames.has(name));
}
