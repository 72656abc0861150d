import { type Accessor, Document, type Mesh, type Node, NodeIO } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRMeshQuantization } from '@gltf-transform/extensions';
import { MeshoptEncoder, MeshoptSimplifier } from 'meshoptimizer';
import { type BufferGeometry, Matrix4, Vector3 } from 'three';
import { MAX_FINISH_LEVEL, MAX_SKIN_WEIGHT, POSITION_SCALE, type Rig } from './format.ts';
import { buildLevels, DEFAULT_LOD_OPTIONS, type LodOptions } from './levels-of-detail.ts';
import { assertValidGeometry } from './validate.ts';

/**
 * Returns an indexed geometry with `position`, `normal`, `color` (display space, ambient occlusion
 * applied) and `finish` (specular, emissive). An animated model also has `skin` and `userData.rig`.
 */
type ModelBuilder = () => BufferGeometry | Promise<BufferGeometry>;

/** Colors are rounded to multiples of this, of 255, which compresses better. */
const COLOR_STEP = 4;

const io = new NodeIO()
  .registerExtensions([EXTMeshoptCompression, KHRMeshQuantization])
  .registerDependencies({ 'meshopt.encoder': MeshoptEncoder });

/** Runs each builder and encodes its geometry. Returns the contents of each `NAME.glb` file. */
export async function bakeModels(
  builders: Record<string, ModelBuilder>,
  lodOptions = DEFAULT_LOD_OPTIONS,
): Promise<Record<string, Uint8Array>> {
  await Promise.all([MeshoptEncoder.ready, MeshoptSimplifier.ready]);
  const files: Record<string, Uint8Array> = {};
  for (const [name, buildModel] of Object.entries(builders)) {
    const geometry = await buildModel();
    assertValidGeometry(name, geometry);
    files[`${name}.glb`] = await io.writeBinary(createDocument(geometry, lodOptions));
  }
  return files;
}

/** Each level of detail is a mesh over the same vertices. Only the first is in the scene. */
function createDocument(geometry: BufferGeometry, lodOptions: LodOptions): Document {
  const document = new Document();
  document.createBuffer();
  document.createExtension(KHRMeshQuantization).setRequired(true);
  document
    .createExtension(EXTMeshoptCompression)
    .setRequired(true)
    .setEncoderOptions({ method: EXTMeshoptCompression.EncoderMethod.FILTER });

  const { vertexOrder, levels } = buildLevels(geometry, lodOptions);
  const attributes = Object.entries(createAttributes(document, geometry, vertexOrder));
  const [mesh] = levels.map(({ indices, error }) => {
    const primitive = document
      .createPrimitive()
      .setIndices(createAccessor(document, 'SCALAR', Uint16Array.from(indices)));
    for (const [semantic, accessor] of attributes) primitive.setAttribute(semantic, accessor);
    return document
      .createMesh()
      .addPrimitive(primitive)
      .setExtras(error ? { error } : {});
  });

  const node = document.createNode().setMesh(mesh as Mesh);
  const scene = document.createScene().addChild(node);
  document.getRoot().setDefaultScene(scene);
  const { rig } = geometry.userData;
  if (rig) scene.addChild(addSkin(document, node, rig));
  else node.setScale(new Vector3().setScalar(1 / POSITION_SCALE).toArray());
  return document;
}

function createAccessor(
  document: Document,
  type: Parameters<Accessor['setType']>[0],
  array: Parameters<Accessor['setArray']>[0],
): Accessor {
  const [buffer = null] = document.getRoot().listBuffers();
  return document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
}

/** Returns the quantized vertices in `vertexOrder`, keyed by attribute semantic. */
function createAttributes(
  document: Document,
  geometry: BufferGeometry,
  vertexOrder: readonly number[],
): Record<string, Accessor> {
  const readRows = (name: string): number[][] => {
    const { array, itemSize } = geometry.getAttribute(name);
    return vertexOrder.map((vertex) => [
      ...array.subarray(vertex * itemSize, (vertex + 1) * itemSize),
    ]);
  };
  const quantize = (name: string, scale: number): number[] =>
    readRows(name)
      .flat()
      .map((value) => Math.round(value * scale));
  const colors = quantize('color', 255 / COLOR_STEP).map((level) => level * COLOR_STEP);
  const attributes = {
    POSITION: createAccessor(
      document,
      'VEC3',
      Int16Array.from(quantize('position', POSITION_SCALE)),
    ),
    NORMAL: createAccessor(document, 'VEC3', Float32Array.from(readRows('normal').flat())),
    COLOR_0: createAccessor(
      document,
      'VEC3',
      Uint8Array.from(colors, (value) => Math.min(value, 255)),
    ).setNormalized(true),
    _FINISH: createAccessor(
      document,
      'VEC2',
      Uint8Array.from(quantize('finish', MAX_FINISH_LEVEL)),
    ),
  };
  if (!geometry.userData.rig) return attributes;

  const skin = readRows('skin');
  // glTF requires joint 0 wherever the weight is 0, and weights that sum to 255.
  const joints = skin.flatMap(([first = 0, second = 0, weight]) => [
    weight === MAX_SKIN_WEIGHT ? 0 : first,
    weight === 0 ? 0 : second,
    0,
    0,
  ]);
  const weights = skin.flatMap(([, , weight = 0]) => {
    const secondWeight = Math.round((255 * weight) / MAX_SKIN_WEIGHT);
    return [255 - secondWeight, secondWeight, 0, 0];
  });
  return {
    ...attributes,
    JOINTS_0: createAccessor(document, 'VEC4', Uint8Array.from(joints)),
    WEIGHTS_0: createAccessor(document, 'VEC4', Uint8Array.from(weights)).setNormalized(true),
  };
}

/** Binds `meshNode` to a joint for each bone of `rig`, and returns the root joint. */
function addSkin(document: Document, meshNode: Node, { bones, ...extras }: Rig): Node {
  const skin = document.createSkin();
  const inverseBindMatrices = bones.flatMap(({ name, parent, position, orientation }, index) => {
    const pivot = new Vector3().fromArray(position);
    const parentPivot = new Vector3().fromArray(
      index ? (bones[parent]?.position ?? []) : [0, 0, 0],
    );
    const joint = document
      .createNode(name)
      .setTranslation(pivot.clone().sub(parentPivot).toArray())
      .setExtras({ orientation });
    skin.listJoints()[parent]?.addChild(joint);
    skin.addJoint(joint);
    // A skinned node's own transform is ignored, so these matrices also undo the quantization.
    return new Matrix4()
      .makeTranslation(pivot.negate())
      .scale(new Vector3().setScalar(1 / POSITION_SCALE)).elements;
  });
  skin.setInverseBindMatrices(
    createAccessor(document, 'MAT4', Float32Array.from(inverseBindMatrices)),
  );
  meshNode.setSkin(skin).setExtras(extras);
  return skin.listJoints()[0] as Node;
}
