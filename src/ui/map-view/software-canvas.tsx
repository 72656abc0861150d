import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from './projection.ts';

interface SoftwareCanvasProps {
  /** In CSS pixels. */
  readonly size: Size;
  readonly class?: string;
  /** Called after every render. The canvas has `pixelRatio` pixels for each CSS pixel. */
  onDraw(context: CanvasRenderingContext2D, pixelRatio: number): void;
}

export const getCanvasPixelRatio = (): number => Math.min(devicePixelRatio, 2);

export function SoftwareCanvas({
  size: { width, height },
  onDraw,
  ...props
}: SoftwareCanvasProps): VNode {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const pixelRatio = getCanvasPixelRatio();
  useLayoutEffect(() => {
    // `willReadFrequently` keeps the canvas off the GPU, which the 3D view needs.
    const context = canvasRef.current?.getContext('2d', { willReadFrequently: true });
    if (context) onDraw(context, pixelRatio);
  });
  return (
    <canvas
      {...props}
      ref={canvasRef}
      width={width * pixelRatio}
      height={height * pixelRatio}
      style={{ width: `${width}px`, height: `${height}px` }}
    />
  );
}
