import type { VNode } from 'preact';
import type { CommandBinding } from '../../../assets/theme/keys.ts';
import { theme } from '../../../assets/theme.ts';
import { BindingTable } from '../components/binding-table.tsx';
import { CommandButton, Dialog } from '../components/dialog.tsx';
import type { HudModel } from '../hud-model.ts';
import { keyTables } from '../key-tables.ts';
import { TouchHelp } from './touch-help.tsx';

export function HelpDialog({ model }: { readonly model: HudModel }): VNode {
  const { Guide, touchHelp: gameEntries = [] } = model.activeGame.value;
  const isTouchScreen = matchMedia('(pointer: coarse)').matches;
  const touchHelp = (
    <TouchHelp gameEntries={gameEntries} hasFirstPersonView={model.hasFirstPersonView} />
  );
  const { walk, overhead } = keyTables.value;
  const gamepadTable = theme.gamepad.map(({ name, label }) => ({
    command: name,
    label,
    keys: [name],
  }));
  const isOverheadOnly = (binding: CommandBinding): boolean =>
    !walk.some(({ label }) => label === binding.label);
  return (
    <Dialog id="help" title="How to play" onClose={() => model.runCommand('close')}>
      <div class="buttons">
        <CommandButton table={keyTables.value.help} command="close" onCommand={model.runCommand}>
          Resume
        </CommandButton>
      </div>
      {isTouchScreen && touchHelp}
      <Guide />
      <div class="columns">
        <BindingTable title="Keys" table={walk} />
        <div>
          <BindingTable
            title="In the overhead view"
            table={overhead.filter(isOverheadOnly)}
            activeTable={overhead}
          />
          <BindingTable title="Gamepad" table={gamepadTable} />
        </div>
      </div>
      {!isTouchScreen && touchHelp}
      <p class="muted">
        Icons from game-icons.net by Lorc, Delapouite, Skoll and its other contributors (CC BY 3.0).
        Type: Cinzel by Natanael Gama and Alegreya Sans by Juan Pablo del Peral (SIL Open Font
        License).
      </p>
    </Dialog>
  );
}
