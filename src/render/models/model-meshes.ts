import { type InstancedBufferGeometry, type Material, type Object3D, Vector3 } from 'three';
import type { SpriteRenderer } from '../sprites/sprite-renderer.ts';
import { createBackfaceCuller } from './backface-culler.ts';
import { type LoadedModel, loadModel } from './load-model.ts';
import { MAX_INSTANCE_COUNT, ModelInstances } from './model-instances.ts';
import type { ModelDetail, ModelPlacement } from './model-placement.ts';
import { PoseSampler } from './pose-sampler.ts';
import { PosedMesh } from './posed-mesh.ts';
import { drawAttachments } from './sprite-attachments.ts';

/** Per model and level of detail, but for the last. Further instances use the next level. */
export const MAX_NEAR_INSTANCE_COUNT = 4;
/** At a coarser level of detail, a foot's shadow is too small to see. */
const MAX_FOOT_SHADOW_LEVEL = 1;

interface ModelMeshContext {
  readonly material: Material;
  readonly sprites: Pick<SpriteRenderer, 'addSprite'>;
  /** Adds `mesh` to the scene, which clears its instances before each frame. */
  addMesh(mesh: ModelInstances): void;
}

/** The meshes for one level of detail. */
interface MeshPool {
  /**
   * Returns the mesh for one more instance in this frame, or undefined if the pool is full.
   * `cullingEye` is in that instance's model space.
   */
  acquireMesh(isBarrier?: boolean, cullingEye?: Vector3): ModelInstances | PosedMesh | undefined;
}

const eyePosition = new Vector3();

/**
 * Draws the instances of one model. Static instances share an instanced mesh. An instance that is
 * skinned, or culled at full detail, has a mesh and a draw call of its own.
 */
export class ModelMeshes {
  private readonly model: LoadedModel;
  private readonly context: ModelMeshContext;
  private readonly poseSampler: PoseSampler | undefined;
  private readonly pools: readonly MeshPool[];

  static async load(url: string, context: ModelMeshContext): Promise<ModelMeshes> {
    return new ModelMeshes(await loadModel(url), context);
  }

  constructor(model: LoadedModel, context: ModelMeshContext) {
    this.model = model;
    this.context = context;
    this.poseSampler = model.rig && new PoseSampler(model.rig);
    this.pools = model.levels.map((geometry, level) => {
      if (level < model.levels.length - 1)
        return this.createPosedPool(geometry, MAX_NEAR_INSTANCE_COUNT);
      return model.rig
        ? this.createPosedPool(geometry, MAX_INSTANCE_COUNT)
        : this.createInstancedPool(geometry);
    });
  }

  /** Call it for the nearest instance first, so that a full pool omits the furthest. */
  drawInstance(transform: Object3D, placement: ModelPlacement, detail: ModelDetail): void {
    const { light, viewState, isBarrier } = placement;
    const eye = viewState?.eye;
    const localEye = eye && transform.worldToLocal(eyePosition.set(eye.x, eye.z, -eye.y));
    const cullingEye = detail.isCulling ? localEye : undefined;
    // In model space, the distance accounts for the instance's scale.
    const maxError = localEye ? detail.maxErrorRadians * Math.hypot(localEye.x, localEye.z) : 0;
    const firstLevel = this.model.levels.findLastIndex(
      ({ userData }) => userData.error <= maxError,
    );
    for (let level = Math.max(firstLevel, 0); level < this.pools.length; level++) {
      const target = this.pools[level]?.acquireMesh(isBarrier, cullingEye);
      if (!target) continue;
      const isPosed = target instanceof PosedMesh;
      const pose = isPosed && target.update(viewState, cullingEye);
      (isPosed ? target.mesh : target).addInstance(transform, light);
      const attachments = this.model.rig?.attachments;
      if (pose && attachments)
        drawAttachments(this.context.sprites, attachments, transform.matrix, pose, {
          seconds: viewState?.seconds,
          hasFootShadows: level <= MAX_FOOT_SHADOW_LEVEL,
        });
      return;
    }
  }

  private createInstancedPool(geometry: InstancedBufferGeometry): MeshPool {
    const mesh = new ModelInstances(geometry, this.context.material);
    this.context.addMesh(mesh);
    const cullBackfaces = createBackfaceCuller(geometry);
    return {
      acquireMesh(isBarrier, cullingEye) {
        // Instances share an index buffer, so only a single instance can be culled.
        cullBackfaces(mesh.isEmpty ? cullingEye : undefined);
        return mesh.hasCapacity(isBarrier) ? mesh : undefined;
      },
    };
  }

  /** Starts with one mesh, and grows on demand to `capacity`. */
  private createPosedPool(geometry: InstancedBufferGeometry, capacity: number): MeshPool {
    const posedMeshes: PosedMesh[] = [];
    const addPosedMesh = (): PosedMesh => {
      const posedMesh = new PosedMesh(geometry, this.poseSampler, this.context.material);
      this.context.addMesh(posedMesh.mesh);
      posedMeshes.push(posedMesh);
      return posedMesh;
    };
    addPosedMesh();
    return {
      acquireMesh: () =>
        posedMeshes.find(({ mesh }) => mesh.isEmpty) ??
        (posedMeshes.length < capacity ? addPosedMesh() : undefined),
    };
  }
}
