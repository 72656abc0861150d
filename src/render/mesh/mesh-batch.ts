import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
} from 'three';
import { BYTE_STRIDE, type CellMesh, FLOAT_STRIDE } from './cell-mesh.ts';
import { type CullContext, cullTriangles } from './cull-triangles.ts';

/** Merges one layer of any number of cells into one draw call. */
export class MeshBatch {
  readonly mesh: Mesh;
  private floats = new InterleavedBuffer(new Float32Array(), FLOAT_STRIDE);
  private bytes = new InterleavedBuffer(new Int8Array(), BYTE_STRIDE);
  private indices = new BufferAttribute(new Uint32Array(), 1);
  /** Every triangle. `indices` holds those that survive culling. */
  private allIndices = new Uint32Array();
  private meshes: readonly CellMesh[] = [];
  private vertexCount = 0;
  private indexCount = 0;

  constructor(material: Material) {
    this.mesh = new Mesh(new BufferGeometry(), material);
    this.mesh.frustumCulled = false;
    this.releaseBuffers();
  }

  /** Shrinks the buffers to one degenerate triangle. */
  releaseBuffers(): void {
    this.meshes = [];
    this.vertexCount = this.indexCount = 0;
    this.resize(1);
  }

  /** Uploads nothing if the non-empty meshes are those of the previous call. */
  setMeshes(cellMeshes: readonly CellMesh[]): void {
    const meshes = cellMeshes.filter(({ indices }) => indices.length > 0);
    if (meshes.length === this.meshes.length && meshes.every((mesh, i) => mesh === this.meshes[i]))
      return;
    this.meshes = meshes;
    const vertexCount = meshes.reduce((sum, mesh) => sum + mesh.floats.length / FLOAT_STRIDE, 0);
    if (vertexCount > this.floats.count) this.resize(2 * vertexCount);

    const { allIndices } = this;
    let vertexOffset = 0;
    let indexOffset = 0;
    for (const { floats, bytes, indices } of meshes) {
      this.floats.set(floats, vertexOffset * FLOAT_STRIDE);
      this.bytes.set(bytes, vertexOffset * BYTE_STRIDE);
      for (let i = 0; i < indices.length; i++)
        allIndices[indexOffset++] = vertexOffset + (indices[i] as number);
      vertexOffset += floats.length / FLOAT_STRIDE;
    }
    markForUpload(this.floats, vertexOffset * FLOAT_STRIDE);
    markForUpload(this.bytes, vertexOffset * BYTE_STRIDE);
    this.vertexCount = vertexOffset;
    this.indexCount = indexOffset;
    this.indices.set(allIndices.subarray(0, indexOffset));
    this.setDrawCount(indexOffset);
  }

  /** Draws only the triangles that may be visible in `context`. */
  cull(context: CullContext): void {
    const allIndices = this.allIndices.subarray(0, this.indexCount);
    const visibleIndices = this.indices.array as Uint32Array;
    this.setDrawCount(
      cullTriangles(context, this.floats.array, this.vertexCount, allIndices, visibleIndices),
    );
  }

  private setDrawCount(indexCount: number): void {
    this.mesh.visible = indexCount > 0;
    markForUpload(this.indices, indexCount);
    this.mesh.geometry.setDrawRange(0, indexCount);
  }

  private resize(vertexCapacity: number): void {
    this.floats = new InterleavedBuffer(
      new Float32Array(vertexCapacity * FLOAT_STRIDE),
      FLOAT_STRIDE,
    );
    this.bytes = new InterleavedBuffer(new Int8Array(vertexCapacity * BYTE_STRIDE), BYTE_STRIDE);
    // No surface has more than two triangles per vertex.
    this.allIndices = new Uint32Array(vertexCapacity * 6);
    this.indices = new BufferAttribute(new Uint32Array(vertexCapacity * 6), 1);
    for (const buffer of [this.floats, this.bytes, this.indices]) buffer.setUsage(DynamicDrawUsage);

    this.mesh.geometry.dispose();
    this.mesh.geometry = new BufferGeometry()
      .setIndex(this.indices)
      .setAttribute('position', new InterleavedBufferAttribute(this.floats, 3, 0))
      .setAttribute('uv', new InterleavedBufferAttribute(this.floats, 2, 3))
      .setAttribute('packedNormal', new InterleavedBufferAttribute(this.bytes, 4, 0, true))
      .setAttribute('packedData', new InterleavedBufferAttribute(this.bytes, 4, 4, true))
      .setAttribute('bakedLight', new InterleavedBufferAttribute(this.bytes, 4, 8, true));
  }
}

/** Marks the first `length` elements of `buffer` for upload. */
export function markForUpload(buffer: InterleavedBuffer | BufferAttribute, length: number): void {
  buffer.clearUpdateRanges();
  buffer.addUpdateRange(0, length);
  buffer.needsUpdate = true;
}
