/** Each environment's name for players, by its id. The ids are stored in saves, links and files. */
export const ENVIRONMENT_NAMES = {
  dungeon: 'Fortress',
  crypt: 'Ossuary',
  cistern: 'Flooded cave',
  forge: 'Forge',
} as const;

export type EnvironmentKey = keyof typeof ENVIRONMENT_NAMES;

/** The ids of the theme's environments, which this layer cannot import. A test compares them. */
export const ENVIRONMENT_IDS = Object.keys(ENVIRONMENT_NAMES) as EnvironmentKey[];

/** Returns the default for a missing `id`, or for one that a later release has stored. */
export const resolveEnvironment = (id: string | undefined): EnvironmentKey =>
  ENVIRONMENT_IDS.find((knownId) => knownId === id) ?? 'dungeon';
