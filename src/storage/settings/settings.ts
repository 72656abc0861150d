import { signal } from '@preact/signals';
import * as v from 'valibot';

interface SettingDefinition<Value> {
  /** The suffix of the setting's localStorage key. Frozen, as are the values that it accepts. */
  readonly storedName: string;
  readonly defaultValue: Value;
  readonly schema: v.GenericSchema<Value>;
}

function defineSetting<Value>(
  storedName: string,
  defaultValue: NoInfer<Value>,
  schema: v.GenericSchema<Value>,
): SettingDefinition<Value> {
  return { storedName, defaultValue, schema };
}

function defineRange(
  storedName: string,
  defaultValue: number,
  min: number,
  max: number,
  step: number,
) {
  const schema = v.pipe(v.number(), v.minValue(min), v.maxValue(max));
  return { ...defineSetting<number>(storedName, defaultValue, schema), min, max, step };
}

function defineChoice<const Choice extends string>(
  storedName: string,
  defaultValue: NoInfer<Choice>,
  choices: readonly Choice[],
) {
  return { ...defineSetting<Choice>(storedName, defaultValue, v.picklist(choices)), choices };
}

export const SETTING_DEFINITIONS = {
  speed: defineChoice('speed', 'normal', ['slow', 'normal', 'fast', 'instant']),
  fieldOfView: defineRange('fieldOfView', 64, 50, 85, 1),
  brightness: defineRange('brightness', 1, 0.6, 1.8, 0.05),
  quality: defineChoice('quality', 'auto', ['auto', 'low', 'medium', 'high']),
  idleAnimation: defineChoice('idleAnimation', 'smooth', ['smooth', 'economy']),
  effects: defineRange('effects', 1, 0, 1, 0.05),
  ambience: defineRange('ambience', 0.7, 0, 1, 0.05),
  isMuted: defineSetting('isMuted', false, v.boolean()),
  textSize: defineChoice('textSize', 'normal', ['small', 'normal', 'large', 'larger']),
  buttons: defineChoice('buttons', 'auto', ['auto', 'always', 'never']),
  isEditorPreviewOpen: defineSetting('editorPreview', true, v.boolean()),
  isEditorRouteShown: defineSetting('editorRoute', true, v.boolean()),
  /** The name of one of the theme's heroes, or an image as a data URL. */
  hero: defineSetting('hero', '', v.string()),
  /** Key names by command name. The command names are therefore stored, and frozen. */
  keys: defineSetting<Readonly<Record<string, readonly string[]>>>(
    'keys',
    {},
    v.record(v.string(), v.array(v.string())),
  ),
};

export type Settings = {
  readonly [Name in keyof typeof SETTING_DEFINITIONS]: (typeof SETTING_DEFINITIONS)[Name]['defaultValue'];
};

/** Each setting has its own entry, so two tabs or two releases never overwrite each other's. */
const STORAGE_KEY_PREFIX = 'torchstep:settings:1:';

function readSetting({ storedName, defaultValue, schema }: SettingDefinition<unknown>): unknown {
  try {
    const json = localStorage.getItem(STORAGE_KEY_PREFIX + storedName);
    return json === null ? defaultValue : v.parse(schema, JSON.parse(json));
  } catch {
    // Storage is blocked, or the entry is invalid.
    return defaultValue;
  }
}

function readSettings(): Settings {
  return Object.fromEntries(
    Object.entries(SETTING_DEFINITIONS).map(([name, definition]) => [
      name,
      readSetting(definition),
    ]),
  ) as Settings;
}

export const settings = signal(readSettings());

/** False after a failed write: changes then last only until the page is closed. */
export const areSettingsPersisted = signal(true);

export function setSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
  settings.value = { ...settings.value, [name]: value };
  try {
    localStorage.setItem(
      STORAGE_KEY_PREFIX + SETTING_DEFINITIONS[name].storedName,
      JSON.stringify(value),
    );
    areSettingsPersisted.value = true;
  } catch {
    areSettingsPersisted.value = false;
  }
}

addEventListener('storage', ({ key }) => {
  if (key?.startsWith(STORAGE_KEY_PREFIX)) settings.value = readSettings();
});
