import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CastleUiState } from './castle-ui-state.ts';
import { useExpansion } from './use-expansion.ts';
import './message-log.css';

export function MessageLog({ log }: Pick<CastleUiState, 'log'>): VNode {
  const lines = log.value;
  const latestLine = lines.at(-1);
  const scrollContainerRef = useRef<HTMLDivElement>(null);
  const expansion = useExpansion(latestLine);

  // The stylesheet uses `--latest-height` to make the log tall enough for the latest round.
  useLayoutEffect(() => {
    const element = scrollContainerRef.current;
    const latestRound = element?.querySelector<HTMLElement>('.latest');
    if (!element || !latestRound) return undefined;
    const updateHeight = (): void =>
      element.style.setProperty('--latest-height', `${latestRound.offsetHeight}px`);
    updateHeight();
    // In a reversed column, offset 0 is the newest line.
    element.scrollTop = 0;
    const observer = new ResizeObserver(updateHeight);
    observer.observe(latestRound);
    return () => observer.disconnect();
  }, [latestLine]);

  return (
    <div
      id="log"
      ref={scrollContainerRef}
      class={lines.length > 0 ? 'panel' : 'visually-hidden'}
      role="log"
      aria-label="Log"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      {...expansion}
    >
      <div>
        {[...new Set(lines.map(({ round }) => round))].map((round) => (
          <div key={round} class={round === latestLine?.round ? 'latest' : 'earlier'}>
            {lines
              .filter((line) => line.round === round)
              .map(({ id, text }) => (
                <p key={id}>{text}</p>
              ))}
          </div>
        ))}
      </div>
    </div>
  );
}
