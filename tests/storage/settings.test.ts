import { afterEach, expect, test, vi } from 'vitest';
import { KEY_BINDINGS } from '../../assets/theme/keys.ts';

const KEY_PREFIX = 'torchstep:settings:1:';

/** Every non-default choice and every limit that version 1 stores. Never edit these. */
const STORED_VALUES = {
  speed: ['slow', 'fast', 'instant'],
  fieldOfView: [50, 85],
  brightness: [0.6, 1.8],
  quality: ['low', 'high'],
  effects: [0],
  ambience: [0, 1],
  isMuted: [true],
  textSize: ['small', 'large', 'larger'],
  buttons: ['always', 'never'],
  hero: ['data:image/png;base64,AAAA'],
  keys: [{ 'turn-left': ['KeyQ', 'j'], quit: [] }],
};

/** The commands that version 1 can store a rebinding for. Never rename or remove one. */
const STORED_COMMANDS = `forward back turn-left turn-right step-left step-right overhead menu help
  mute edit reset continue quit north west south east zoom-in zoom-out use flare lamp teleport
  level-above level-below`.split(/\s+/);

/** Imports a new instance of the store, over a localStorage that holds `entries`. */
function importStore(entries: Record<string, string>) {
  vi.resetModules();
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => entries[key] ?? null,
    setItem: (key: string, value: string) => Object.assign(entries, { [key]: value }),
  });
  return import('../../src/storage/settings/settings.ts');
}

afterEach(() => vi.unstubAllGlobals());

const ADDED_VALUES = {
  quality: ['medium'],
  idleAnimation: ['economy'],
  editorPreview: [false],
  editorRoute: [false],
};

test.each([STORED_VALUES, ADDED_VALUES].flatMap(Object.entries))(
  'reads and writes the stored %s',
  async (name, values) => {
    const defaults = (await importStore({})).settings.value;
    for (const value of values) {
      const entries = { [KEY_PREFIX + name]: JSON.stringify(value) };
      const changes = Object.entries((await importStore(entries)).settings.value).filter(
        ([field, loaded]) => JSON.stringify(loaded) !== JSON.stringify(defaults[field]),
      );
      expect(changes).toEqual([[expect.any(String), value]]);

      const writtenEntries = {};
      (await importStore(writtenEntries)).setSetting(...changes[0]);
      expect(writtenEntries).toEqual(entries);
    }
  },
);

test.each([
  ['speed', '"warp"'],
  ['speed', 'fast'],
  ['fieldOfView', '86'],
  ['brightness', '"1.4"'],
  ['isMuted', '1'],
  ['hero', 'null'],
  ['keys', '{"quit":"q"}'],
  ['keys', '{"quit":[1]}'],
])('uses the default when the stored %s is %s', async (name, json) => {
  const defaults = (await importStore({})).settings.value;
  expect((await importStore({ [KEY_PREFIX + name]: json })).settings.value).toEqual(defaults);
});

test('every command that a stored rebinding can name still exists', () => {
  const commands = Object.values(KEY_BINDINGS).flatMap((table) =>
    table.map(({ command }) => command),
  );
  expect(commands).toEqual(expect.arrayContaining(STORED_COMMANDS));
});
