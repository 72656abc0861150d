// The conventional way to draw a maze.
import { createRenderer, startRenderLoop } from './baseline-page.ts';
import { createStockMaze } from './stock-maze.ts';

const { scene, camera, turnCamera } = createStockMaze();
const renderer = createRenderer();
startRenderLoop(renderer, (time) => {
  turnCamera(time);
  renderer.render(scene, camera);
});
