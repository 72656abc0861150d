import { createBackfaceCuller } from '../../../src/render/models/backface-culler.ts';
import { createSkinner } from '../../../src/render/models/cpu-skinning.ts';
import { loadModel } from '../../../src/render/models/load-model.ts';
import { PoseSampler } from '../../../src/render/models/pose-sampler.ts';

/** Returns a function that skins `geometry` for a time and clip state, and returns the pose. */
export function createSkeletalAnimator(geometry, rig) {
  const [poseSampler, skinVertices] = [new PoseSampler(rig), createSkinner(geometry)];
  return (seconds, clipState?) => {
    const pose = poseSampler.samplePose(seconds, clipState);
    skinVertices(pose.matrices);
    return pose;
  };
}

/** Loads a rigged model, with an animator and a culler that modify its `near` geometry. */
export async function loadAnimatedModel(url: string) {
  const model = await loadModel(url);
  const animator = createSkeletalAnimator(model.near, model.rig);
  return { ...model, animator, cullBackfaces: createBackfaceCuller(model.near) };
}
