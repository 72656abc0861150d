import { Group, type Material, type Mesh } from 'three';
import type { LightingUniforms } from '../lighting/lighting-uniforms.ts';
import type { SurfaceTextures } from '../loading/texture-cache.ts';
import type { CellMesh } from './cell-mesh.ts';
import type { BuiltCell } from './cell-mesh-cache.ts';
import type { CullContext } from './cull-triangles.ts';
import { createLevelMaterial, type SurfaceMapUniforms } from './level-material.ts';
import { MeshBatch } from './mesh-batch.ts';
import { MESH_LAYERS, type MeshLayer, SURFACE_KINDS } from './patch.ts';

/** Draws the visible cells, with one draw call for each layer. */
export class LevelRenderer {
  readonly group = new Group();
  /** One for each surface kind. */
  readonly surfaceMeshes: readonly Mesh[];
  private readonly batches = new Map<MeshLayer, MeshBatch>();
  private readonly mapUniforms: SurfaceMapUniforms[] = [];
  private readonly falseWall: MeshBatch;

  constructor(lighting: LightingUniforms) {
    this.surfaceMeshes = SURFACE_KINDS.map((surface) => {
      const maps = { map: { value: null }, normalMap: { value: null } };
      const batch = new MeshBatch(createLevelMaterial(lighting, maps, surface !== 'floor'));
      this.mapUniforms.push(maps);
      this.addLayer(surface, batch);
      return batch.mesh;
    });
    this.falseWall = new MeshBatch(this.batches.get('wall')?.mesh.material as Material);
    this.hideFalseWall();
    this.group.add(this.falseWall.mesh);
  }

  addLayer(layer: MeshLayer, batch: MeshBatch): void {
    this.batches.set(layer, batch);
    this.group.add(...MESH_LAYERS.flatMap((name) => this.batches.get(name)?.mesh ?? []));
  }

  /** Releases the batches' buffers, so that one map's peak memory is not held during the next. */
  clear(): void {
    for (const batch of this.batches.values()) batch.releaseBuffers();
    this.hideFalseWall();
  }

  setTextures([colors, normals]: SurfaceTextures): void {
    SURFACE_KINDS.forEach((surface, index) => {
      const { map, normalMap } = this.mapUniforms[index] as SurfaceMapUniforms;
      map.value = colors[surface];
      normalMap.value = normals?.[surface] ?? null;
    });
  }

  /** `cells` must be sorted nearest first. */
  setVisibleCells(cells: readonly BuiltCell[], cullContext: CullContext): void {
    for (const [layer, batch] of this.batches) {
      const sortedCells = layer === 'transparent' ? cells.toReversed() : cells;
      batch.setMeshes(sortedCells.map((cell) => cell.meshes[layer]));
      batch.cull(cullContext);
    }
  }

  /** Shows `wall`. Returns a callback that lowers it by `fraction` of `height`. */
  showFalseWall(wall: CellMesh, height: number): (fraction: number) => void {
    const { mesh } = this.falseWall;
    this.falseWall.setMeshes([wall]);
    return (fraction) => {
      mesh.position.y = -fraction * height;
      mesh.visible = fraction < 1;
    };
  }

  private hideFalseWall(): void {
    this.falseWall.mesh.visible = false;
  }
}
