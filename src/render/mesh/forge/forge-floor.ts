import { FORGE_FLOOR_PANELS } from '../../../../assets/textures/forge/layout.ts';
import type { Point } from '../../../core/grid/direction.ts';
import { type CellLayout, hashCell } from '../../layout/cell-layout.ts';
import type { StaticLight } from '../../lighting/baked-light.ts';
import type { CellContext } from '../mesh-builder.ts';
import { getTrimU, getTrimV } from '../molding.ts';
import { createPatch, createSidePatches, type Patch } from '../patch.ts';
import { GUTTER_WIDTH } from './dimensions.ts';

/** Above the lower edge of every wall. */
const LAVA_HEIGHT = -0.018;
const GUTTER_EDGE = 0.5 - GUTTER_WIDTH;
const GRATING_PROBABILITY = { passage: 0.34, hall: 0.1, rock: 0 };

const getLavaLight = (strength: number) =>
  [4.2 * strength, 1.05 * strength, 0.16 * strength] as const;

/** Lights `patch` from below: strongly near the floor, and weakly wherever it faces down. */
export const addLavaLight = (patch: Patch): Patch => ({
  ...patch,
  vertices: patch.vertices.map((vertex) => {
    const { z, normal } = vertex;
    const strength = 1 / (1 + 4 * Math.max(z, 0)) ** 2 + 0.02 + 0.4 * Math.max(0, -normal.z);
    return { ...vertex, addedLight: getLavaLight(strength) };
  }),
});

const GUTTER = createSidePatches(
  createPatch('lava', [-0.5, 0.5], [GUTTER_EDGE, 0.5], (x, y) => ({
    x,
    y,
    z: LAVA_HEIGHT,
    // Lava is hottest at a depth of 0.
    ambientOcclusion: 0,
  })),
  createPatch('trim', [0, LAVA_HEIGHT], [0.5, -0.5], (z, x) => ({
    x,
    y: GUTTER_EDGE,
    z,
    u: getTrimU('plain', -4 * z),
    v: getTrimV(-4 * x),
    ambientOcclusion: 1,
    addedLight: getLavaLight(1),
  })),
);

/** A grating would look like a trap among mechanisms, and furniture would hide it. */
function hasGrating(layout: CellLayout, { x, y }: Point): boolean {
  const space = layout.getSpace(x, y);
  if (layout.contents === 'furniture') return space === 'passage';
  return layout.contents !== 'mechanisms' && hashCell({ x, y }, 7) < GRATING_PROBABILITY[space];
}

export const getGratingLights = (layout: CellLayout, cell: Point): StaticLight[] =>
  hasGrating(layout, cell) ? [{ ...cell, z: 0.03, color: getLavaLight(1.1), range: 2.2 }] : [];

/** Builds one panel of the floor texture, less a gutter of lava along each wall. */
export function buildForgeFloor({ layout, cell, floor, neighborSpaces }: CellContext): Patch[] {
  const isGrating = hasGrating(layout, cell);
  const hash = hashCell(layout.getCanonicalCell(cell.x, cell.y), 8);
  const panel = FORGE_FLOOR_PANELS.indexOf(
    isGrating
      ? 'grating'
      : hash < 0.3
        ? 'tread-plate'
        : hash < 0.65
          ? 'small-flags'
          : 'large-flags',
  );
  const gutterSides = [0, 1, 2, 3].filter((side) => neighborSpaces[side] === 'rock');
  const getExtent = (side: number): number => (gutterSides.includes(side) ? GUTTER_EDGE : 0.5);
  const isFine = floor === 'fine' || isGrating || gutterSides.length > 0;
  const getGridLines = (from: number, to: number): number[] =>
    isFine ? [-from, 0, to] : [-from, to];
  const deck = createPatch(
    'floor',
    getGridLines(getExtent(3), getExtent(1)),
    getGridLines(getExtent(2), getExtent(0)),
    (x, y) => {
      const isByGutter = Math.abs(x) === GUTTER_EDGE || Math.abs(y) === GUTTER_EDGE;
      return {
        x,
        y,
        z: 0,
        u: ((panel % 2) + 0.5 + 0.99 * x) / 2,
        v: (1.5 - Math.floor(panel / 2) + 0.99 * y) / 2,
        ambientOcclusion: 1,
        addedLight: getLavaLight(isGrating ? 0.45 : isByGutter ? 0.2 : 0),
      };
    },
  );
  return [deck, ...gutterSides.flatMap((side) => GUTTER[side] ?? [])];
}
