import { type Mesh, ShaderMaterial } from 'three';
import type { Point } from '../../core/grid/direction.ts';
import { type FloorMarks, TRAIL_COLOR, WALL_MARK_COLOR } from '../../core/world/floor-marks.ts';
import { type SceneState, toYaw } from '../animation/scene-state.ts';
import type { LightingUniforms } from '../lighting/lighting-uniforms.ts';
import { LIGHTING_VERTEX_GLSL } from '../shaders/lighting-glsl.ts';
import { QUAD_CORNERS } from '../sprites/glyph-grid.ts';
import { QuadBatch, type QuadVertex, SHARED_FLOAT_COUNT } from '../sprites/quad-batch.ts';
import { createGlyphAtlas, getGlyphUv, SOLID_CODE } from './glyph-atlas.ts';

const vertexShader = /* glsl */ `
  ${LIGHTING_VERTEX_GLSL}
  attribute vec4 colorStrength;
  attribute vec3 shapeData;
  varying vec2 atlasUv;
  varying vec4 tint;

  void main() {
    vec3 offset = vec3(uv.x, 0.0, -uv.y);
    vec3 fromEye = position - cameraPosition + offset;
    atlasUv = shapeData.xy;
    // The marks are unlit, so they fade with distance as torchlight does.
    float falloff = getFogFactor(position + offset, fromEye) / (1.0 + 0.03 * dot(fromEye, fromEye));
    tint = vec4(colorStrength.rgb, 1.0) * colorStrength.a * falloff;
    // Scaling toward the eye keeps the image, and draws it over an uneven or flooded floor.
    gl_Position = projectToClip(0.92 * fromEye);
  }
`;

const fragmentShader = /* glsl */ `
  uniform sampler2D atlas;
  varying vec2 atlasUv;
  varying vec4 tint;

  void main() {
    gl_FragColor = texture(atlas, atlasUv) * tint;
  }
`;

/** In cells: a center to the right of and ahead of the square's, and half extents. */
type FloorRect = readonly [right: number, ahead: number, halfWidth: number, halfDepth: number];

const COLOR_RECT: FloorRect = [0, 0, 0.4, 0.4];
const TRAIL_RECT: FloorRect = [0, 0.24, 0.018, 0.26];
const WALL_RECT: FloorRect = [0, 0.42, 0.42, 0.02];
const MAX_TEXT_WIDTH = 0.76;
const MAX_GLYPH_SIZE = 0.36;
/** The distance between characters, as a fraction of a glyph's size. */
const GLYPH_ADVANCE = 0.56;
/** Like a road marking, text is stretched along the line of sight. */
const TEXT_STRETCH = 1.9;

const sharedValues = new Float32Array(SHARED_FLOAT_COUNT);

/** Draws a level's `getMarks` on its floor, in one draw call. */
export class MarkRenderer {
  readonly mesh: Mesh;
  private readonly batch = new QuadBatch();

  constructor(lighting: LightingUniforms) {
    this.mesh = this.batch.mesh;
    this.mesh.material = new ShaderMaterial({
      name: 'floor-marks',
      vertexShader,
      fragmentShader,
      uniforms: { ...lighting, atlas: { value: createGlyphAtlas() } },
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
    });
  }

  /** `cells` are ordered from the nearest, so a full batch drops the farthest marks. */
  drawMarks({ level, cameraPose }: SceneState, cells: readonly Point[]): void {
    for (const cell of level.getMarks ? cells : []) {
      const marks = level.getMarks?.(cell.x, cell.y);
      if (marks) this.addMarks(cell, marks, cameraPose.yaw);
    }
    this.batch.flush();
  }

  private addMarks(cell: Point, { color, text = '', walls, trail }: FloorMarks, yaw: number): void {
    if (color) this.addQuad(cell, 0, COLOR_RECT, color, 0.42);
    for (const side of trail) this.addQuad(cell, toYaw(side), TRAIL_RECT, TRAIL_COLOR, 0.8);
    for (const side of walls) this.addQuad(cell, toYaw(side), WALL_RECT, WALL_MARK_COLOR, 0.9);
    const size = Math.min(MAX_GLYPH_SIZE, MAX_TEXT_WIDTH / (text.length * GLYPH_ADVANCE));
    for (let index = 0; index < text.length; index++) {
      const right = (index - (text.length - 1) / 2) * GLYPH_ADVANCE * size;
      const rect: FloorRect = [right, 0, size / 2, (size * TEXT_STRETCH) / 2];
      this.addQuad(cell, yaw, rect, '#fff4dc', 1, text.charCodeAt(index));
    }
  }

  private addQuad(
    { x, y }: Point,
    yaw: number,
    [right, ahead, halfWidth, halfDepth]: FloorRect,
    color: string,
    opacity: number,
    glyphCode = SOLID_CODE,
  ): void {
    const rgb = Number.parseInt(color.slice(1), 16);
    const channels = [16, 8, 0].map((shift) => ((rgb >> shift) & 0xff) / 0xff);
    const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
    sharedValues.set([x, 0, -y, ...channels, opacity]);
    this.batch.addQuad(
      sharedValues,
      QUAD_CORNERS.map(([cornerX, cornerY]): QuadVertex => {
        const [dx, dy] = [right + cornerX * halfWidth, ahead + cornerY * halfDepth];
        const uv = getGlyphUv(glyphCode, cornerX, cornerY);
        return [dx * cos + dy * sin, dy * cos - dx * sin, ...uv, 0];
      }),
    );
  }
}
