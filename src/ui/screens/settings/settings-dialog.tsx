import type { ComponentChildren, VNode } from 'preact';
import {
  areSettingsPersisted,
  SETTING_DEFINITIONS,
  type Settings,
  setSetting,
  settings,
} from '../../../storage/settings/settings.ts';
import { ChoiceRow } from '../../components/choice-row.tsx';
import { CommandButton, Dialog } from '../../components/dialog.tsx';
import type { HudModel } from '../../hud-model.ts';
import { keyTables } from '../../key-tables.ts';
import { KeyBindingEditor } from './key-binding-editor.tsx';
import { QualityStatus } from './quality-status.tsx';
import '../../styles/settings.css';

const formatPercent = (value: number): string => `${Math.round(100 * value)}%`;

export function SettingsDialog({ model }: { readonly model: Pick<HudModel, 'runCommand'> }): VNode {
  return (
    <Dialog id="settings" title="Settings" onClose={() => model.runCommand('close')}>
      <div class="buttons">
        <CommandButton
          table={keyTables.value.settings}
          command="close"
          onCommand={model.runCommand}
        >
          Resume
        </CommandButton>
      </div>
      {!areSettingsPersisted.value && (
        <p role="alert">
          This browser is not storing settings, so they will last only until you leave.
        </p>
      )}
      <div class="columns">
        <div>
          <ChoiceSetting name="speed" label="Movement" />
          <ChoiceSetting name="textSize" label="Text size" />
          <ChoiceSetting name="buttons" label="Screen buttons" />
          <ChoiceSetting name="idleAnimation" label="Idle animation" />
          <ChoiceSetting name="quality" label="Quality">
            Quality <QualityStatus />
          </ChoiceSetting>
        </div>
        <div>
          <SliderSetting
            name="fieldOfView"
            label="Field of view"
            formatValue={(degrees) => `${degrees}°`}
          />
          <SliderSetting name="brightness" label="Brightness" formatValue={formatPercent} />
          <SliderSetting name="effects" label="Effects volume" formatValue={formatPercent} />
          <SliderSetting name="ambience" label="Ambience volume" formatValue={formatPercent} />
        </div>
      </div>
      <KeyBindingEditor />
    </Dialog>
  );
}

type ChoiceSettingName = 'speed' | 'quality' | 'idleAnimation' | 'textSize' | 'buttons';

function ChoiceSetting<Name extends ChoiceSettingName>({
  name,
  label,
  children,
}: {
  readonly name: Name;
  readonly label: string;
  readonly children?: ComponentChildren;
}): VNode {
  const choices = SETTING_DEFINITIONS[name].choices as readonly Settings[Name][];
  return (
    <ChoiceRow
      label={label}
      choices={choices}
      value={settings.value[name]}
      onChoose={(choice) => setSetting(name, choice)}
    >
      {children}
    </ChoiceRow>
  );
}

interface SliderSettingProps {
  readonly name: 'fieldOfView' | 'brightness' | 'effects' | 'ambience';
  readonly label: string;
  formatValue(value: number): string;
}

function SliderSetting({ name, label, formatValue }: SliderSettingProps): VNode {
  const { min, max, step } = SETTING_DEFINITIONS[name];
  const value = settings.value[name];
  return (
    <label class="row">
      <span>{label}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={formatValue(value)}
        {...{ min, max, step, value }}
        onInput={({ currentTarget }) => setSetting(name, currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{formatValue(value)}</b>
    </label>
  );
}
