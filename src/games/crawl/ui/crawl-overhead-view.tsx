import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from '../../../core/grid/direction.ts';
import type { HudModel } from '../../../ui/hud-model.ts';
import { HeroPicker } from '../../../ui/map-view/hero-picker.tsx';
import { InteractiveMap } from '../../../ui/map-view/interactive-map.tsx';
import { applyTapPlan } from '../../../ui/map-view/tap-plan.ts';
import type { CrawlView } from '../rules/crawl-state.ts';
import { planSquareTap, type SquareTap } from './plan-square-tap.ts';

interface CrawlOverheadViewProps {
  readonly model: HudModel;
  /** Whether squares that the player has not seen are shown too. */
  readonly showsUnseen: boolean;
}

export function CrawlOverheadView({ model, showsUnseen }: CrawlOverheadViewProps): VNode {
  const previousTap = useRef<SquareTap | undefined>(undefined);
  const onTap = (square: Point, timeMs: number): void => {
    const view = model.activeGame.value.presentation.view.value as CrawlView;
    const tap = { square, timeMs };
    const plan = planSquareTap(tap, {
      level: view.getLevel(view.depth),
      position: view.pose,
      keyCount: view.keyCount,
      showsUnseen,
      previousTap: previousTap.current,
    });
    previousTap.current = tap;
    applyTapPlan(model, plan);
  };
  return (
    <section id="overhead" aria-label="Overhead view">
      <InteractiveMap model={model} showsUnseen={showsUnseen} onTap={onTap} />
      <HeroPicker />
    </section>
  );
}
