import { icons } from '@iconify-json/game-icons';
import { MathUtils } from 'three';
import {
  getFalloff,
  type IntensityField,
  rasterizeField,
  sampleFractalNoise,
} from './intensity-field.ts';

const { lerp, smoothstep } = MathUtils;

/** The icon's size relative to the sprite. The remaining border holds the smoke. */
const ICON_SCALE = 0.72;
const GRADIENT_STEP = 0.014;

/** Renders game-icons.net icon `id` as a glowing relief with rising smoke. */
export async function createEmblemField(id: string): Promise<IntensityField> {
  const icon = icons.icons[id];
  if (!icon) throw new Error(`icon "${id}" is missing`);
  const inset = 256 * (1 - ICON_SCALE);
  const svg = `<g transform="translate(${inset} ${inset}) scale(${ICON_SCALE})">${icon.body}</g>`;
  const [sampleMask, sampleBevel, sampleHaze] = await Promise.all([
    rasterizeField(svg, 0.8),
    rasterizeField(svg, 5),
    rasterizeField(svg, 20),
  ]);
  const sampleHeight: IntensityField = (x, y) => sampleBevel(x, y) + 2.2 * sampleHaze(x, y);
  return (x, y) => {
    const slope =
      sampleHeight(x + GRADIENT_STEP / 2, y - GRADIENT_STEP) -
      sampleHeight(x - GRADIENT_STEP / 2, y + GRADIENT_STEP);
    const turbulence = sampleFractalNoise(
      3.6 * x + 0.8 * sampleFractalNoise(2 * x, 3 * y, 9),
      1.5 * y,
      0,
    );
    // The face is brightest at its edges, with ridged noise inside.
    const veins = (1 - Math.abs(sampleFractalNoise(2.6 * x, 2 * y, 5))) ** 3;
    const face = 0.53 + 0.12 * y + 0.42 * slope + 0.2 * veins + 0.8 * (1 - sampleBevel(x, y));
    const smokeDensity = sampleHaze(x + 0.05 * turbulence, y - 0.07 - 0.12 * turbulence);
    // The smoke is brightest outside the outline, so holes in the icon stay dark.
    const outside = getFalloff(sampleHaze(x, y), 0.25, 0.55);
    const smoke =
      smoothstep(smokeDensity, -0.03, 0.4) * (0.24 + (0.27 + 0.3 * turbulence) * outside);
    const edgeFade = getFalloff(Math.max(Math.abs(x), Math.abs(y)), 0.85, 1);
    return edgeFade * lerp(smoke, face, sampleMask(x, y));
  };
}
