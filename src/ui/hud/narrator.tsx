import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { PlayerView } from '../../core/engine/rules.ts';
import { requestFocus } from '../../platform/request-focus.ts';
import type { HudModel } from '../hud-model.ts';
import { describeView } from './describe-view.ts';

/**
 * Announces each move to screen readers. It also holds the focus during play, because inside
 * `role="application"` a screen reader passes arrow keys to the page.
 */
export function Narrator({ model }: { readonly model: HudModel }): VNode {
  const activeGame = model.activeGame.value;
  // `rulesView` changes once per action, before its animations, so each action is announced once.
  const view = activeGame.presentation.rulesView.value;
  const isWalking =
    !model.dialog.value &&
    model.getKeyTable().some(({ command }) => command === 'forward' || command === 'north');
  const previous = useRef<{ view: PlayerView; run: unknown; updateCount: number }>(undefined);
  const description = useMemo(() => {
    const run = activeGame.run.peek().state;
    const previousView =
      previous.current && previous.current.run === run ? previous.current.view : undefined;
    previous.current = { view, run, updateCount: (previous.current?.updateCount ?? 0) + 1 };
    const isOverhead = model.isOverhead.peek();
    return (
      activeGame.describeAction?.(isOverhead) ??
      describeView(view, previousView, isOverhead, activeGame.describeDirection)
    );
  }, [view, activeGame, model]);

  const elementRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isWalking && document.activeElement === document.body) requestFocus(elementRef.current);
  }, [isWalking]);

  return (
    <div
      id="narrator"
      class="visually-hidden"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: role=application handles key events.
      tabIndex={0}
      ref={elementRef}
      aria-label={`${activeGame.title}. Walk with the arrow keys. Escape opens the menu.`}
      // A live region does not announce the text that it starts with.
      aria-describedby="narration"
    >
      {/* A new key on each update, so that identical text is announced again. */}
      <p id="narration" aria-live="polite">
        <span key={previous.current?.updateCount}>{description}</span>
      </p>
    </div>
  );
}
