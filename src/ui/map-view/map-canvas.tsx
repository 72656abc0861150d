import type { VNode } from 'preact';
import { glyphs } from '../components/icon.tsx';
import { drawMap } from './draw-map.ts';
import type { MapDrawOptions } from './map-draw-options.ts';
import type { Size } from './projection.ts';
import { SoftwareCanvas } from './software-canvas.tsx';

interface MapCanvasProps extends MapDrawOptions, Size {
  /** Draws over the map. The scale of `options` is in canvas pixels. */
  drawOverlay?(context: CanvasRenderingContext2D, options: MapDrawOptions): void;
}

/** A 2D map. Its size and scale are in CSS pixels. */
export function MapCanvas({ width, height, drawOverlay, ...options }: MapCanvasProps): VNode {
  // Reading the signal here redraws the map when the icon font loads.
  const loadedGlyphs = glyphs.value;
  const onDraw = (context: CanvasRenderingContext2D, pixelRatio: number): void => {
    const canvasOptions = { ...options, scale: options.scale * pixelRatio };
    drawMap(context, canvasOptions, loadedGlyphs);
    drawOverlay?.(context, canvasOptions);
  };
  return <SoftwareCanvas size={{ width, height }} onDraw={onDraw} />;
}
