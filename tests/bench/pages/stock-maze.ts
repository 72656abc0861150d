import {
  BoxGeometry,
  InstancedMesh,
  Matrix4,
  MeshStandardMaterial,
  PerspectiveCamera,
  PointLight,
  Scene,
} from 'three';
import { generateMazeRows } from '../mazes.ts';
import { createPlainTexture } from './baseline-page.ts';

const SIDE = 33;

/** A prism for every cell, a standard material, and a point light on a camera that turns. */
export function createStockMaze() {
  const material = new MeshStandardMaterial({ map: createPlainTexture() });
  const prisms = new InstancedMesh(new BoxGeometry(), material, SIDE * SIDE);
  generateMazeRows(SIDE).forEach((row, z) => {
    [...row].forEach((cell, x) => {
      const height = cell === '*' ? 2 : 0.1;
      prisms.setMatrixAt(
        z * SIDE + x,
        new Matrix4().makeScale(1, height, 1).setPosition(x, height / 2, z),
      );
    });
  });

  const camera = new PerspectiveCamera(64, innerWidth / innerHeight, 0.05, 100);
  camera.position.set(SIDE - 2, 0.7, SIDE - 2);
  const torch = new PointLight(0xffcc99, 3);
  const turnCamera = (time: number) => {
    camera.rotation.y = time / 500;
  };
  return { scene: new Scene().add(prisms, camera.add(torch)), camera, prisms, torch, turnCamera };
}
