import type { Rgb } from '../../../assets/lighting-presets.ts';
import {
  DIRECTION_OFFSETS,
  DIRECTIONS,
  getDistance,
  getNeighbor,
  type Point,
} from '../../core/grid/direction.ts';
import { toYaw } from '../animation/scene-state.ts';
import { forEachLoopingParticle, getCirclePoint } from '../effects/looping-particles.ts';
import { hashCell } from '../layout/cell-layout.ts';
import { TORCH_HEIGHT } from '../layout/dimensions.ts';
import { getDoorLeaves } from '../layout/door-leaves.ts';
import { getPointInFront, type Torch } from '../layout/torch-placement.ts';
import type { BuiltCell } from '../mesh/cell-mesh-cache.ts';
import { drawEntity, getAppearance } from './draw-entity.ts';
import { drawGate } from './draw-gate.ts';
import { type FrameContext, getAmbientLight } from './frame-context.ts';

/** Clears the player's head, and keeps the door's bottom edge visible. */
const DOOR_OPEN_HEIGHT = 1.08;
/** Beyond this distance, a sconce is hidden by its own flame. */
const MAX_SCONCE_DISTANCE = 7;
/** Horizontal bounding radius of a sconce, around its wick. */
const SCONCE_RADIUS = 0.13;
const MAX_EMBER_DISTANCE = 4;

/** Draws the torch, door, gate and entities of an open cell. */
export function drawCellEntities(frame: FrameContext, cell: BuiltCell): void {
  const { layout } = frame.state;
  if (cell.torch) drawTorch(frame, cell.torch);
  const tile = layout.getTile(cell.x, cell.y);
  if (tile === 'door' || tile === 'doorway') drawDoor(frame, cell, tile === 'doorway');
  const gateUrl =
    layout.hasArchways &&
    getAppearance(frame, { x: cell.x, y: cell.y - layout.stride / 2 })?.northGateUrl;
  if (gateUrl) drawGate(frame, cell, gateUrl);
  const entity = frame.state.getEntity(cell);
  if (entity) drawEntity(frame, cell, entity);
}

/** An item inside a secret passage is drawn as a glint on each exposed face of the wall. */
export function drawSecretGlints(frame: FrameContext, wallCell: Point): void {
  const glintColor = getAppearance(frame, wallCell)?.glintColor;
  if (!glintColor) return;
  const size = 0.13 + 0.02 * getDistance(frame.eye, wallCell);
  for (const side of DIRECTIONS) {
    const adjacentCell = getNeighbor(wallCell, side);
    if (frame.state.layout.isOpaque(adjacentCell.x, adjacentCell.y)) continue;
    const { x, y } = DIRECTION_OFFSETS[side];
    const position = { x: wallCell.x + 0.57 * x, y: wallCell.y + 0.57 * y, z: 0.48 };
    const pulse = 0.75 + 0.25 * Math.sin(2.4 * frame.seconds + wallCell.x + wallCell.y);
    frame.sprites.addSprite('glint', position, size * pulse, glintColor, 1.5);
    frame.sprites.addSprite('glow', position, 0.2, glintColor, 0.6 * pulse);
  }
}

export function drawTorch(frame: FrameContext, torch: Torch): void {
  const { models, sprites, assets, eye, seconds, occlusion } = frame;
  const [r, g, b] = assets.lighting.fires[torch.flameKind];
  const maxChannel = Math.max(r, g, b);
  const color: Rgb = [r / maxChannel, g / maxChannel, b / maxChannel];
  const wick = { ...getPointInFront(torch, 0.11), z: TORCH_HEIGHT };
  const eyeDistance = getDistance(eye, torch);
  const time = seconds + 9 * hashCell(torch, 5);
  const flicker = 1 + 0.07 * Math.sin(7.3 * time) + 0.05 * Math.sin(12.1 * time);
  if (eyeDistance < MAX_SCONCE_DISTANCE && !occlusion.isCylinderOccluded(wick, SCONCE_RADIUS)) {
    const firelight = 0.5 * flicker ** 2;
    models.drawModel(assets.sconce, {
      ...torch,
      z: TORCH_HEIGHT - 0.13,
      facing: toYaw(torch.facing),
      light: [firelight * color[0], firelight * color[1], firelight * color[2]],
    });
  }
  sprites.addSprite('glow', getCirclePoint(wick, 0, 0, 0.06), 0.24, color, 0.5 * flicker);
  sprites.addSprite(
    'flame',
    getCirclePoint(wick, 0, 0, 0.13 * flicker - 0.025),
    0.13 * flicker,
    color,
  );
  if (eyeDistance > MAX_EMBER_DISTANCE) return;
  forEachLoopingParticle(3, 0.8 * time, (age, particleId) => {
    const ember = getCirclePoint(wick, 0.06 * age, 2.4 * particleId + 4 * age, 0.1 + 0.3 * age);
    sprites.addSprite('glow', ember, 0.009, color, 3 * (1 - age));
  });
}

function drawDoor(frame: FrameContext, cell: BuiltCell, isOpen: boolean): void {
  const { state, models, assets } = frame;
  const { openingDoor } = state;
  const openProgress =
    openingDoor?.x === cell.x && openingDoor.y === cell.y ? openingDoor.progress : Number(isOpen);
  for (const leaf of getDoorLeaves(state.layout, cell)) {
    models.drawModel(assets.door, {
      ...leaf,
      z: openProgress * DOOR_OPEN_HEIGHT,
      isBarrier: openProgress < 1,
      facing: toYaw(leaf.facing),
      light: getAmbientLight(frame, cell),
    });
  }
}
