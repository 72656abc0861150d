import type { VNode } from 'preact';
import type { PlayerView } from '../../core/engine/rules.ts';
import type { Point } from '../../core/grid/direction.ts';
import { isSwitchKind } from '../../core/world/entity-kinds.ts';
import type { StepStyle } from '../../core/world/world-object.ts';
import type { HudModel } from '../hud-model.ts';
import { drawStoneTexture } from './draw-stone-texture.ts';
import { HeroToken } from './hero-token.tsx';
import { MapCanvas } from './map-canvas.tsx';
import { PanZoomMap, type PanZoomProps } from './pan-zoom-map.tsx';
import { mapToPixel } from './projection.ts';

/** On a lever or a button, the token shrinks to this fraction so that the switch stays visible. */
const HERO_SCALE_ON_SWITCH = 0.6;

interface PlayerMapProps
  extends Pick<PanZoomProps, 'zoom' | 'minFitScale' | 'deadZoneFraction' | 'onTap'> {
  readonly view: PlayerView;
  /** Whether squares that the player has not seen are shown too. */
  readonly showsUnseen: boolean;
  /** A square to outline. */
  readonly highlight?: Point;
  /** The style of step that the markers' damage assumes. */
  readonly stepStyle?: StepStyle;
}

/** The active game's current level, with pan and zoom. It follows the player. */
export function InteractiveMap({
  model,
  ...props
}: Omit<PlayerMapProps, 'view' | 'zoom'> & { readonly model: HudModel }): VNode {
  const view = model.activeGame.value.presentation.view.value;
  return <PlayerMap {...props} view={view} zoom={model.zoom} />;
}

export function PlayerMap({
  view,
  showsUnseen,
  highlight,
  stepStyle = 'compass',
  ...props
}: PlayerMapProps): VNode {
  const baseLevel = view.getLevel(view.depth);
  const level = {
    ...baseLevel,
    getMarker: (x: number, y: number) => baseLevel.getMarker?.(x, y, stepStyle),
  };
  const isOnSwitch = level
    .getObjects?.(view.pose.x, view.pose.y)
    .some(({ kind }) => isSwitchKind(kind));
  return (
    <PanZoomMap {...props} levelSize={level} target={view.pose} followKey={view}>
      {(camera, size) => (
        <>
          <MapCanvas
            level={level}
            showsUnseen={showsUnseen}
            showsHidden={showsUnseen}
            drawTexture={drawStoneTexture}
            {...camera}
            {...size}
          />
          <HeroToken
            position={mapToPixel(camera, size, view.pose)}
            squareSize={camera.scale * (isOnSwitch ? HERO_SCALE_ON_SWITCH : 1)}
            facing={view.pose.facing}
          />
          {highlight && (
            <Highlight position={mapToPixel(camera, size, highlight)} size={camera.scale} />
          )}
        </>
      )}
    </PanZoomMap>
  );
}

export function Highlight({
  position,
  size,
}: {
  readonly position: Point;
  readonly size: number;
}): VNode {
  const style = { left: `${position.x}px`, top: `${position.y}px`, width: `${size}px` };
  return <div class="map-highlight" style={style} />;
}
