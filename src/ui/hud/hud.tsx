import { effect } from '@preact/signals';
import { render, type VNode } from 'preact';
import { settings } from '../../storage/settings/settings.ts';
import type { IconName } from '../components/icon.tsx';
import { IconButton } from '../components/icon-button.tsx';
import { createLazyComponent } from '../components/lazy-component.tsx';
import { LoadingPlaceholder } from '../components/loading-placeholder.tsx';
import { Notices } from '../components/notices.tsx';
import type { HudModel } from '../hud-model.ts';
import { RestartDialog } from '../screens/restart-dialog.tsx';
import { BestResultsTable } from '../screens/saves/best-results-table.tsx';
import { SavesBanner } from '../screens/saves/saves-banner.tsx';
import { LayoutConflictDialog } from '../screens/settings/layout-conflict-dialog.tsx';
import { TreasureDialog } from '../screens/treasure-dialog.tsx';
import { Compass } from './compass.tsx';
import { KeyHints } from './key-hints.tsx';
import { MovementPad } from './movement-pad.tsx';
import { Narrator } from './narrator.tsx';
import '../styles/base.css';
import '../styles/hud.css';
import '../styles/map-view.css';
import '../styles/dialogs.css';
import '../styles/saves.css';

interface HudProps {
  readonly model: HudModel;
}

const Minimap = createLazyComponent(
  async () => (await import('../map-view/minimap.tsx')).Minimap,
  'the overhead view',
);

const DIALOGS = {
  menu: createLazyComponent(
    async () => (await import('../screens/menu/menu-dialog.tsx')).MenuDialog,
  ),
  help: createLazyComponent(async () => (await import('../screens/help-dialog.tsx')).HelpDialog),
  settings: createLazyComponent(
    async () => (await import('../screens/settings/settings-dialog.tsx')).SettingsDialog,
  ),
  create: createLazyComponent(
    async () => (await import('../screens/generator-dialog.tsx')).GeneratorDialog,
  ),
  tally: TreasureDialog,
  restart: RestartDialog,
  layout: LayoutConflictDialog,
  // Empty entries, which only activate a key table. The application mounts these screens.
  editor: () => null,
  legend: () => null,
  import: () => null,
  print: () => null,
};

export function mountHud(model: HudModel, parent: HTMLElement): void {
  render(<Hud model={model} />, parent);
  effect(() => {
    document.documentElement.dataset.text = settings.value.textSize;
  });
  // A click must not leave the focus on a button, where Enter or Space would press it again.
  parent.addEventListener('mousedown', (event) => {
    if ((event.target as Element).closest('button:not(:modal *)')) event.preventDefault();
  });
}

function Hud({ model }: HudProps): VNode {
  const { Status, Overhead } = model.activeGame.value;
  const isOverhead = model.isOverhead.value;
  const { saves } = model;
  const Dialog = model.dialog.value && DIALOGS[model.dialog.value];
  return (
    <>
      <h1 class="visually-hidden">Torchstep</h1>
      <Narrator model={model} />
      {isOverhead && <Overhead model={model} />}
      {isOverhead && <LoadingPlaceholder onCancel={() => model.runCommand('overhead')} />}
      <Status model={model} />
      <CompassAndMinimap model={model} />
      <CornerButtons model={model} />
      <InputOverlay model={model} />
      <SavesBanner model={model} />
      <Notices notice={model.notice} results={<BestResultsTable saves={saves} />} />
      {Dialog && <Dialog model={model} />}
      {Dialog && <LoadingPlaceholder onCancel={() => model.runCommand('close')} />}
    </>
  );
}

function CornerButtons({ model }: HudProps): VNode {
  const renderButton = (command: string, label: string, icon: IconName): VNode => (
    <IconButton icon={icon} title={label} label={label} onClick={() => model.runCommand(command)} />
  );
  const viewToggleIcon = model.isOverhead.value ? 'first-person' : 'map';
  return (
    <div id="corner-buttons">
      {model.hasFirstPersonView && renderButton('overhead', 'Switch view', viewToggleIcon)}
      {renderButton('menu', 'Menu', 'menu')}
    </div>
  );
}

/** A separate component, so that a step re-renders nothing else. */
function CompassAndMinimap({ model }: HudProps): VNode {
  const activeGame = model.activeGame.value;
  const view = activeGame.presentation.view.value;
  return (
    <>
      <Compass view={view} />
      {!model.isOverhead.value && !view.isBlind && (
        <Minimap view={view} onClick={() => model.runCommand('overhead')} />
      )}
    </>
  );
}

function InputOverlay({ model }: HudProps): VNode {
  const table = model.getKeyTable();
  return (
    <>
      <KeyHints
        table={table.filter(({ command }) => model.hasFirstPersonView || command !== 'overhead')}
      />
      <MovementPad table={table} controls={model.controls} />
    </>
  );
}
