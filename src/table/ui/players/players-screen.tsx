import type { VNode } from 'preact';
import type { PlayerView } from '../../../core/engine/rules.ts';
import { settings } from '../../../storage/settings/settings.ts';
import type { IconName } from '../../../ui/components/icon.tsx';
import { IconButton } from '../../../ui/components/icon-button.tsx';
import { Notices } from '../../../ui/components/notices.tsx';
import { Compass } from '../../../ui/hud/compass.tsx';
import { KeyHints } from '../../../ui/hud/key-hints.tsx';
import { MovementPad } from '../../../ui/hud/movement-pad.tsx';
import { PlayerMap } from '../../../ui/map-view/interactive-map.tsx';
import { Minimap } from '../../../ui/map-view/minimap.tsx';
import { SettingsDialog } from '../../../ui/screens/settings/settings-dialog.tsx';
import { describeSurroundings } from '../../text/describe-surroundings.ts';
import type { PlayersModel } from './players-model.ts';

interface PlayersProps {
  readonly model: PlayersModel;
}

/** Smaller squares cannot be read from across a room. */
const MIN_FIT_SCALE_PX = 24;

/** The icon font has neither. Each is the outline of a 16×16 SVG. */
const HUD_PATH = 'M1 8q7-9 14 0q-7 9-14 0zm5 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0';
const FULL_SCREEN_PATH = 'M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4';
const STRIKE_PATH = 'M2 14L14 2';

const renderOutlineIcon = (path: string): VNode => (
  <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d={path} />
  </svg>
);

export function PlayersScreen({ model }: PlayersProps): VNode {
  const { client, view } = model;
  const update = client.latestUpdate.value;
  const handout = update?.handout;
  const croppedView = view && client.map.cropView(view);
  return (
    <div id="players-screen" class={update?.display.isHudHidden ? 'no-hud' : undefined}>
      <h1 class="visually-hidden">The players’ window</h1>
      {view && <Narrator view={view} />}
      {croppedView && model.isMapShown && (
        <section id="players-map" aria-label="What the party has seen">
          <PlayerMap
            view={croppedView}
            showsUnseen={false}
            zoom={model.zoom}
            minFitScale={MIN_FIT_SCALE_PX}
          />
        </section>
      )}
      {view && croppedView && !update?.display.isHudHidden && (
        <>
          <Compass view={view} />
          {!model.isMapShown && (
            <Minimap view={croppedView} onClick={() => model.runCommand('overhead')} />
          )}
          <KeyHints table={model.bindings} />
          <MovementPad table={model.bindings} controls={model.controls} />
          <IconButton
            icon="use"
            id="use-button"
            label="Use"
            onClick={() => model.runCommand('use')}
          />
        </>
      )}
      <CornerButtons model={model} />
      <Notices notice={model.notice} />
      <div id="handout" role="status">
        {handout && (
          <article class="panel" style={{ '--length': handout.text.length }}>
            {handout.title && <h2>{handout.title}</h2>}
            <p>{handout.text}</p>
          </article>
        )}
      </div>
      <div id="connection" class={view ? undefined : 'centered'} role="status">
        {!client.isConnected.value && (
          <div class="panel">
            <strong>Waiting for the game master</strong>
            <p>This window continues when the table is open in another window of this browser.</p>
          </div>
        )}
      </div>
      {model.isSettingsOpen.value && <SettingsDialog model={model} />}
    </div>
  );
}

/** With the HUD hidden, they appear under the pointer or the focus. */
function CornerButtons({ model }: PlayersProps): VNode {
  const isHudHidden = model.client.latestUpdate.value?.display.isHudHidden;
  const { isMuted } = settings.value;
  const renderButton = (command: string, label: string, icon: IconName | VNode): VNode => (
    <IconButton icon={icon} title={label} label={label} onClick={() => model.runCommand(command)} />
  );
  return (
    <div id="corner-buttons">
      {model.hasFirstPersonView.value &&
        renderButton('overhead', 'Switch view', model.isMapShown ? 'first-person' : 'map')}
      {renderButton(
        'hud',
        isHudHidden ? 'Show the HUD' : 'Hide the HUD',
        renderOutlineIcon(isHudHidden ? HUD_PATH : HUD_PATH + STRIKE_PATH),
      )}
      {document.fullscreenEnabled &&
        renderButton('full-screen', 'Full screen', renderOutlineIcon(FULL_SCREEN_PATH))}
      {renderButton(
        'mute',
        isMuted ? 'Turn the sound on' : 'Turn the sound off',
        isMuted ? 'muted' : 'sound',
      )}
      {renderButton('settings', 'Settings', 'settings')}
    </div>
  );
}

/** Inside `role="application"`, a screen reader passes the arrow keys to the page. */
function Narrator({ view }: { readonly view: PlayerView }): VNode {
  return (
    <div
      id="narrator"
      class="visually-hidden"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: role=application handles key events.
      tabIndex={0}
      aria-label="Walk with the arrow keys."
    >
      <p aria-live="polite">{describeSurroundings(view)}</p>
    </div>
  );
}
