import { batch, type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../core/grid/direction.ts';
import { useSize } from '../components/use-size.ts';
import { applyMapGesture, clampZoom, createMapCamera, followTarget } from './map-camera.ts';
import { type MapCamera, pixelToSquare, type Size } from './projection.ts';
import { useGestures } from './use-gestures.ts';

export interface PanZoomProps {
  /** In squares. */
  readonly levelSize: Size;
  /** The square that is kept in view. */
  readonly target: Point;
  /** A change of it ends a pan, and follows `target` again. */
  readonly followKey: unknown;
  /** In steps from the initial scale. */
  readonly zoom: Signal<number>;
  /** In pixels per square. A level that fits only at a smaller scale scrolls instead. */
  readonly minFitScale?: number;
  /** The fraction of the viewport within which `target` moves without scrolling it. */
  readonly deadZoneFraction?: number;
  onTap?(square: Point, timeMs: number): void;
  children(camera: MapCamera, size: Size): ComponentChildren;
}

/** A viewport with pan and zoom, whose `children` draw the map. */
export function PanZoomMap(props: PanZoomProps): VNode {
  const containerRef = useRef<HTMLDivElement>(null);
  const size = useSize(containerRef);
  return (
    <div class="map-container" ref={containerRef}>
      {size && <Board {...props} size={size} />}
    </div>
  );
}

function Board(props: PanZoomProps & { readonly size: Size }): VNode {
  const { target, followKey, zoom, minFitScale, deadZoneFraction, onTap, children, size } = props;
  const level = { ...props.levelSize, minFitScale };
  /** The center that the player has panned to. It applies only until `followKey` changes. */
  const panOverride = useSignal<{ center: Point; followKey: unknown } | undefined>(undefined);
  const lastCenter = useRef<Point>(target);

  const previousCamera = createMapCamera(level, size, zoom.value, lastCenter.current);
  const targetCenter =
    panOverride.value && panOverride.value.followKey === followKey
      ? panOverride.value.center
      : followTarget(previousCamera, size, target, deadZoneFraction);
  const camera = createMapCamera(level, size, zoom.value, targetCenter);
  useLayoutEffect(() => {
    lastCenter.current = camera.center;
    zoom.value = clampZoom(zoom.value, level, size);
  });

  const gestures = useGestures(
    (gesture) =>
      batch(() => {
        const panZoom = applyMapGesture(
          level,
          size,
          { zoom: zoom.value, center: lastCenter.current },
          gesture,
        );
        zoom.value = panZoom.zoom;
        // Two pointers may both move before the next render.
        lastCenter.current = panZoom.center;
        panOverride.value = { center: panZoom.center, followKey };
      }),
    (pixel, timeMs) => onTap?.(pixelToSquare(camera, size, pixel), timeMs),
  );
  return (
    <div class="board" {...gestures}>
      {children(camera, size)}
    </div>
  );
}
