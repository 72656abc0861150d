import type { VNode } from 'preact';
import type { Point } from '../../../core/grid/direction.ts';
import { InteractiveMap } from '../../../ui/map-view/interactive-map.tsx';
import { applyTapPlan } from '../../../ui/map-view/tap-plan.ts';
import type { AdventureHudProps } from './adventure-ui-state.ts';
import { planTap } from './plan-tap.ts';

/** Smaller squares are hard to tap, and their markers are hard to read. */
const MIN_FIT_SCALE_PX = 40;
/** The player stays near the center, so that monsters on every side are on screen. */
const DEAD_ZONE_FRACTION = 0.1;

export function AdventureMap({ model, uiState }: AdventureHudProps): VNode {
  const display = uiState.hints.display.value;
  const focus =
    display?.step === 'where' || display?.step === 'what' ? display.hint.focus : undefined;
  const isFocusShown = focus?.position.depth === uiState.view.value.depth;
  const onTap = (square: Point): void => {
    const plan = planTap(uiState.rulesView.value, square);
    applyTapPlan(model, 'command' in plan ? { moves: [] } : plan);
    if (!('command' in plan)) return;
    model.controls.pressCommand(plan.command, 'map');
    model.controls.releaseInput('map');
  };
  return (
    <section id="overhead" class="custom-layout" aria-label="Overhead view">
      <InteractiveMap
        model={model}
        showsUnseen={false}
        minFitScale={MIN_FIT_SCALE_PX}
        deadZoneFraction={DEAD_ZONE_FRACTION}
        highlight={isFocusShown ? focus.position : undefined}
        stepStyle={uiState.isFacingLocked.value ? 'relative' : 'compass'}
        onTap={onTap}
      />
    </section>
  );
}
