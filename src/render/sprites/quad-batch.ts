import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
} from 'three';
import { markForUpload } from '../mesh/mesh-batch.ts';

/**
 * The offset from the sprite's position, then a streak's axis or an atlas sprite's UV and density.
 */
export type QuadVertex = readonly [right: number, up: number, number, number, number];

/** Floats that a quad's vertices share: position, color, strength, radius and shape. */
export const SHARED_FLOAT_COUNT = 9;

const MAX_QUAD_COUNT = 1024;
const FLOATS_PER_VERTEX = SHARED_FLOAT_COUNT + 5;
const FLOATS_PER_QUAD = 4 * FLOATS_PER_VERTEX;
const INDICES = Uint16Array.from(
  { length: 6 * MAX_QUAD_COUNT },
  (_, index) => 4 * Math.floor(index / 6) + ([0, 1, 2, 0, 2, 3][index % 6] as number),
);

/** Sprites that share a shader. They are added every frame and drawn in one call. */
export class QuadBatch {
  /** Its material is assigned after the first frame. */
  readonly mesh: Mesh;
  private readonly buffer = new InterleavedBuffer(
    new Float32Array(MAX_QUAD_COUNT * FLOATS_PER_QUAD),
    FLOATS_PER_VERTEX,
  );
  private quadCount = 0;
  /** The number of quads at the start of the buffer that are drawn last. */
  private foregroundCount = 0;

  constructor() {
    this.buffer.setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(INDICES, 1))
      .setAttribute('position', new InterleavedBufferAttribute(this.buffer, 3, 0))
      .setAttribute('colorStrength', new InterleavedBufferAttribute(this.buffer, 4, 3))
      .setAttribute('radiusShape', new InterleavedBufferAttribute(this.buffer, 2, 7))
      .setAttribute('uv', new InterleavedBufferAttribute(this.buffer, 2, 9))
      .setAttribute('shapeData', new InterleavedBufferAttribute(this.buffer, 3, 11));
    this.mesh = new Mesh(geometry);
    this.mesh.frustumCulled = false;
  }

  addQuad(sharedValues: Float32Array, vertices: readonly QuadVertex[]): void {
    if (this.quadCount + this.foregroundCount >= MAX_QUAD_COUNT) return;
    let offset = this.quadCount * FLOATS_PER_QUAD;
    for (const vertex of vertices) {
      this.buffer.set(sharedValues, offset).set(vertex, offset + SHARED_FLOAT_COUNT);
      offset += FLOATS_PER_VERTEX;
    }
    this.quadCount++;
  }

  /** Makes the quads added so far draw over those added later. */
  markForeground(): void {
    this.foregroundCount = Math.min(this.quadCount, MAX_QUAD_COUNT - this.quadCount);
  }

  /** Uploads the added quads and resets the batch. */
  flush(): void {
    const { buffer, quadCount, foregroundCount } = this;
    buffer.array.copyWithin(quadCount * FLOATS_PER_QUAD, 0, foregroundCount * FLOATS_PER_QUAD);
    markForUpload(buffer, (quadCount + foregroundCount) * FLOATS_PER_QUAD);
    this.mesh.geometry.setDrawRange(6 * foregroundCount, 6 * quadCount);
    this.mesh.visible = quadCount > 0;
    this.quadCount = this.foregroundCount = 0;
  }
}
