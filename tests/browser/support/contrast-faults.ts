/**
 * Lists text whose contrast is below WCAG's level AA. axe cannot: it files text over a canvas, a
 * gradient or a picture as "incomplete", and that is nearly all of the game's. This composites each
 * ancestor's background on the page's, with the darkest and the lightest stop of each gradient. It
 * runs in the page, so it refers to nothing outside itself.
 */
export function findContrastFaults(): string[] {
  /** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
  type Color = number[];
  interface Layer {
    /** The darkest and the lightest color that may lie behind the element's text. */
    backgrounds: Color[];
    opacity: number;
  }

  const parseColors = (text: string): Color[] =>
    [...text.matchAll(/rgba?\(([^)]+)\)/g)].map(([, values]) =>
      [...values.split(',').map(Number), 1].slice(0, 4),
    );

  const blendColors = (above: Color, below: Color, opacity: number): Color =>
    below.map((value, index) => value + (above[index] - value) * above[3] * opacity).slice(0, 3);

  function getLuminance(color: Color) {
    const [red, green, blue] = color
      .map((value) => value / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  const layers = new Map<Element, Layer>();

  function getLayer(element: Element): Layer {
    // The root's opacity is that of DISABLE_PAINTING.
    if (element === document.documentElement) return { backgrounds: [[0, 0, 0]], opacity: 1 };
    if (!layers.has(element)) {
      const style = getComputedStyle(element);
      const parent = getLayer(element.parentElement);
      const opacity = parent.opacity * Number(style.opacity);
      const gradients = style.backgroundImage.split('-gradient(').slice(1).toReversed();
      let { backgrounds } = parent;
      for (const paint of [style.backgroundColor, ...gradients]) {
        const colors = parseColors(paint)
          .flatMap((color) => backgrounds.map((below) => blendColors(color, below, opacity)))
          .sort((a, b) => getLuminance(a) - getLuminance(b));
        backgrounds = [colors[0], colors.at(-1)];
      }
      layers.set(element, { backgrounds, opacity });
    }
    return layers.get(element);
  }

  const faults = new Set<string>();
  const root = document.querySelector(':modal') ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, textContent } = walker.currentNode;
    if (!textContent.trim() || !element.checkVisibility({ visibilityProperty: true })) continue;
    // WCAG exempts inactive controls.
    if (element.closest(':disabled, [aria-disabled=true], .visually-hidden, svg')) continue;
    const { backgrounds, opacity } = getLayer(element);
    if (opacity === 0) continue;
    const { color, fontSize, fontWeight } = getComputedStyle(element);
    const isLarge = Number.parseFloat(fontSize) >= (Number(fontWeight) >= 700 ? 18.66 : 24);
    const ratios = backgrounds.map((background) => {
      const colors = [blendColors(parseColors(color)[0], background, opacity), background];
      const luminances = colors.map((value) => getLuminance(value) + 0.05);
      return Math.max(...luminances) / Math.min(...luminances);
    });
    const ratio = Math.min(...ratios);
    if (ratio < (isLarge ? 3 : 4.5))
      faults.add(`contrast: ${ratio.toFixed(1)} for "${textContent.trim().slice(0, 24)}"`);
  }
  return [...faults];
}
