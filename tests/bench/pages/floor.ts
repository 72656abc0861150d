// The lower bound on the cost of a 3D page: one textured quad that fills the viewport.
import { Mesh, MeshBasicMaterial, OrthographicCamera, PlaneGeometry, Scene } from 'three';
import { createPlainTexture, createRenderer, startRenderLoop } from './baseline-page.ts';

const quad = new Mesh(
  new PlaneGeometry(2, 2),
  new MeshBasicMaterial({ map: createPlainTexture() }),
);
const scene = new Scene().add(quad);
const camera = new OrthographicCamera(-1, 1, 1, -1, -1, 1);
const renderer = createRenderer();
startRenderLoop(renderer, () => renderer.render(scene, camera));
