import type { VNode } from 'preact';
import type { LevelView } from '../../../core/world/level-view.ts';
import type { HudModel } from '../../../ui/hud-model.ts';
import { drawStoneTexture } from '../../../ui/map-view/draw-stone-texture.ts';
import { HeroToken } from '../../../ui/map-view/hero-token.tsx';
import { MapCanvas } from '../../../ui/map-view/map-canvas.tsx';
import { PanZoomMap } from '../../../ui/map-view/pan-zoom-map.tsx';
import { type MapCamera, mapToPixel, type Size } from '../../../ui/map-view/projection.ts';
import { SoftwareCanvas } from '../../../ui/map-view/software-canvas.tsx';
import { drawMarks } from './draw-marks.ts';
import type { WatchedRun } from './watched-run.ts';

/** In pixels per square. A maze that fits only at a smaller scale scrolls, at this one. */
const MIN_FIT_SCALE_PX = 5;

/** The whole maze, with the solver's trail and marks. */
export function WatchMap({
  model,
  run,
}: {
  readonly model: HudModel;
  readonly run: WatchedRun;
}): VNode {
  const view = model.activeGame.value.presentation.view.value;
  const level = view.getLevel(0);
  return (
    <PanZoomMap
      levelSize={level}
      target={view.pose}
      followKey={view}
      zoom={model.zoom}
      minFitScale={MIN_FIT_SCALE_PX}
    >
      {(camera, size) => (
        <>
          <MapCanvas
            level={level}
            showsUnseen
            showsHidden
            drawTexture={drawStoneTexture}
            {...camera}
            {...size}
          />
          <MarkCanvas run={run} level={level} camera={camera} size={size} />
          <HeroToken
            position={mapToPixel(camera, size, view.pose)}
            squareSize={camera.scale}
            facing={view.pose.facing}
          />
        </>
      )}
    </PanZoomMap>
  );
}

interface MarkCanvasProps {
  readonly run: WatchedRun;
  readonly level: LevelView;
  readonly camera: MapCamera;
  readonly size: Size;
}

function MarkCanvas({ run, level, camera, size }: MarkCanvasProps): VNode {
  // Subscribes to new marks.
  run.revision.value;
  const onDraw = (context: CanvasRenderingContext2D, pixelRatio: number): void =>
    drawMarks(context, {
      level,
      camera: { ...camera, scale: camera.scale * pixelRatio },
      squareKeys: run.timeline.marks.squareKeys,
      squaresPerCell: run.header.squaresPerCell,
    });
  return <SoftwareCanvas class="marks" size={size} onDraw={onDraw} />;
}
