import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from '../../../core/grid/direction.ts';
import { isInGrid } from '../../../core/grid/grid.ts';
import { getDepth, toPosition, toSquare } from '../../../games/adventure/rules/square.ts';
import { drawRooms } from '../../../ui/map-view/draw-rooms.ts';
import { drawStoneTexture } from '../../../ui/map-view/draw-stone-texture.ts';
import { drawEntityLinks, listEntityLinks } from '../../../ui/map-view/entity-links.ts';
import { HeroToken } from '../../../ui/map-view/hero-token.tsx';
import { Highlight } from '../../../ui/map-view/interactive-map.tsx';
import { MapCanvas } from '../../../ui/map-view/map-canvas.tsx';
import type { MapDrawOptions } from '../../../ui/map-view/map-draw-options.ts';
import { PanZoomMap } from '../../../ui/map-view/pan-zoom-map.tsx';
import { mapToPixel } from '../../../ui/map-view/projection.ts';
import type { GmModel } from '../../gm-model.ts';
import { createGmLevelView } from '../../rules/gm-level-view.ts';
import { drawSecretMarkers, drawUnexplored } from './draw-gm-overlay.ts';
import { TokenDragLayer } from './token-drag-layer.tsx';

/** Smaller squares make room numbers and doors hard to read. */
const MIN_FIT_SCALE_PX = 22;

export function GmMap({ model }: { readonly model: GmModel }): VNode {
  const { world, host } = model;
  const { levels } = world.model.definition;
  const depth = model.depth.value;
  const focus = model.focus.value;
  const selection = model.selection.value;
  const level = createGmLevelView(host.table, depth);
  const links = useMemo(() => listEntityLinks(levels, depth), [levels, depth]);
  const drawOverlay = (context: CanvasRenderingContext2D, options: MapDrawOptions): void => {
    drawUnexplored(context, options);
    drawRooms(context, options, world.rooms[depth] ?? []);
    drawEntityLinks(context, options, links);
    drawSecretMarkers(context, options, world, depth);
  };
  const onTap = ({ x, y }: Point): void => {
    if (isInGrid(level, x, y)) model.chooseSquare(toSquare(x, y, depth));
    else model.clearSelection();
  };
  const { square, facing } = world.party;
  return (
    <PanZoomMap
      levelSize={level}
      target={toPosition(focus.square)}
      followKey={focus}
      zoom={model.zoom}
      minFitScale={MIN_FIT_SCALE_PX}
      onTap={onTap}
    >
      {(camera, size) => (
        <>
          <MapCanvas
            level={level}
            showsUnseen
            showsHidden
            drawTexture={drawStoneTexture}
            drawOverlay={drawOverlay}
            {...camera}
            {...size}
          />
          {getDepth(square) === depth && (
            <HeroToken
              position={mapToPixel(camera, size, toPosition(square))}
              squareSize={camera.scale}
              facing={facing}
            />
          )}
          {selection !== undefined && (
            <Highlight
              position={mapToPixel(camera, size, toPosition(selection))}
              size={camera.scale}
            />
          )}
          <TokenDragLayer model={model} camera={camera} size={size} />
        </>
      )}
    </PanZoomMap>
  );
}
