import { TILE_SIZE_PX as TILE } from './noise.ts';

// A local copy: Vite's module runner turns each use of an import into a getter call.
const SIZE = TILE;

/** Per-stone random values from 0 to 1. */
type StoneVariation = Readonly<
  Record<'hue' | 'shade' | 'wear' | 'tiltX' | 'tiltY' | 'grain', number>
>;

/** The stone at a pixel, the pixel's offset from its center, and the distance to its edge. */
export interface StoneSample {
  readonly stone: StoneVariation;
  readonly dx: number;
  readonly dy: number;
  readonly edgeDistance: number;
}

/** Lays out stones in a tile and returns a sampler. Lengths are in pixels. */
export type StoneLayout = (random: () => number) => (x: number, y: number) => StoneSample;

interface CourseOptions {
  readonly courseCount: number;
  /** Minimum and maximum stones per course. */
  readonly stoneCountRange: readonly [number, number];
  /** From 0 (uniform sizes) to 1. */
  readonly sizeVariation: number;
  readonly cornerRadius: number;
  /** Whether the vertical joints are random or aligned. */
  readonly joints: 'free' | 'stacked';
}

const createStoneVariation = (random: () => number): StoneVariation => ({
  hue: random(),
  shade: random(),
  wear: random(),
  tiltX: random(),
  tiltY: random(),
  grain: random(),
});

/**
 * Splits the tile's length in proportion to `weights`. Returns a lookup from offset to interval.
 */
function partitionTile<T>(weights: number[], createItem: () => T) {
  const sum = weights.reduce((a, b) => a + b);
  const intervals: { center: number; halfSize: number; item: T }[] = [];
  let start = 0;
  for (const weight of weights) {
    const halfSize = (SIZE * weight) / sum / 2;
    const interval = { center: start + halfSize, halfSize, item: createItem() };
    start += 2 * halfSize;
    while (intervals.length < start) intervals.push(interval);
  }
  return (offset: number) => intervals[Math.floor(offset)] as (typeof intervals)[number];
}

/** Rectangular stones in horizontal courses. */
export function createCoursedLayout({
  courseCount,
  stoneCountRange: [minCount, maxCount],
  sizeVariation,
  cornerRadius,
  joints,
}: CourseOptions): StoneLayout {
  return (random) => {
    const createWeights = (count: number, spread: number): number[] =>
      Array.from({ length: count }, () => 1 + spread * random());
    const getCourse = partitionTile(createWeights(courseCount, 0.55 * sizeVariation), () => {
      const count = minCount + Math.floor(random() * (maxCount - minCount + 1));
      return {
        shift: joints === 'free' ? SIZE * random() : 0,
        getStone: partitionTile(createWeights(count, 1.3 * sizeVariation), () =>
          createStoneVariation(random),
        ),
      };
    });

    return (x, y) => {
      const wrappedY = (y + SIZE) % SIZE;
      const course = getCourse(wrappedY);
      const wrappedX = (x + course.item.shift + SIZE) % SIZE;
      const { item: stone, center, halfSize } = course.item.getStone(wrappedX);
      const dx = wrappedX - center;
      const dy = wrappedY - course.center;
      const radius = cornerRadius * (0.5 + stone.wear);
      const cornerX = Math.abs(dx) - halfSize + radius;
      const cornerY = Math.abs(dy) - course.halfSize + radius;
      const isCorner = cornerX > 0 && cornerY > 0;
      const cornerDistance = isCorner
        ? Math.sqrt(cornerX * cornerX + cornerY * cornerY)
        : Math.max(cornerX, cornerY);
      return { stone, dx, dy, edgeDistance: radius - cornerDistance };
    };
  };
}

/** Irregular polygonal stones: the Voronoi cells of a jittered `count` by `count` grid. */
export function createVoronoiLayout(count: number): StoneLayout {
  const spacing = SIZE / count;
  return (random) => {
    const stones = Array.from({ length: count * count }, () => createStoneVariation(random));
    const neighborhoods = stones.map((_, i) =>
      Array.from({ length: 9 }, (_, n) => {
        const column = (i % count) + (n % 3) - 1;
        const row = Math.floor(i / count) + Math.floor(n / 3) - 1;
        const stone = stones[
          ((row + count) % count) * count + ((column + count) % count)
        ] as StoneVariation;
        const x = spacing * (column + 0.12 + 0.76 * stone.tiltX);
        return { stone, x, y: spacing * (row + 0.12 + 0.76 * stone.tiltY) };
      }),
    );
    type VoronoiSite = (typeof neighborhoods)[number][number];

    return (rawX, rawY) => {
      const x = (rawX + SIZE) % SIZE;
      const y = (rawY + SIZE) % SIZE;
      const neighbors = neighborhoods[
        Math.floor(y / spacing) * count + Math.floor(x / spacing)
      ] as VoronoiSite[];
      const getDistanceSquared = (site: VoronoiSite): number =>
        (site.x - x) ** 2 + (site.y - y) ** 2;
      let nearest = neighbors[0] as VoronoiSite;
      for (const site of neighbors)
        if (getDistanceSquared(site) < getDistanceSquared(nearest)) nearest = site;
      let edgeDistance = spacing;
      for (const site of neighbors) {
        const siteDistance = Math.sqrt((site.x - nearest.x) ** 2 + (site.y - nearest.y) ** 2);
        if (site !== nearest)
          edgeDistance = Math.min(
            edgeDistance,
            (getDistanceSquared(site) - getDistanceSquared(nearest)) / (2 * siteDistance),
          );
      }
      return { stone: nearest.stone, dx: x - nearest.x, dy: y - nearest.y, edgeDistance };
    };
  };
}
