import type { VNode } from 'preact';

export function AdventureSteps(): VNode {
  return (
    <ol class="adventure-steps">
      <li>Paint walls, then choose a monster, note, lever or gate and click to place it.</li>
      <li>Drag from a lever to a gate to wire them together.</li>
      <li>Place stairs to get a second floor. Its tab is above the map.</li>
      <li>Place an exit. Then Play, or Copy link to share it.</li>
    </ol>
  );
}
