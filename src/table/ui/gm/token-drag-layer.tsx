import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { ModelEntity } from '../../../games/adventure/rules/model.ts';
import { type Square, toPosition, toSquare } from '../../../games/adventure/rules/square.ts';
import { Highlight } from '../../../ui/map-view/interactive-map.tsx';
import {
  type MapCamera,
  mapToPixel,
  pixelToSquare,
  type Size,
} from '../../../ui/map-view/projection.ts';
import { getEventPixel, PRIMARY_BUTTON } from '../../../ui/map-view/use-gestures.ts';
import type { GmModel } from '../../gm-model.ts';

interface TokenDragLayerProps {
  readonly model: GmModel;
  readonly camera: MapCamera;
  readonly size: Size;
}

interface TokenDrag {
  readonly pointerId: number;
  /** Undefined for the party. */
  readonly monster: ModelEntity | undefined;
  readonly from: Square;
  readonly to: Square;
}

/** Drags the party or a monster. Any other press passes through to the map, which pans. */
export function TokenDragLayer({ model, camera, size }: TokenDragLayerProps): VNode {
  const drag = useSignal<TokenDrag | undefined>(undefined);
  const { world } = model.host.table;
  function findSquare(event: PointerEvent): Square | undefined {
    const { x, y } = pixelToSquare(camera, size, getEventPixel(event));
    const square = toSquare(x, y, model.depth.value);
    return x >= 0 && y >= 0 && world.isOnMap(square) ? square : undefined;
  }
  function onPointerDown(event: PointerEvent): void {
    const square = findSquare(event);
    if (square === undefined || event.button !== PRIMARY_BUTTON || !event.isPrimary) return;
    const isParty = square === world.party.square;
    const monster = isParty ? undefined : world.getEntities(square).find(({ species }) => species);
    if (!isParty && !monster) return;
    event.stopPropagation();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag.value = { pointerId: event.pointerId, monster, from: square, to: square };
  }
  function onPointerMove(event: PointerEvent): void {
    const current = drag.value;
    if (current?.pointerId === event.pointerId)
      drag.value = { ...current, to: findSquare(event) ?? current.to };
  }
  function onPointerUp(event: PointerEvent): void {
    if (drag.value?.pointerId !== event.pointerId) return;
    const { monster, from, to } = drag.value;
    drag.value = undefined;
    if (to === from) model.chooseSquare(to);
    else if (monster) model.moveMonster(monster, to);
    else model.applyCommand({ type: 'place-party', square: to });
  }
  const onPointerCancel = (): void => {
    drag.value = undefined;
  };
  const target = drag.value && mapToPixel(camera, size, toPosition(drag.value.to));
  return (
    <div class="drag-layer" {...{ onPointerDown, onPointerMove, onPointerUp, onPointerCancel }}>
      {target && <Highlight position={target} size={camera.scale} />}
    </div>
  );
}
