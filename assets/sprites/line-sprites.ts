import { applyTransform, drawRepeated, drawStroke } from '../decor/images/svg.ts';
import { TAU } from '../math.ts';
import { getRuneStrokes } from '../models/parametric/runes.ts';
import { getJitter, hashToUnit } from '../noise.ts';
import { getSpokeTurns, WEB_SPOKE_COUNT } from './atlas.ts';
import {
  getFalloff,
  type IntensityField,
  rasterizeField,
  sampleFractalNoise,
} from './intensity-field.ts';

// Sprites rasterized from SVG strokes.

const formatPolarPoint = (radius: number, turns: number): string =>
  `${256 + radius * Math.sin(TAU * turns)} ${256 - radius * Math.cos(TAU * turns)}`;

const RUNE_COUNT = 20;

/** A ring of runes between two circles, with noise-modulated brightness. */
export async function createRingField(): Promise<IntensityField> {
  const drawCircle = (radius: number, width: number) =>
    drawStroke(
      `M${formatPolarPoint(radius, 0)}A${radius} ${radius} 0 1 1 ${formatPolarPoint(radius, 0.9999)}`,
      '#fff',
      width,
    );
  const drawRune = (i: number) =>
    getRuneStrokes(3 * i).map((stroke) =>
      drawStroke(`M${stroke.map(([x, y]) => [x, -y - 7.9]).join(' ')}`, '#fff', 0.14),
    );
  const svg =
    drawCircle(232, 4) +
    drawCircle(179, 2.5) +
    drawRepeated(RUNE_COUNT, (i) =>
      applyTransform(256, 256, (360 * i) / RUNE_COUNT, 26, drawRune(i).join('')),
    );
  const [sampleLines, sampleHaze] = await Promise.all([
    rasterizeField(svg, 0.8),
    rasterizeField(svg, 10),
  ]);
  return (x, y) => {
    const brightness = 1 + 0.55 * sampleFractalNoise(2.2 * x, 2.2 * y, 3);
    return (
      brightness *
      (0.6 * sampleLines(x, y) + Math.min(0.42, 2.6 * sampleHaze(x, y))) *
      getFalloff(Math.hypot(x, y), 0.93, 1)
    );
  };
}

const SPIRAL_TURN_COUNT = 6;

/** The center of an orb web, with a faint haze between its threads. */
export async function createWebField(): Promise<IntensityField> {
  const spokes = drawRepeated(WEB_SPOKE_COUNT, (i) =>
    drawStroke(`M256 256L${formatPolarPoint(256, getSpokeTurns(i))}`, '#fff', 4),
  );
  const getSpiralRadius = (step: number) =>
    (228 + getJitter(18, step % WEB_SPOKE_COUNT)) *
    (0.1 + (0.9 * (step + getJitter(2, step))) / (WEB_SPOKE_COUNT * SPIRAL_TURN_COUNT));
  const spiral = drawRepeated(WEB_SPOKE_COUNT * SPIRAL_TURN_COUNT, (i) => {
    const controlPoint = formatPolarPoint(
      (0.39 + 0.05 * hashToUnit(i, 5)) * (getSpiralRadius(i) + getSpiralRadius(i + 1)),
      getSpokeTurns(i + 0.5),
    );
    const path = `M${formatPolarPoint(getSpiralRadius(i), getSpokeTurns(i))}Q${controlPoint} ${formatPolarPoint(getSpiralRadius(i + 1), getSpokeTurns(i + 1))}`;
    return drawStroke(path, '#fff', 2.6 + 1.6 * hashToUnit(i, 6));
  });
  const svg = spokes + spiral;
  const [sampleThreads, sampleHaze] = await Promise.all([
    rasterizeField(svg, 1),
    rasterizeField(svg, 14),
  ]);
  return (x, y) => {
    const sheen = sampleFractalNoise(1.4 * x, 1.4 * y, 1);
    const gauze = sampleHaze(x, y) * Math.max(0, 1.1 + 1.9 * sheen);
    return (
      (sampleThreads(x, y) * (0.62 + 0.25 * sheen) + gauze) * getFalloff(Math.hypot(x, y), 0.85, 1)
    );
  };
}
