import type { EnvironmentId } from '../../../assets/theme.ts';
import type { Construction } from '../mesh/construction.ts';
import { FORTRESS } from '../mesh/fortress/fortress.ts';

const IMPORTERS: Record<EnvironmentId, () => Promise<Construction>> = {
  dungeon: async () => FORTRESS,
  crypt: async () => (await import('../mesh/ossuary/ossuary.ts')).OSSUARY,
  cistern: async () => (await import('../mesh/cave/cave.ts')).CAVE,
  forge: async () => (await import('../mesh/forge/forge.ts')).FORGE,
};

/** Loads the construction of each environment. Only the fortress is in the first download. */
export class ConstructionCache {
  private readonly constructions: Partial<Record<EnvironmentId, Construction>> = {
    dungeon: FORTRESS,
  };

  async load(environment: EnvironmentId): Promise<void> {
    this.constructions[environment] ??= await IMPORTERS[environment]();
  }

  get(environment: EnvironmentId): Construction | undefined {
    return this.constructions[environment];
  }
}
