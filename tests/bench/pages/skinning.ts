// One creature at Low, before a wall, as in a castle fight. `window.isSkinnedOnCpu` selects the
// game's skinning and culling, or three's `SkinnedMesh` with the same shading.
import {
  Bone,
  BufferAttribute,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Object3D,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  Skeleton,
  SkinnedMesh,
} from 'three';
import { DUNGEON_LIGHTING } from '../../../assets/lighting-presets.ts';
import { MAX_SKIN_WEIGHT } from '../../../assets/models/format.ts';
import { createLightingUniforms } from '../../../src/render/lighting/lighting-uniforms.ts';
import { loadModel } from '../../../src/render/models/load-model.ts';
import { ModelInstances } from '../../../src/render/models/model-instances.ts';
import { createModelMaterial } from '../../../src/render/models/model-material.ts';
import { PoseSampler } from '../../../src/render/models/pose-sampler.ts';
import { PosedMesh } from '../../../src/render/models/posed-mesh.ts';
import { createPlainTexture, createRenderer, startRenderLoop } from './baseline-page.ts';

declare const window: { modelUrl: string; isSkinnedOnCpu: boolean };

const SKINNING_GLSL = `
  #include <skinning_pars_vertex>
  void main() {
    vec3 transformed = position, objectNormal = vertexNormal;
    #include <skinbase_vertex>
    #include <skinnormal_vertex>
    #include <skinning_vertex>
    #define position transformed
    #define vertexNormal objectNormal
`;

const { levels, rig } = await loadModel(window.modelUrl);
const geometry = levels[1];
const lighting = createLightingUniforms(DUNGEON_LIGHTING);
const poseSampler = new PoseSampler(rig);
const posedMesh = new PosedMesh(geometry, poseSampler, createModelMaterial(lighting));
// Gives `geometry` its instance attributes.
const instances = new ModelInstances(geometry, posedMesh.mesh.material);
for (const mesh of [posedMesh.mesh, instances]) mesh.addInstance(new Object3D(), [0.5, 0.5, 0.5]);

function createSkinnedMesh() {
  const { count } = geometry.getAttribute('position');
  const skinIndex = new BufferAttribute(new Float32Array(4 * count), 4);
  const skinWeight = skinIndex.clone();
  for (let i = 0; i < count; i++) {
    const [first, second, weight] = geometry.userData.skin.subarray(3 * i);
    skinIndex.setXY(i, first, second);
    skinWeight.setXY(i, 1 - weight / MAX_SKIN_WEIGHT, weight / MAX_SKIN_WEIGHT);
  }
  geometry.setAttribute('skinIndex', skinIndex).setAttribute('skinWeight', skinWeight);
  const material = createModelMaterial(lighting);
  material.vertexShader = material.vertexShader.replace('void main() {', SKINNING_GLSL);
  const mesh = new SkinnedMesh(geometry, material);
  mesh.frustumCulled = false;
  mesh.bind(new Skeleton(rig.bones.map(() => new Bone())), new Matrix4());
  return mesh;
}

const skinnedMesh = createSkinnedMesh();
const wall = new Mesh(
  new PlaneGeometry(8, 8).translate(0, 0, -1),
  new MeshBasicMaterial({ map: createPlainTexture() }),
);
wall.renderOrder = 1;
const camera = new PerspectiveCamera(64, innerWidth / innerHeight);
camera.position.set(0, 0.62, 1.36);

const scene = new Scene().add(posedMesh.mesh, skinnedMesh, wall);
const renderer = createRenderer();
startRenderLoop(renderer, (timeMs) => {
  const seconds = timeMs / 1000;
  posedMesh.mesh.visible = window.isSkinnedOnCpu === true;
  skinnedMesh.visible = !posedMesh.mesh.visible;
  if (posedMesh.mesh.visible) posedMesh.update({ seconds }, camera.position);
  else
    for (const [i, matrix] of poseSampler.samplePose(seconds).matrices.entries())
      skinnedMesh.skeleton.bones[i].matrixWorld.copy(matrix);
  renderer.render(scene, camera);
});
