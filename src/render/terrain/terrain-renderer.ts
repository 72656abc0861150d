import { type Object3D, RepeatWrapping, type WebGLRenderer } from 'three';
import { TERRAIN_MAP_URLS } from '../../../assets/theme/terrain.ts';
import { createLazyLoader } from '../../platform/retry.ts';
import type { CameraRig } from '../camera/camera-rig.ts';
import type { FrameContext } from '../entities/frame-context.ts';
import type { LightingUniforms } from '../lighting/lighting-uniforms.ts';
import { loadTexture } from '../loading/load-texture.ts';
import type { BuiltCell } from '../mesh/cell-mesh-cache.ts';
import type { LevelRenderer } from '../mesh/level-renderer.ts';
import { MeshBatch } from '../mesh/mesh-batch.ts';
import { TERRAIN_LAYERS, type TerrainLayer } from '../mesh/patch.ts';
import type { ModelRenderer } from '../models/model-renderer.ts';
import type { QualityTier } from '../passes/quality-tier.ts';
import type { ShaderCompiler } from '../shaders/shader-compiler.ts';
import { drawShaftDust } from './draw-shaft-dust.ts';
import { PlanarReflection } from './planar-reflection.ts';
import { ReflectedLights } from './reflected-lights.ts';
import { createTerrainMaterial } from './terrain-materials.ts';

interface TerrainResources {
  readonly renderer: WebGLRenderer;
  readonly lighting: LightingUniforms;
  readonly levelRenderer: LevelRenderer;
  readonly cameraRig: CameraRig;
  readonly modelRenderer: ModelRenderer;
  readonly shaderCompiler: ShaderCompiler;
}

/** Draws the terrain layers of the visible cells. It is loaded lazily, as is each layer. */
export class TerrainRenderer {
  private readonly reflection = new PlanarReflection();
  private readonly reflectedLights = new ReflectedLights();
  private readonly requestLayer = createLazyLoader('textures', (layer: TerrainLayer) =>
    this.loadLayer(layer),
  );
  private readonly resources: TerrainResources;
  private tier: QualityTier = 'low';
  private overlay: Object3D | undefined;

  constructor(resources: TerrainResources) {
    this.resources = resources;
  }

  /** `cells` are the visible open cells, nearest first. Water does not reflect `overlay`. */
  update(
    frame: FrameContext,
    cells: readonly BuiltCell[],
    tier: QualityTier,
    overlay: Object3D | undefined,
  ): void {
    this.tier = tier;
    this.overlay = overlay;
    for (const layer of TERRAIN_LAYERS) {
      const layerCells = cells.filter(({ meshes }) => meshes[layer].indices.length > 0);
      if (layerCells.length === 0) continue;
      this.requestLayer(layer);
      if (layer === 'water')
        this.reflectedLights.update(cells, this.resources.cameraRig.camera.position);
      if (layer === 'beam' && tier !== 'low')
        for (const cell of layerCells) drawShaftDust(frame, cell);
    }
  }

  private async loadLayer(layer: TerrainLayer): Promise<void> {
    const { renderer, cameraRig, lighting, levelRenderer, modelRenderer, shaderCompiler } =
      this.resources;
    const url = TERRAIN_MAP_URLS[layer === 'lava' ? 'lava' : 'ripples'];
    const map = await loadTexture(renderer, url, { wrapS: RepeatWrapping, wrapT: RepeatWrapping });
    const batch = new MeshBatch(
      createTerrainMaterial(layer, {
        ...lighting,
        ...this.reflectedLights.uniforms,
        reflectionMap: { value: this.reflection.target.texture },
        map: { value: map },
      }),
    );
    // This runs only if some water has survived culling, and after the shadow map is drawn.
    if (layer === 'water')
      batch.mesh.onBeforeRender = (_, scene) => {
        const excluded = this.overlay ? [batch.mesh, this.overlay] : [batch.mesh];
        if (this.tier === 'high')
          this.reflection.render(renderer, scene, cameraRig.camera, excluded);
      };
    await shaderCompiler.compile(batch.mesh);
    levelRenderer.addLayer(layer, batch);
    modelRenderer.hasNewMesh = true;
  }
}
