import AxeBuilder from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { findContrastFaults } from './contrast-faults.ts';

/** Lists each axe rule that `page` violates with its elements, and each text of too low a contrast. */
export async function findAxeViolations(page: Page) {
  // axe skips transparent elements, and DISABLE_PAINTING makes them all so.
  const hasAxe = await page.evaluate(
    `document.documentElement.style.opacity = '1', 'axe' in window`,
  );
  // Otherwise each run evaluates axe again, and compiles it again.
  const { violations } = await new AxeBuilder({ page, axeSource: hasAxe ? ';' : undefined })
    // Otherwise each run opens a second page to merge the results of frames, which the game lacks.
    .setLegacyMode()
    .options({ resultTypes: ['violations'], rules: { 'color-contrast': { enabled: false } } })
    .analyze();
  await page.evaluate(`document.documentElement.style.opacity = ''`);
  return [
    ...violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`),
    ...(await page.evaluate(findContrastFaults)),
  ];
}
