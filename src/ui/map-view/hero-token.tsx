import type { VNode } from 'preact';
import type { IconDefinition } from '../../../assets/theme/icons.ts';
import { theme } from '../../../assets/theme.ts';
import type { Direction, Point } from '../../core/grid/direction.ts';
import { settings } from '../../storage/settings/settings.ts';
import { Icon } from '../components/icon.tsx';
import { useQuarterTurns } from '../hud/compass.tsx';

export const HERO_ICONS = new Map<string, IconDefinition>(Object.entries(theme.heroIcons));
/** The token keeps this width at any zoom level. */
const MIN_TOKEN_SIZE_PX = 18;

/** Returns the selected hero's name, or the data URL of a custom image. */
export function getSelectedHero(): string {
  const { hero } = settings.value;
  return HERO_ICONS.has(hero) || hero.startsWith('data:image/')
    ? hero
    : ([...HERO_ICONS.keys()][0] ?? '');
}

interface HeroTokenProps {
  readonly position: Point;
  /** In CSS pixels, as is `position`. */
  readonly squareSize: number;
  readonly facing: Direction;
}

export function HeroToken({ position, squareSize, facing }: HeroTokenProps): VNode {
  const size = Math.max(squareSize, MIN_TOKEN_SIZE_PX);
  const hero = getSelectedHero();
  const icon = HERO_ICONS.get(hero);
  return (
    <div
      id="hero"
      style={{
        translate: `${position.x - size / 2}px ${position.y - size / 2}px`,
        width: `${size}px`,
      }}
    >
      <div class="facing" style={{ rotate: `${45 + 90 * useQuarterTurns(facing)}deg` }} />
      {icon ? <Icon icon={icon} /> : <img src={hero} alt="Your hero" />}
    </div>
  );
}
