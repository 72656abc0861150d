// The stock maze with conventional lighting: a normal map, one shadow-casting and four plain point
// lights, 4× MSAA and bloom.
import { HalfFloatType, NoColorSpace, PointLight, Vector2, WebGLRenderTarget } from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { createPlainTexture, createRenderer, startRenderLoop } from './baseline-page.ts';
import { createStockMaze } from './stock-maze.ts';

const { scene, camera, prisms, torch, turnCamera } = createStockMaze();
prisms.material.normalMap = Object.assign(createPlainTexture(), { colorSpace: NoColorSpace });
prisms.castShadow = prisms.receiveShadow = torch.castShadow = true;
for (const offset of [1, 2, 3, 4]) {
  const light = new PointLight(0xff9955, 2, 4);
  light.position.copy(camera.position).x -= offset;
  scene.add(light);
}

const renderer = createRenderer();
renderer.shadowMap.enabled = true;
const composer = new EffectComposer(
  renderer,
  new WebGLRenderTarget(innerWidth, innerHeight, { samples: 4, type: HalfFloatType }),
);
composer.addPass(new RenderPass(scene, camera));
composer.addPass(new UnrealBloomPass(new Vector2(innerWidth, innerHeight), 0.5, 0.4, 0.85));
composer.addPass(new OutputPass());
startRenderLoop(renderer, (time) => {
  turnCamera(time);
  composer.render();
});
