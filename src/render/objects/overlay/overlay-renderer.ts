import { type Mesh, ShaderMaterial } from 'three';
import type { Rgb } from '../../../../assets/lighting-presets.ts';
import type { Point } from '../../../core/grid/direction.ts';
import type { OcclusionBuffer } from '../../camera/occlusion-buffer.ts';
import type { Vec2 } from '../../effects/effect-function.ts';
import type { LightingUniforms } from '../../lighting/lighting-uniforms.ts';
import { LIGHTING_VERTEX_GLSL } from '../../shaders/lighting-glsl.ts';
import { QUAD_CORNERS } from '../../sprites/glyph-grid.ts';
import { QuadBatch, type QuadVertex, SHARED_FLOAT_COUNT } from '../../sprites/quad-batch.ts';
import type { Vec3 } from '../../sprites/sprite-renderer.ts';
import { createOverlayAtlas, getGlyphUv, type OverlaySymbol } from './overlay-atlas.ts';

export interface OverlayStyle {
  readonly color: Rgb;
  readonly opacity?: number;
}

/** A center and half extents. */
export type OverlayRect = readonly [x: number, y: number, halfWidth: number, halfHeight: number];

/** What draws labels and markers. */
export type OverlayPainter = Pick<
  OverlayRenderer,
  'addDecal' | 'addSymbol' | 'addText' | 'addScreenSymbol'
>;

const SPACES = { FLOOR: 0, BILLBOARD: 1, SCREEN: 2 };
/** The distance between characters, as a multiple of their height. */
export const CHARACTER_ADVANCE = 0.6;
const ANCHOR_RADIUS = 0.05;
const ORIGIN: Vec3 = { x: 0, y: 0, z: 0 };

const vertexShader = /* glsl */ `
  ${LIGHTING_VERTEX_GLSL}
  attribute vec4 colorStrength;
  attribute vec2 radiusShape;
  attribute vec3 shapeData;
  varying vec2 atlasUv;
  flat varying vec4 tint;

  void main() {
    float space = radiusShape.y;
    vec3 fromEye = position - cameraPosition;
    vec3 viewPoint = mat3(viewMatrix) * fromEye;
    atlasUv = shapeData.xy;
    tint = vec4(colorStrength.rgb, 1.0) * colorStrength.a * exposure;
    // Scaling toward the eye keeps the image, and draws it over the floor, a plate or its monster.
    if (space == FLOOR) gl_Position = projectToClip(0.87 * (fromEye + vec3(uv.x, 0.0, -uv.y)));
    else if (space == SCREEN) gl_Position = vec4(uv, -1.0, 1.0);
    else {
      float depth = max(-viewPoint.z, 0.001);
      vec3 corner = viewPoint + vec3(uv * depth, 0.0);
      gl_Position = projectionMatrix * vec4(corner * (0.05 / depth), 1.0);
    }
  }
`;

const fragmentShader = /* glsl */ `
  uniform sampler2D atlas;
  varying vec2 atlasUv;
  flat varying vec4 tint;

  void main() {
    gl_FragColor = texture(atlas, atlasUv) * tint;
  }
`;

const sharedValues = new Float32Array(SHARED_FLOAT_COUNT);

/**
 * Draws unlit markers and labels in one draw call. A label's size and offset are in units of its
 * depth, so they are constant on the screen. It is drawn whole and in front of everything, unless a
 * wall hides its anchor: a depth test would let a gate's bar hide a digit.
 */
export class OverlayRenderer {
  readonly mesh: Mesh;
  occlusion: Pick<OcclusionBuffer, 'isCylinderOccluded'> | undefined;
  private readonly batch = new QuadBatch();

  constructor(lighting: LightingUniforms) {
    this.mesh = this.batch.mesh;
    this.mesh.material = new ShaderMaterial({
      name: 'overlay',
      vertexShader,
      fragmentShader,
      defines: Object.fromEntries(Object.entries(SPACES).map(([name, id]) => [name, `${id}.0`])),
      uniforms: { ...lighting, atlas: { value: createOverlayAtlas() } },
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
    });
  }

  /** Lays a symbol on the floor, with its top toward `yaw`. */
  addDecal(
    name: OverlaySymbol,
    { x, y }: Point,
    radius: number,
    yaw: number,
    style: OverlayStyle,
  ): void {
    const [sin, cos] = [radius * Math.sin(yaw), radius * Math.cos(yaw)];
    this.addQuad(SPACES.FLOOR, name, { x, y, z: 0 }, style, ([right, up]) => [
      right * cos + up * sin,
      up * cos - right * sin,
    ]);
  }

  addSymbol(name: OverlaySymbol, anchor: Vec3, rect: OverlayRect, style: OverlayStyle): void {
    this.addQuad(SPACES.BILLBOARD, name, anchor, style, createRectTransform(rect));
  }

  /** `text` is centered at `offset` from `anchor`. The atlas has only digits, a few letters and signs. */
  addText(text: string, anchor: Vec3, [x, y]: Vec2, height: number, style: OverlayStyle): void {
    [...text].forEach((character, index) => {
      const centerX = x + (index - (text.length - 1) / 2) * CHARACTER_ADVANCE * height;
      const transform = createRectTransform([centerX, y, height / 2, height / 2]);
      this.addQuad(SPACES.BILLBOARD, character, anchor, style, transform);
    });
  }

  /** `rect` is in normalized device coordinates. */
  addScreenSymbol(name: OverlaySymbol, rect: OverlayRect, style: OverlayStyle): void {
    this.addQuad(SPACES.SCREEN, name, ORIGIN, style, createRectTransform(rect));
  }

  /** Makes the quads added so far draw over those added later. */
  markForeground(): void {
    this.batch.markForeground();
  }

  flush(): void {
    this.batch.flush();
  }

  private addQuad(
    space: number,
    glyphName: string,
    { x, y, z }: Vec3,
    { color, opacity = 1 }: OverlayStyle,
    transform: (corner: Vec2) => Vec2,
  ): void {
    if (opacity <= 0) return;
    if (space === SPACES.BILLBOARD && this.occlusion?.isCylinderOccluded({ x, y }, ANCHOR_RADIUS))
      return;
    sharedValues.set([x, z, -y, ...color, opacity, 1, space]);
    this.batch.addQuad(
      sharedValues,
      QUAD_CORNERS.map(
        (corner): QuadVertex => [...transform(corner), ...getGlyphUv(glyphName, ...corner), 0],
      ),
    );
  }
}

const createRectTransform =
  ([x, y, halfWidth, halfHeight]: OverlayRect) =>
  ([right, up]: Vec2): Vec2 => [x + right * halfWidth, y + up * halfHeight];
