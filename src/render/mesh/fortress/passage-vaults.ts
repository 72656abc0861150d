import { COURSE_HEIGHT, VAULT_BASE_HEIGHT } from '../../layout/dimensions.ts';
import { getTrimU, getTrimV, type TrimStrip } from '../molding.ts';
import { type ControlPoint, createPatch, type Patch, subdivideRange } from '../patch.ts';
import { WALL_TEXTURE_HEIGHT } from '../walls.ts';

// A passage's vault is four panels that meet on the cell's diagonals. A closed panel curves down to
// a wall, and an open one runs straight out over an opening. Two of each form a barrel vault, four
// open ones a groin vault, and every other combination also joins.

const QUARTER_TURN = Math.PI / 2;
const PANEL_COURSE_COUNT = 7;
/**
 * Keeps a panel from narrowing to a point, where it would have no normal. Float32 rounds it away.
 */
const EPSILON = 1e-9;
const PANEL_ANGLES = subdivideRange(0, QUARTER_TURN - EPSILON, 4);

function createPanelPoint(x: number, y: number, angle: number): ControlPoint {
  const v =
    (VAULT_BASE_HEIGHT + (PANEL_COURSE_COUNT * COURSE_HEIGHT * angle) / QUARTER_TURN) /
    WALL_TEXTURE_HEIGHT;
  const isUnderRib = Math.max(Math.abs(x), Math.abs(y)) === 0.5;
  return {
    x,
    y,
    z: VAULT_BASE_HEIGHT + 0.5 * Math.sin(angle),
    v,
    ambientOcclusion: isUnderRib ? 0.42 : 0.76,
  };
}

const getVaultRadius = (angle: number): number => 0.5 * Math.cos(angle);

export const CLOSED_VAULT_PANEL = createPatch('wall', [-1, 1], PANEL_ANGLES, (side, angle) =>
  createPanelPoint(side * getVaultRadius(angle), getVaultRadius(angle), angle),
);

export const OPEN_VAULT_PANEL = [-1, 1].map((side) =>
  createPatch('wall', [side > 0, side < 0], PANEL_ANGLES, (isAtEdge, angle) =>
    createPanelPoint(
      side * getVaultRadius(angle),
      isAtEdge ? 0.5 : getVaultRadius(angle) - EPSILON,
      angle,
    ),
  ),
);

const ARCH_BLOCK_COUNT = 10;
const ARCH_INNER_RADIUS = 0.4;
const ARCH_OUTER_RADIUS = 0.54;
const ARCH_DEPTH = 0.07;

type ArchEdge = readonly [radius: number, y: number, fraction: number, ambientOcclusion: number];

/** Builds the strip of an arch between two semicircular edges. */
function buildArchStrip(strip: TrimStrip, from: ArchEdge, to: ArchEdge): Patch {
  const blocks = subdivideRange(ARCH_BLOCK_COUNT, 0, ARCH_BLOCK_COUNT);
  return createPatch(
    'trim',
    [from, to],
    blocks,
    ([radius, y, fraction, ambientOcclusion], block) => {
      const angle = (Math.PI * block) / ARCH_BLOCK_COUNT;
      return {
        x: radius * Math.cos(angle),
        y,
        z: VAULT_BASE_HEIGHT + radius * Math.sin(angle),
        u: getTrimU(strip, fraction),
        // Counted from each end, so that the two cells that share an arch have matching blocks.
        v: getTrimV(Math.min(block, ARCH_BLOCK_COUNT - block)),
        ambientOcclusion,
      };
    },
  );
}

/** Builds the near half of an arch across a cell's north side. */
export function buildHalfArch(): Patch[] {
  const frontY = 0.5 - ARCH_DEPTH;
  return [
    buildArchStrip(
      'plain',
      [ARCH_INNER_RADIUS, frontY, 0, 0.84],
      [ARCH_INNER_RADIUS, 0.5, 0.5, 0.62],
    ),
    buildArchStrip('arch', [ARCH_OUTER_RADIUS, frontY, 0, 0.8], [ARCH_INNER_RADIUS, frontY, 1, 1]),
  ];
}

/** One slanted strip replaces both the arch's face and its underside. */
const buildLowDetailArch = (): Patch =>
  // With a larger radius, its base would intersect the next arch around a corner.
  buildArchStrip('arch', [0.515, 0.5 - ARCH_DEPTH, 0.18, 0.85], [ARCH_INNER_RADIUS, 0.5, 1, 1]);

export const buildPassageArch = (isNear: boolean): Patch[] =>
  isNear ? buildHalfArch() : [buildLowDetailArch()];

/** On a hall's side the arch protrudes from the wall, so its outer edge is visible too. */
export const buildHallArch = (): Patch[] => [
  ...buildHalfArch(),
  buildArchStrip(
    'plain',
    [ARCH_OUTER_RADIUS, 0.5, 0.5, 0.4],
    [ARCH_OUTER_RADIUS, 0.5 - ARCH_DEPTH, 1, 0.7],
  ),
];
