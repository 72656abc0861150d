import type { VNode } from 'preact';
import { settings } from '../../../storage/settings/settings.ts';
import { CommandButton, Dialog } from '../../components/dialog.tsx';
import { FileButton } from '../../components/file-button.tsx';
import { Icon, type IconName } from '../../components/icon.tsx';
import type { HudModel } from '../../hud-model.ts';
import { keyTables } from '../../key-tables.ts';
import { ShareStatus } from '../saves/share-status.tsx';
import { GameTabs } from './game-tabs.tsx';
import { useArrowFocus } from './use-arrow-focus.ts';
import '../../styles/menu.css';

interface MenuProps {
  readonly model: HudModel;
}

export function MenuDialog({ model }: MenuProps): VNode {
  const { title, subtitle } = model.activeGame.value;
  useArrowFocus();
  return (
    <Dialog id="menu" title="Torchstep" onClose={() => model.runCommand('close')}>
      <p class="muted current-game">
        <b>{title}</b> {subtitle}
      </p>
      <MenuCommands model={model} />
      <div class="game-list">
        <ShareStatus saves={model.saves} />
        <GameTabs model={model} />
      </div>
    </Dialog>
  );
}

function MenuCommands({ model }: MenuProps): VNode {
  const { MenuButtons, isPrintable } = model.activeGame.value;
  const { isMuted } = settings.value;
  const { saves } = model;
  const onEditActiveLegend = model.menuContent.value?.isBundledMap
    ? undefined
    : model.onEditLegend.value;
  // A gamepad cannot focus a notice, so the menu also offers the legend of a file that failed.
  const onEditLegend = model.notice.value?.onEditLegend ?? onEditActiveLegend;
  const renderButton = (command: string, icon: IconName, label: string): VNode => (
    <CommandButton command={command} table={keyTables.value.menu} onCommand={model.runCommand}>
      <Icon icon={icon} /> {label}
    </CommandButton>
  );
  return (
    <div class="commands">
      {renderButton('close', 'first-person', 'Resume')}
      {MenuButtons && <MenuButtons model={model} />}
      {renderButton('reset', 'reset', 'Reset')}
      <button type="button" onClick={saves.shareLink}>
        <Icon icon="link" /> Copy link
      </button>
      {saves.canShareRun.value && (
        <button type="button" onClick={saves.shareRun}>
          <Icon icon="abandon" /> Share this run
        </button>
      )}
      {isPrintable && renderButton('print', 'print', 'Print')}
      {renderButton('edit', 'edit', 'Editor')}
      {renderButton('create', 'create', 'Generate')}
      <FileButton label="Open a file" onFile={model.openFile}>
        <Icon icon="open" /> Open a file
      </FileButton>
      {onEditLegend && (
        <button type="button" class="edit-legend" onClick={onEditLegend}>
          <Icon icon="map" /> Legend
        </button>
      )}
      {renderButton('mute', isMuted ? 'muted' : 'sound', isMuted ? 'Muted' : 'Sound')}
      {renderButton('settings', 'settings', 'Settings')}
      {renderButton('help', 'help', 'Help')}
      {renderButton('quit', 'quit', 'Quit')}
    </div>
  );
}
