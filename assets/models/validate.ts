import { type BufferGeometry, Vector3 } from 'three';

const NORMAL_LENGTH_TOLERANCE = 0.01;

/** Throws on values that quantization would silently corrupt: component wraps overflows and zeroes NaN. */
export function assertValidGeometry(modelName: string, geometry: BufferGeometry): void {
  const createError = (reason: string) => new Error(`model "${modelName}": ${reason}`);
  if (!geometry.index) throw createError('geometry has no index');

  const position = geometry
    .getAttribute('position')
    .array.find((component) => !Number.isFinite(component));
  if (position !== undefined) throw createError(`position component is ${position}`);

  for (const name of ['color', 'finish']) {
    const value = geometry
      .getAttribute(name)
      .array.find((component) => !(component >= 0 && component <= 1));
    if (value !== undefined) throw createError(`${name} component is ${value}; expected 0 to 1`);
  }

  const normals = geometry.getAttribute('normal');
  const normal = new Vector3();
  for (let i = 0; i < normals.count; i++) {
    const length = normal.fromBufferAttribute(normals, i).length();
    if (!(Math.abs(length - 1) < NORMAL_LENGTH_TOLERANCE))
      throw createError(`normal ${i} has length ${length}; expected 1`);
  }
}
