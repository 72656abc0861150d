import { type BufferGeometry, Triangle, Vector3 } from 'three';
import { createArray } from '../../math.ts';
import { assembleModel, assembleRiggedModel } from '../parametric/assemble.ts';
import { bindToBone, transformParts } from '../parametric/part.ts';
import { attachParts } from '../sdf/attached-meshes.ts';
import { meshCreature } from '../sdf/mesh-creature.ts';
import { GRIP_POSITION } from './anchors.ts';
import { createArm, orientToGrip } from './arm.ts';
import { createShield } from './shield.ts';
import { createTorch } from './torch.ts';
import { WEAPON_PARTS } from './weapons.ts';

/** The extremes of the eye's position in the torch hand's space, over all aspect ratios. */
const EYE_POSITIONS = [
  new Vector3(0.7, 0.66, 0.4),
  new Vector3(0.15, 0.66, 0.5),
  new Vector3(0.2, 1.1, 0.5),
];

/** The torch hand never rotates, so the triangles that face away from the eye are never seen. */
function removeBackFaces(model: BufferGeometry): BufferGeometry {
  const indices = [...(model.index?.array ?? [])];
  const position = model.getAttribute('position');
  const faces = createArray(indices.length / 3, (i) => indices.slice(3 * i, 3 * i + 3));
  const isVisible = ([a = 0, b = 0, c = 0]: number[]): boolean => {
    const triangle = new Triangle().setFromAttributeAndIndices(position, a, b, c);
    return EYE_POSITIONS.some((eye) => triangle.isFrontFacing(triangle.a.clone().sub(eye)));
  };
  return model.setIndex(faces.filter(isVisible).flat());
}

function buildTorchHand(): BufferGeometry {
  const wrist = createArm(-1);
  attachParts(wrist, orientToGrip(createTorch(), -1));
  const model = removeBackFaces(meshCreature(wrist, 'hand', 1760));
  model.userData = {};
  return model.deleteAttribute('skin');
}

/** A weapon has the same bone as the weapon hand, so both take the same clip. */
const buildWeapon = (name: keyof typeof WEAPON_PARTS): BufferGeometry =>
  assembleRiggedModel(
    'hand',
    transformParts(bindToBone('right wrist', orientToGrip(WEAPON_PARTS[name](), 1)), {
      position: GRIP_POSITION,
    }),
  );

export const HAND_BUILDERS = {
  'torch-hand': buildTorchHand,
  'weapon-hand': () => meshCreature(createArm(1), 'hand', 1200),
  'held-shield': () =>
    assembleModel(transformParts(createShield(), { rotation: [-0.5, 0.1, 0.2] })),
  'held-dagger': () => buildWeapon('dagger'),
  'held-mace': () => buildWeapon('mace'),
  'held-sword': () => buildWeapon('sword'),
  'held-book': () => buildWeapon('book'),
};
