import { MeshoptDecoder } from 'meshoptimizer/decoder';
import {
  type Bone,
  BufferAttribute,
  type BufferGeometry,
  InstancedBufferGeometry,
  InterleavedBufferAttribute,
  type Mesh,
  SkinnedMesh,
  Vector3,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import {
  MAX_FINISH_LEVEL,
  MAX_SKIN_WEIGHT,
  POSITION_SCALE,
  type Rig,
} from '../../../assets/models/format.ts';

/**
 * Each geometry is one level of detail, in world units and the rest pose, and holds only the
 * vertices that it uses. Its `userData` has its `error` in units, and for a rigged model, `skin`:
 * two bone indices and a weight for each vertex.
 */
export interface LoadedModel {
  /** Finest first. */
  readonly levels: readonly InstancedBufferGeometry[];
  /** The first level. */
  readonly near: InstancedBufferGeometry;
  /** The last level, if there are several. */
  readonly far?: InstancedBufferGeometry;
  readonly rig?: Rig;
}

const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);

export async function loadModel(url: string): Promise<LoadedModel> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Failed to load model ${url}: HTTP ${response.status}`);
  const { scene, parser } = await loader.parseAsync(await response.arrayBuffer(), '');
  const meshes: Mesh[] = await parser.getDependencies('mesh');
  const levels = meshes.map(({ geometry, userData }) => createLevel(geometry, userData.error));
  const [meshNode] = scene.children;
  return {
    levels,
    near: levels[0] as InstancedBufferGeometry,
    far: levels.slice(1).at(-1),
    rig: meshNode instanceof SkinnedMesh ? readRig(meshNode) : undefined,
  };
}

function readRig({
  skeleton: { bones },
  userData: { animationSet, attachments },
}: SkinnedMesh): Rig {
  return {
    animationSet,
    attachments,
    bones: bones.map((bone) => ({
      // The loader makes `bone.name` unique, but a chimera's three heads share their tracks.
      name: bone.userData.name,
      parent: Math.max(bones.indexOf(bone.parent as Bone), 0),
      position: bone.getWorldPosition(new Vector3()).toArray(),
      orientation: bone.userData.orientation,
    })),
  };
}

function createLevel(source: BufferGeometry, error = 0): InstancedBufferGeometry {
  const { usedVertices, indices } = compactIndices(source);
  const readAttribute = (name: string, scale: number) =>
    dequantizeAttribute(source.getAttribute(name), usedVertices, scale);
  const position = readAttribute('position', POSITION_SCALE);
  const color = readAttribute('color', 255);
  const finish = readAttribute('_finish', MAX_FINISH_LEVEL);
  const geometry = new InstancedBufferGeometry()
    .setAttribute('position', position)
    .setAttribute('restPosition', position)
    .setAttribute('normal', readAttribute('normal', 127))
    .setAttribute('color', color)
    .setAttribute('finish', finish)
    .setAttribute('colorFinish', packColorFinish(color, finish))
    .setIndex(new BufferAttribute(indices, 1));
  geometry.userData.error = error;
  if (source.hasAttribute('skinIndex'))
    geometry.userData.skin = packSkin(
      readAttribute('skinIndex', 1),
      readAttribute('skinWeight', 255 / MAX_SKIN_WEIGHT),
    );
  return geometry;
}

/** Returns the vertices that `geometry` uses, and its triangles as indices into that list. */
function compactIndices({ index, attributes }: BufferGeometry) {
  const usedVertices: number[] = [];
  const remap = new Int32Array(attributes.position?.count ?? 0).fill(-1);
  const indices = Uint16Array.from(index?.array ?? []);
  for (let i = 0; i < indices.length; i++) {
    const vertex = indices[i] as number;
    if (remap[vertex] === -1) remap[vertex] = usedVertices.push(vertex) - 1;
    indices[i] = remap[vertex] as number;
  }
  return { usedVertices, indices };
}

function dequantizeAttribute(
  attribute: BufferAttribute | InterleavedBufferAttribute,
  vertices: readonly number[],
  scale: number,
): BufferAttribute {
  const { array, itemSize } = attribute;
  // glTF pads each vertex to four bytes, which the loader represents as interleaving.
  const stride = attribute instanceof InterleavedBufferAttribute ? attribute.data.stride : itemSize;
  const values = new Float32Array(vertices.length * itemSize);
  for (let i = 0; i < vertices.length; i++) {
    const offset = (vertices[i] as number) * stride;
    for (let component = 0; component < itemSize; component++)
      values[i * itemSize + component] = (array[offset + component] as number) / scale;
  }
  return new BufferAttribute(values, itemSize);
}

/** Packs color, glow and shine into one vec4 attribute. */
function packColorFinish(color: BufferAttribute, finish: BufferAttribute): BufferAttribute {
  const packed = new BufferAttribute(new Float32Array(4 * color.count), 4);
  for (let i = 0; i < packed.count; i++) {
    const packedFinish = Math.round(MAX_FINISH_LEVEL * finish.getY(i)) + finish.getX(i) / 2;
    packed.setXYZW(i, color.getX(i), color.getY(i), color.getZ(i), packedFinish);
  }
  return packed;
}

function packSkin(joints: BufferAttribute, weights: BufferAttribute): Uint8Array {
  const packed = new BufferAttribute(new Uint8Array(3 * joints.count), 3);
  for (let i = 0; i < packed.count; i++)
    packed.setXYZ(i, joints.getX(i), joints.getY(i), Math.round(weights.getY(i)));
  return packed.array as Uint8Array;
}
