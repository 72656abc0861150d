import { expect, test } from 'vitest';
import { drawCreatureLabel } from '../../../src/render/objects/drawing/draw-creature-label.ts';

const CREATURE = { status: 'awake', health: 2, maxHealth: 2, damage: 1, counterDamage: 0 };

/** Returns the anchors of a label's quads, as seen northward from a corridor that ends at y = 2. */
function listAnchors(position) {
  const anchors = [];
  const addAnchor = (_, anchor) => anchors.push(anchor);
  const layout = { isOpaque: (x, y) => x !== 0 && y <= 2 };
  const frame = {
    eye: { x: 0, y: 0 },
    state: { cameraPose: { yaw: 0 }, layout },
    overlay: { addSymbol: addAnchor, addText: addAnchor },
  };
  drawCreatureLabel(frame, CREATURE, position);
  return anchors;
}

test('a health bar is hidden by the corner of a wall', () => {
  expect(listAnchors({ x: 1, y: 7 })).not.toEqual([]);
  expect(listAnchors({ x: 2, y: 7 })).toEqual([]);
});

test.each([1, 5, 9])('a health bar at a depth of %i stays at the feet', (y) => {
  expect(listAnchors({ x: 0, y })[0].z).toBeGreaterThan(-0.1);
});
