import type { VNode } from 'preact';
import { getManhattanDistance } from '../../../core/grid/direction.ts';
import { Icon, type IconName } from '../../../ui/components/icon.tsx';
import type { HudView } from '../hud-view.ts';
import { getSide } from '../text/bearings.ts';
import { getEntityName } from '../text/names.ts';
import { isThreat } from '../text/surroundings.ts';
import { DamageLabel } from './damage-label.tsx';

const ARROWS = { left: '←', behind: '↓', right: '→' } as const;
const SIDES = ['left', 'behind', 'right'] as const;

/** The nearest threat on each side that the 3D view does not show, and the cost of stepping there. */
export function ThreatIndicators({ view }: { readonly view: HudView }): VNode {
  const { pose, monsters, unseenAttackers, stepDamage, outcome } = view;
  const renderSide = (side: (typeof SIDES)[number]): VNode | null => {
    const threats = monsters.filter(
      (monster) => isThreat(monster) && getSide(pose, monster) === side,
    );
    const windingUp = threats.find(({ creature }) => creature?.status === 'winding-up');
    const threat = windingUp ?? threats[0];
    const isAnnounced =
      windingUp !== undefined || unseenAttackers.some((point) => getSide(pose, point) === side);
    if (outcome !== 'playing' || (!threat && !isAnnounced && stepDamage[side] === 0)) return null;
    const isUrgent = isAnnounced || (threat && getManhattanDistance(pose, threat) === 1);
    return (
      <p key={side} class={`panel threat ${side} ${isUrgent ? 'urgent' : ''}`}>
        <b>{ARROWS[side]}</b>
        {threat && <Icon icon={threat.kind as IconName} />}
        {threat && <span class="name">{getEntityName(threat)}</span>}
        {threats.length > 1 && <span>(of {threats.length})</span>}
        {isAnnounced && <b class="announced">!</b>}
        <DamageLabel damage={stepDamage[side]} health={view.health} />
      </p>
    );
  };
  // The narrator describes the same threats.
  return (
    <div id="threats" aria-hidden="true">
      {SIDES.map(renderSide)}
    </div>
  );
}
