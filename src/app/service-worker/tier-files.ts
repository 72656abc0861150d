const TIERS = ['low', 'medium', 'high'] as const;

type Tier = (typeof TIERS)[number];

/**
 * Whether `tier` may load the built file at `path`. A file's name has the lowest tier that loads it,
 * as in `assets/high-pipeline-HASH.js`, unless that is Low.
 */
export function isUsedByTier(path: string, tier: Tier): boolean {
  const [, fileTier = 'low'] = /(?:^assets\/|-)(medium|high)-/.exec(path) ?? [];
  return TIERS.indexOf(fileTier as Tier) <= TIERS.indexOf(tier);
}
