import { InstancedBufferGeometry, type Material, type Vector3 } from 'three';
import { type BackfaceCuller, createBackfaceCuller } from './backface-culler.ts';
import { createSkinner, type Skinner } from './cpu-skinning.ts';
import { ModelInstances } from './model-instances.ts';
import type { ModelViewState } from './model-placement.ts';
import type { PoseSampler, SkeletonPose } from './pose-sampler.ts';

/** One instance of a model, with its own skinned vertices and back-face-culled index buffer. */
export class PosedMesh {
  readonly mesh: ModelInstances;
  private readonly poseSampler: PoseSampler | undefined;
  private readonly skinVertices: Skinner | undefined;
  private readonly cullBackfaces: BackfaceCuller;
  private pose: SkeletonPose | undefined;
  /** Identifies the arguments that `pose` was sampled with. */
  private poseKey = '';

  constructor(
    source: InstancedBufferGeometry,
    poseSampler: PoseSampler | undefined,
    material: Material,
  ) {
    const geometry = Object.assign(new InstancedBufferGeometry(), {
      attributes: { ...source.attributes },
      userData: source.userData,
    }).setIndex(source.index?.clone() ?? null);
    this.poseSampler = poseSampler;
    this.skinVertices = poseSampler && createSkinner(geometry);
    this.cullBackfaces = createBackfaceCuller(geometry);
    this.mesh = new ModelInstances(geometry, material);
  }

  /**
   * Skins the mesh for `viewState`, and culls it for `cullingEye`, in model space. Returns its
   * pose, if the model has a rig.
   */
  update(viewState: ModelViewState | undefined, cullingEye?: Vector3): SkeletonPose | undefined {
    const { seconds = 0, clipState } = viewState ?? {};
    const poseKey = `${seconds} ${clipState?.clipName} ${clipState?.progress}`;
    if (this.poseSampler && poseKey !== this.poseKey) {
      this.pose = this.poseSampler.samplePose(seconds, clipState);
      this.poseKey = poseKey;
      this.skinVertices?.(this.pose.matrices);
    }
    this.cullBackfaces(cullingEye);
    return this.pose;
  }
}
