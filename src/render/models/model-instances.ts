import {
  DynamicDrawUsage,
  type InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  type Object3D,
} from 'three';
import type { Rgb } from '../../../assets/lighting-presets.ts';

/** Items beyond this count, the furthest, are drawn only as glints. */
export const MAX_INSTANCE_COUNT = 32;
/** Higher, because a locked door that is not drawn would look passable. */
const MAX_BARRIER_COUNT = 192;
const FLOATS_PER_INSTANCE = 8;

/**
 * The instances of one geometry in a frame. An instance uses two attributes; a matrix alone would use
 * four.
 */
export class ModelInstances extends Mesh<InstancedBufferGeometry> {
  private readonly buffer = new InstancedInterleavedBuffer(
    new Float32Array(MAX_BARRIER_COUNT * FLOATS_PER_INSTANCE),
    FLOATS_PER_INSTANCE,
  );

  constructor(geometry: InstancedBufferGeometry, material: Material) {
    super(geometry, material);
    this.frustumCulled = false;
    this.buffer.setUsage(DynamicDrawUsage);
    geometry.setAttribute('vertexNormal', geometry.getAttribute('normal'));
    geometry.setAttribute('instancePosition', new InterleavedBufferAttribute(this.buffer, 4, 0));
    geometry.setAttribute('instanceLight', new InterleavedBufferAttribute(this.buffer, 4, 4));
    this.clearInstances();
  }

  get isEmpty(): boolean {
    return this.geometry.instanceCount === 0;
  }

  hasCapacity(isBarrier = false): boolean {
    return this.geometry.instanceCount < (isBarrier ? MAX_BARRIER_COUNT : MAX_INSTANCE_COUNT);
  }

  clearInstances(): void {
    this.geometry.instanceCount = 0;
    this.visible = false;
  }

  /** Supports only uniform scale and rotation about the vertical axis. */
  addInstance({ position, rotation, scale }: Object3D, light: Rgb): void {
    const [cos, sin] = [scale.x * Math.cos(rotation.y), scale.x * Math.sin(rotation.y)];
    this.buffer.set(
      [...position, cos, ...light, sin],
      FLOATS_PER_INSTANCE * this.geometry.instanceCount++,
    );
    this.visible = this.buffer.needsUpdate = true;
  }
}
