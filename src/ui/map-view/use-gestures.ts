import { useRef } from 'preact/hooks';
import { getDistance, type Point } from '../../core/grid/direction.ts';
import type { MapGesture } from './map-camera.ts';

export const PRIMARY_BUTTON = 0;
const MAX_TAP_DISTANCE_PX = 8;
const WHEEL_PX_PER_ZOOM_STEP = 160;

interface GestureHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerLeave(event: PointerEvent): void;
  onWheel(event: WheelEvent): void;
}

/** Returns the event's position relative to its `currentTarget`. */
export function getEventPixel({ currentTarget, x, y }: MouseEvent): Point {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return { x: x - left, y: y - top };
}

const getMidpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Converts drags, pinches and wheel events to `onGesture` calls, and taps to `onTap` calls. */
export function useGestures(
  onGesture: (gesture: MapGesture) => void,
  onTap?: (pixel: Point, timeMs: number) => void,
): GestureHandlers {
  const pixelsByPointerId = useRef(new Map<number, Point>()).current;
  const dragDistancePx = useRef(0);
  return {
    onPointerDown(event) {
      // A second finger makes a pinch, which must not count as a tap.
      dragDistancePx.current = pixelsByPointerId.size * MAX_TAP_DISTANCE_PX;
      pixelsByPointerId.set(event.pointerId, getEventPixel(event));
    },
    onPointerUp(event) {
      const isTap =
        pixelsByPointerId.delete(event.pointerId) && dragDistancePx.current < MAX_TAP_DISTANCE_PX;
      if (isTap && event.button === PRIMARY_BUTTON) onTap?.(getEventPixel(event), event.timeStamp);
    },
    onPointerLeave: ({ pointerId }) => void pixelsByPointerId.delete(pointerId),
    onPointerMove(event) {
      const from = pixelsByPointerId.get(event.pointerId);
      if (!from) return;
      const to = getEventPixel(event);
      pixelsByPointerId.set(event.pointerId, to);
      dragDistancePx.current += getDistance(from, to);
      const otherPointer = [...pixelsByPointerId].find(([id]) => id !== event.pointerId)?.[1];
      if (otherPointer) {
        const zoomSteps =
          2 *
          Math.log2((getDistance(otherPointer, to) + 1) / (getDistance(otherPointer, from) + 1));
        onGesture({
          from: getMidpoint(otherPointer, from),
          to: getMidpoint(otherPointer, to),
          zoomSteps,
        });
      } else onGesture({ from, to, zoomSteps: 0 });
    },
    onWheel(event) {
      event.preventDefault();
      const pixel = getEventPixel(event);
      onGesture({ from: pixel, to: pixel, zoomSteps: -event.deltaY / WHEEL_PX_PER_ZOOM_STEP });
    },
  };
}
