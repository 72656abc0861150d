import type { LightingPreset } from '../../../assets/lighting-presets.ts';
import { DIRECTIONS, getDistance, getNeighbor, type Point } from '../../core/grid/direction.ts';
import { isScenery } from '../../core/world/scenery.ts';
import { loadInBackground } from '../../platform/retry.ts';
import type { PresentedViews } from '../../presentation/presentation-state.ts';
import type { AnimatorContext } from '../animation/event-animator.ts';
import type { CameraRig } from '../camera/camera-rig.ts';
import { drawTorch } from '../entities/cell-entities.ts';
import type { FrameContext } from '../entities/frame-context.ts';
import type { LightingUniforms } from '../lighting/lighting-uniforms.ts';
import { type BuiltCell, toCellKey } from '../mesh/cell-mesh-cache.ts';
import type { ModelRenderer } from '../models/model-renderer.ts';
import { drawScenery } from '../terrain/draw-scenery.ts';
import { OBJECT_MODEL_URLS } from './drawing/appearances.ts';
import { drawCreature } from './drawing/draw-creature.ts';
import { drawMarker, drawOwnSquareMarker } from './drawing/draw-markers.ts';
import { drawCracks, drawMechanism } from './drawing/draw-mechanism.ts';
import { drawMissile } from './drawing/draw-missile.ts';
import { getViewDepth, type ObjectFrame } from './drawing/object-frame.ts';
import { ObjectPlayback } from './object-playback.ts';
import { OverlayRenderer } from './overlay/overlay-renderer.ts';

interface ObjectResources {
  readonly cameraRig: CameraRig;
  readonly lighting: LightingUniforms;
  readonly modelRenderer: ModelRenderer;
}

/** An object whose center is further behind the eye than this is not drawn. */
const MIN_VIEW_DEPTH = -0.2;
/** Bounds any object, including a wall mechanism and a winged monster. */
const OBJECT_RADIUS = 0.7;

/** Draws the objects and markers of a level that has `getObjects`. It is loaded lazily. */
export class ObjectRenderer {
  readonly overlay: OverlayRenderer;
  private readonly cameraRig: CameraRig;

  constructor({ cameraRig, lighting, modelRenderer }: ObjectResources) {
    this.cameraRig = cameraRig;
    this.overlay = new OverlayRenderer(lighting);
    loadInBackground('models', () => modelRenderer.preloadModels(OBJECT_MODEL_URLS));
  }

  createPlayback(
    presentation: PresentedViews,
    lighting: LightingPreset,
    context: AnimatorContext,
  ): ObjectPlayback {
    return new ObjectPlayback(presentation, lighting, context, this.overlay);
  }

  /** `cells` are the visible open cells. */
  drawScene(baseFrame: FrameContext, playback: ObjectPlayback, cells: readonly BuiltCell[]): void {
    const { camera } = this.cameraRig;
    const { scene } = playback;
    const eye = { ...baseFrame.eye, z: camera.position.y };
    const frame: ObjectFrame = { ...baseFrame, eye, scene, overlay: this.overlay };
    const cellsByKey = new Map(cells.map((cell) => [toCellKey(cell.x, cell.y), cell]));
    /** A point between two cells is visible if either is. */
    const findCell = ({ x, y }: Point): BuiltCell | undefined =>
      cellsByKey.get(toCellKey(Math.round(x), Math.round(y))) ??
      cellsByKey.get(toCellKey(Math.floor(x), Math.floor(y))) ??
      cellsByKey.get(toCellKey(Math.ceil(x), Math.ceil(y)));

    this.overlay.occlusion = frame.occlusion;
    // So far the overlay holds only effects, such as damage numbers.
    this.overlay.markForeground();
    for (const { torch } of cells) if (torch) drawTorch(frame, torch);
    for (const square of scene.markedSquares) if (findCell(square)) drawMarker(frame, square);

    const visibleObjects = [];
    for (const object of [...scene.objects.values(), ...scene.exitingObjects]) {
      if (object.state.kind === 'cracked-wall' && !object.state.isActive) {
        for (const side of DIRECTIONS) {
          const cell = findCell(getNeighbor(object, side));
          if (cell) drawCracks(frame, cell, side, object);
        }
        continue;
      }
      const cell = findCell(object);
      const isVisible =
        cell &&
        getViewDepth(frame, object) > MIN_VIEW_DEPTH &&
        !frame.occlusion.isCylinderOccluded(object, OBJECT_RADIUS);
      if (isVisible) visibleObjects.push({ object, cell, distance: getDistance(eye, object) });
    }
    // Nearest first, because a model's pool of meshes omits the instances that come last.
    for (const { object, cell } of visibleObjects.sort((a, b) => a.distance - b.distance))
      if (isScenery(object.state.kind)) drawScenery(frame, cell, object);
      else (object.state.creature ? drawCreature : drawMechanism)(frame, cell, object);

    for (const flight of scene.flights) drawMissile(frame, flight);
    drawOwnSquareMarker(frame);
  }
}
