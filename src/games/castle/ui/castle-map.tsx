import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { isSamePoint } from '../../../core/grid/direction.ts';
import type { WorldPosition } from '../../../core/world/world-position.ts';
import { useSize } from '../../../ui/components/use-size.ts';
import type { HudModel } from '../../../ui/hud-model.ts';
import { HeroPicker } from '../../../ui/map-view/hero-picker.tsx';
import { HeroToken } from '../../../ui/map-view/hero-token.tsx';
import { MapCanvas } from '../../../ui/map-view/map-canvas.tsx';
import {
  getFitScale,
  getLevelCenter,
  mapToPixel,
  type Size,
} from '../../../ui/map-view/projection.ts';
import { applyTapPlan } from '../../../ui/map-view/tap-plan.ts';
import { CASTLE_SIZE } from '../rules/rooms.ts';
import { toRoomCoordinates } from '../text/room-coordinates.ts';
import type { CastleUiState } from './castle-ui-state.ts';
import { describeRoom, planRoomTap } from './plan-room-tap.ts';

interface CastleMapProps {
  readonly model: HudModel;
  readonly uiState: CastleUiState;
}

const INDICES = Array.from({ length: CASTLE_SIZE }, (_, index) => index);
/** Space above and beside the grid for the row and column numbers. */
const LABEL_MARGIN_PX = 16;

/** The castle's overhead view: the known rooms of one level. Also selects a teleport's target. */
export function CastleMap({ model, uiState }: CastleMapProps): VNode {
  const containerRef = useRef<HTMLDivElement>(null);
  const containerSize = useSize(containerRef);
  const { cursor } = uiState;
  return (
    <section id="overhead" class="castle-map custom-layout" aria-label="Map of the castle">
      <div class="map-layout">
        <fieldset class="levels" aria-label="Level">
          <span>Level</span>
          {INDICES.map((depth) => (
            <button
              key={depth}
              type="button"
              data-depth={depth}
              aria-pressed={depth === cursor.value.depth}
              onClick={() => {
                cursor.value = { ...cursor.value, depth };
              }}
            >
              {toRoomCoordinates({ x: 0, y: 0, depth }).level}
            </button>
          ))}
        </fieldset>
        <div class="map-area" ref={containerRef}>
          {containerSize && (
            <RoomGrid model={model} uiState={uiState} containerSize={containerSize} />
          )}
        </div>
        <HeroPicker />
      </div>
    </section>
  );
}

function RoomGrid({
  model,
  uiState,
  containerSize,
}: CastleMapProps & { readonly containerSize: Size }): VNode {
  const view = uiState.view.value;
  const cursor = uiState.cursor.value;
  const { topic } = uiState.prompt.value;
  const isAiming = topic === 'teleport';
  const canWalk = topic === 'roam' && !view.isBlind && view.depth === cursor.depth;
  const isEnabled = isAiming || canWalk;
  const knownLevel = view.getLevel(cursor.depth);
  // Showing even the current room would give a blind player their position.
  const level = view.isBlind ? { ...knownLevel, isKnown: () => false } : knownLevel;
  const scale = Math.floor(
    getFitScale(level, {
      width: containerSize.width - LABEL_MARGIN_PX,
      height: containerSize.height - LABEL_MARGIN_PX,
    }),
  );
  const size = { width: CASTLE_SIZE * scale, height: CASTLE_SIZE * scale };
  const viewport = { center: getLevelCenter(level), scale };

  const renderRoom = (position: WorldPosition): VNode => {
    const isTarget = isAiming && isSamePoint(position, cursor);
    const { row, column } = toRoomCoordinates(position);
    const label = describeRoom(level, position);
    const onClick = (): void => {
      if (isTarget) model.runCommand('confirm');
      else if (isAiming) uiState.cursor.value = position;
      else applyTapPlan(model, planRoomTap(view, topic, position));
    };
    return (
      <button
        key={label}
        type="button"
        title={label}
        aria-label={label}
        aria-pressed={isTarget}
        // A `disabled` button receives no click, so it could not show the reason.
        aria-disabled={!isEnabled}
        tabIndex={isEnabled ? 0 : -1}
        data-row={row}
        data-column={column}
        onClick={onClick}
      />
    );
  };
  return (
    <div
      class="rooms"
      style={{
        width: `${size.width}px`,
        margin: `${LABEL_MARGIN_PX}px 0 0 ${LABEL_MARGIN_PX / 2}px`,
      }}
    >
      <MapCanvas level={level} showsUnseen={false} showsHidden={false} {...viewport} {...size} />
      <div class="grid">
        {INDICES.toReversed().flatMap((y) =>
          INDICES.map((x) => renderRoom({ x, y, depth: cursor.depth })),
        )}
      </div>
      {!view.isBlind && view.depth === cursor.depth && (
        <HeroToken
          position={mapToPixel(viewport, size, view.pose)}
          squareSize={scale}
          facing={view.pose.facing}
        />
      )}
      {view.isBlind && !isAiming && <p class="panel">You cannot read a map while blind.</p>}
    </div>
  );
}
