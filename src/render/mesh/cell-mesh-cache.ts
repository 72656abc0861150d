import { Vector3 } from 'three';
import type { FloorHoleShape } from '../../../assets/entity-appearance.ts';
import type { LightingPreset } from '../../../assets/lighting-presets.ts';
import {
  DIRECTIONS,
  type Direction,
  type Point,
  rotateDirection,
} from '../../core/grid/direction.ts';
import type { CellLayout } from '../layout/cell-layout.ts';
import { findTorch, type Torch } from '../layout/torch-placement.ts';
import {
  type CellLight,
  computeVertexLight,
  createFireLight,
  createTorchLight,
  findCellLights,
  MAX_LIGHT_RANGE,
  type StaticLight,
  type VertexLight,
} from '../lighting/baked-light.ts';
import { bakeCellMesh, type CellMesh } from './cell-mesh.ts';
import type { CellMeshOptions, Construction } from './construction.ts';
import { FORTRESS } from './fortress/fortress.ts';
import { MESH_LAYERS, type MeshLayer, type Patch } from './patch.ts';

/** An open cell, with its meshes built and its light baked. */
export interface BuiltCell extends Point {
  readonly meshes: Readonly<Record<MeshLayer, CellMesh>>;
  readonly pit: FloorHoleShape | undefined;
  readonly torch: Torch | undefined;
  readonly lights: readonly CellLight[];
  /** The baked light for an entity at the cell's center. */
  readonly centerLight: VertexLight;
}

/** What a decorator adds to a cell. */
export interface CellDecor {
  readonly staticLights: readonly StaticLight[];
  readonly getWallFixture?: CellMeshOptions['getWallFixture'];
  /** Returns every patch to draw in the cell, given its undecorated geometry. */
  decoratePatches(basePatches: Patch[], options: CellMeshOptions): Patch[];
}

export type CellDecorator = (
  layout: CellLayout,
  cell: Point,
  torch: Torch | undefined,
  construction: Construction,
) => CellDecor | undefined;

export interface TerrainLayout extends CellLayout {
  /** Returns what the cell's ground, shaft and set pieces add to it. */
  getTerrainDecor?(cell: Point, getCeilingHeight: () => number): readonly CellDecor[];
}

/** A cell's torch, decor and lights, which its neighbours need before its own mesh is built. */
interface CellContents {
  readonly torch: Torch | undefined;
  readonly decor: CellDecor | undefined;
  readonly terrain: readonly CellDecor[];
  readonly staticLights: readonly StaticLight[];
}

/** Enough for a full turn in a large open hall. */
const MAX_CACHED_CELL_COUNT = 1200;
/**
 * Spreads the rebuild over frames when the decor loads during play. The 200 or so cells of an open
 * hall take about 100 ms of CPU time, which is four frames under software rendering.
 */
const MAX_REBUILDS_PER_FRAME = 2;
/** A floor is subdivided if a light is closer than this to the cell's center. */
const FINE_FLOOR_LIGHT_DISTANCE = 1.6;
/** A tile affects the geometry and decor within two cells, and so the light that those emit. */
const INVALIDATION_RADIUS = 2 + MAX_LIGHT_RANGE;
const UP = new Vector3(0, 0, 1);
const CELL_CENTER = { x: 0, y: 0, z: 0.2, normal: UP, tangent: UP };

/**
 * Builds cells on first use and evicts the oldest, so that cost does not depend on the map's size.
 */
export class CellMeshCache {
  private readonly cellsByLod = {
    near: new Map<number, BuiltCell>(),
    far: new Map<number, BuiltCell>(),
  };
  private readonly contentsCache = new Map<number, CellContents>();
  readonly layout: TerrainLayout;
  construction: Construction;
  private preset: LightingPreset;
  private decorator: CellDecorator | undefined;
  private undecoratedCells = new Map<number, BuiltCell>();
  private rebuildBudget = 0;

  constructor(layout: CellLayout, preset: LightingPreset, construction = FORTRESS) {
    this.construction = construction;
    this.layout = layout;
    this.preset = preset;
  }

  /** Whether the last frame showed cells that have yet to be rebuilt with decor. */
  get hasPendingRebuilds(): boolean {
    return this.rebuildBudget < 0;
  }

  /**
   * Call before each frame. Light and decor are baked in, so changing any argument invalidates
   * every cell.
   */
  beginFrame(
    preset: LightingPreset,
    decorator: CellDecorator | undefined,
    construction = FORTRESS,
  ): void {
    this.rebuildBudget = MAX_REBUILDS_PER_FRAME;
    const isSameEnvironment = preset === this.preset && construction === this.construction;
    if (isSameEnvironment && decorator === this.decorator) return;
    this.undecoratedCells = new Map(
      isSameEnvironment && !this.decorator ? this.cellsByLod.far : [],
    );
    this.preset = preset;
    this.decorator = decorator;
    this.construction = construction;
    for (const cache of [this.cellsByLod.near, this.cellsByLod.far, this.contentsCache])
      cache.clear();
  }

  /** Discards every cell that depends on the tile or the fire at `center`. */
  invalidateAround(center: Point, radius = INVALIDATION_RADIUS): void {
    const { cellsByLod, contentsCache, undecoratedCells } = this;
    for (let y = center.y - radius; y <= center.y + radius; y++)
      for (let x = center.x - radius; x <= center.x + radius; x++)
        for (const cache of [cellsByLod.near, cellsByLod.far, contentsCache, undecoratedCells])
          cache.delete(toCellKey(x, y));
  }

  getCell(point: Point, lod: CellMeshOptions['lod'] = 'near', pit?: FloorHoleShape): BuiltCell {
    const key = toCellKey(point.x, point.y);
    const cached = this.cellsByLod[lod].get(key);
    if (cached && cached.pit === pit) return cached;
    const undecoratedCell = this.undecoratedCells.get(key);
    if (undecoratedCell && undecoratedCell.pit === pit && --this.rebuildBudget < 0)
      return undecoratedCell;
    this.undecoratedCells.delete(key);
    return insertWithEviction(
      this.cellsByLod[lod],
      key,
      this.buildCell(point, lod, pit),
      MAX_CACHED_CELL_COUNT,
    );
  }

  /** Builds the wall on `side` of `point` that hid a secret passage. */
  buildFalseWall(point: Point, side: Direction): CellMesh {
    const patches = this.construction.buildFalseWall(this.layout, point, DIRECTIONS.indexOf(side));
    return bakeCellMesh(patches, point, this.getCell(point).lights);
  }

  private buildCell(
    { x, y }: Point,
    lod: CellMeshOptions['lod'],
    pit: FloorHoleShape | undefined,
  ): BuiltCell {
    const { torch, decor, terrain } = this.getContents(x, y);
    const lights = findCellLights(this.layout, { x, y }, this.collectNearbyLights(x, y));
    const needsFineFloor =
      lod === 'near' ||
      lights.some(({ position }) => position.length() < FINE_FLOOR_LIGHT_DISTANCE);
    const hasMechanism = this.layout.getReservedArea?.(x, y) === 'walls';
    const torchSide = torch && DIRECTIONS.indexOf(rotateDirection(torch.facing, 2));
    const options: CellMeshOptions = {
      lod,
      floor: this.layout.isFloorOmitted?.(x, y)
        ? 'omitted'
        : (pit ?? (needsFineFloor ? 'fine' : 'coarse')),
      getWallFixture: (side) =>
        hasMechanism || side === torchSide ? {} : decor?.getWallFixture?.(side),
    };
    const basePatches = this.construction.buildCell(this.layout, { x, y }, options);
    const patches = [...terrain, ...(decor ? [decor] : [])].reduce(
      (result, part) => part.decoratePatches(result, options),
      basePatches,
    );
    const meshes = Object.fromEntries(
      MESH_LAYERS.map((layer) => [
        layer,
        bakeCellMesh(
          patches.filter(({ layer: patchLayer }) => patchLayer === layer),
          { x, y },
          lights,
        ),
      ]),
    ) as BuiltCell['meshes'];
    return {
      x,
      y,
      meshes,
      pit,
      lights,
      torch,
      centerLight: computeVertexLight(CELL_CENTER, lights),
    };
  }

  private collectNearbyLights(x: number, y: number): StaticLight[] {
    const lights: StaticLight[] = [];
    for (let row = y - MAX_LIGHT_RANGE; row <= y + MAX_LIGHT_RANGE; row++) {
      for (let column = x - MAX_LIGHT_RANGE; column <= x + MAX_LIGHT_RANGE; column++) {
        for (const light of this.getContents(column, row).staticLights) lights.push(light);
      }
    }
    return lights;
  }

  private getContents(x: number, y: number): CellContents {
    const cached = this.contentsCache.get(toCellKey(x, y));
    if (cached) return cached;
    const torch = findTorch(this.layout, x, y);
    const decor = this.decorator?.(this.layout, { x, y }, torch, this.construction);
    const terrain =
      this.layout.getTerrainDecor?.({ x, y }, () =>
        this.construction.getCeilingHeight(this.layout, { x, y }),
      ) ?? [];
    const staticLights = [
      ...(torch ? [createTorchLight(torch, this.preset)] : []),
      ...(this.layout.hasFire?.(x, y) ? [createFireLight({ x, y }, this.preset)] : []),
      ...((this.layout.getTile(x, y) === 'floor' &&
        this.construction.getLights?.(this.layout, { x, y })) ||
        []),
      ...(decor?.staticLights ?? []),
      ...terrain.flatMap((part) => part.staticLights),
    ];
    return insertWithEviction(
      this.contentsCache,
      toCellKey(x, y),
      { torch, decor, terrain, staticLights },
      4 * MAX_CACHED_CELL_COUNT,
    );
  }
}

export const toCellKey = (x: number, y: number): number => y * 0x10000 + x;

function insertWithEviction<T>(cache: Map<number, T>, key: number, value: T, maxSize: number): T {
  if (cache.size >= maxSize) cache.delete(cache.keys().next().value as number);
  cache.set(key, value);
  return value;
}
