import type { VNode } from 'preact';
import { getDepth } from '../../../games/adventure/rules/square.ts';
import { Icon, type IconName } from '../../../ui/components/icon.tsx';
import { IconButton } from '../../../ui/components/icon-button.tsx';
import { MovementPad } from '../../../ui/hud/movement-pad.tsx';
import type { GmModel } from '../../gm-model.ts';
import { getGmUrl } from '../../table-urls.ts';
import { describeParty } from '../../text/descriptions.ts';
import { GmBanners } from './gm-banners.tsx';
import { GmDialogs, StoppedNotice } from './gm-dialogs.tsx';
import { GmMap } from './gm-map.tsx';
import { KeyPanel } from './key-panel.tsx';
import { PlayersControls } from './players-controls.tsx';

interface GmScreenProps {
  readonly model: GmModel;
  onPrint(): void;
}

export function GmScreen({ model, onPrint }: GmScreenProps): VNode {
  const status = model.host.status.value;
  if (status !== 'active') return <StoppedNotice status={status} />;
  return (
    <div id="gm-screen">
      <Toolbar model={model} onPrint={onPrint} />
      <section id="table-map" aria-label="Map">
        <PartyNarrator model={model} />
        <GmMap model={model} />
        <GmBanners model={model} />
        <ZoomControls model={model} />
      </section>
      <PartyControls model={model} />
      <PlayersControls model={model} />
      <KeyPanel model={model} />
      <GmDialogs model={model} />
    </div>
  );
}

function Toolbar({ model, onPrint }: GmScreenProps): VNode {
  const { title, levels } = model.world.model.definition;
  const depth = model.depth.value;
  const renderButton = (icon: IconName, label: string, onClick: () => void, isEnabled = true) => (
    <button type="button" aria-label={label} aria-disabled={!isEnabled} onClick={onClick}>
      <Icon icon={icon} /> <span>{label}</span>
    </button>
  );
  const renderFloorButton = (command: string, label: string, isEnabled: boolean): VNode => (
    <button
      type="button"
      class={`icon-button ${command}`}
      title={label}
      aria-label={label}
      aria-disabled={!isEnabled}
      onClick={() => model.runCommand(command)}
    >
      <Icon icon="arrow" />
    </button>
  );
  return (
    <header id="table-toolbar">
      <h1>{title}</h1>
      {levels.length > 1 && (
        <div class="floors">
          {renderFloorButton('level-above', 'Floor above', depth > 0)}
          <output>{levels[depth]?.name}</output>
          {renderFloorButton('level-below', 'Floor below', depth < levels.length - 1)}
        </div>
      )}
      {renderButton(
        'undo',
        'Undo',
        () => model.applyCommand({ type: 'undo' }),
        model.host.table.canUndo,
      )}
      {renderButton('print', 'Print', onPrint)}
      {renderButton('help', 'Help', () => model.runCommand('help'))}
      {renderButton('quit', 'Leave', () => location.assign(getGmUrl()))}
    </header>
  );
}

function PartyControls({ model }: Pick<GmScreenProps, 'model'>): VNode {
  const isOnShownFloor = getDepth(model.world.party.square) === model.depth.value;
  return (
    <section id="party-controls" aria-label="The party’s moves" hidden={!isOnShownFloor}>
      <MovementPad table={model.bindings} controls={model.controls} />
      <IconButton
        icon="use"
        title="Open or use what is in front"
        label="Use"
        onClick={() => model.runCommand('use')}
      />
    </section>
  );
}

function ZoomControls({ model }: Pick<GmScreenProps, 'model'>): VNode {
  const { party } = model.world;
  const renderButton = (label: string, text: string, onClick: () => void): VNode => (
    <button type="button" title={label} aria-label={label} onClick={onClick}>
      {text}
    </button>
  );
  const onFit = (): void => {
    // The map clamps this to the scale that shows the whole floor.
    model.zoom.value = Number.NEGATIVE_INFINITY;
  };
  const onFindParty = (): void => {
    model.zoom.value = Math.max(model.zoom.value, 0);
    model.focus.value = { square: party.square };
  };
  return (
    <div class="zoom-controls">
      {renderButton('Zoom in', '+', () => model.runCommand('zoom-in'))}
      {renderButton('Zoom out', '−', () => model.runCommand('zoom-out'))}
      {renderButton('All of the floor', 'All', onFit)}
      {renderButton('Find the party', 'Party', onFindParty)}
    </div>
  );
}

/** Inside `role="application"`, a screen reader passes the arrow keys to the page. */
function PartyNarrator({ model }: Pick<GmScreenProps, 'model'>): VNode {
  return (
    <div
      id="party-narrator"
      class="visually-hidden"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: role=application handles key events.
      tabIndex={0}
      aria-label="The arrow keys move the party. With Shift, they select a square."
    >
      <p aria-live="polite">{describeParty(model.world, model.selection.value)}</p>
    </div>
  );
}
