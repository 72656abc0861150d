import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { getStartLevel } from '../../../core/world/world-definition.ts';
import type { MapCamera, Size } from '../../../ui/map-view/projection.ts';
import { SoftwareCanvas } from '../../../ui/map-view/software-canvas.tsx';
import type { MapPreview } from '../preview-map.ts';
import { drawPreview } from './draw-preview.ts';
import { clampCamera, FIT_CAMERA } from './preview-camera.ts';

interface PreviewCanvasProps {
  readonly preview: MapPreview;
  readonly size: Size;
  /** In CSS pixels, as is `size`. Defaults to the whole map. */
  readonly camera?: MapCamera;
}

export function PreviewCanvas({ preview, size, camera = FIT_CAMERA }: PreviewCanvasProps): VNode {
  const { center, scale } = clampCamera(camera, getStartLevel(preview.world).grid, size);
  const onDraw = (context: CanvasRenderingContext2D, pixelRatio: number): void =>
    drawPreview(context, preview, { center, scale: scale * pixelRatio }, pixelRatio);
  return useMemo(() => <SoftwareCanvas size={size} onDraw={onDraw} />, [preview, size, camera]);
}
