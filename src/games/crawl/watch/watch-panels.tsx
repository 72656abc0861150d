import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatCount } from '../../../core/text/format-count.ts';
import type { HudModel } from '../../../ui/hud-model.ts';
import { getPrizeKind } from '../rules/items.ts';
import { hasOnlyGoals } from '../rules/win-condition.ts';
import { getResultTitle } from './describe-result.ts';
// Inline, because every other style sheet is part of the first download.
import styleSheet from './watch.css?inline';
import { WatchMap } from './watch-map.tsx';
import type { WatchedRun } from './watched-run.ts';

const MAX_LOG_LINE_COUNT = 200;

interface RunProps {
  readonly run: WatchedRun;
}

/** Everything around the 3D view but the playback controls. */
export function WatchPanels({ model, run }: RunProps & { readonly model: HudModel }): VNode {
  return (
    <>
      <style>{styleSheet}</style>
      {!model.isOverhead.value && (
        <section id="watch-map" aria-label="Overhead view">
          <WatchMap model={model} run={run} />
        </section>
      )}
      <div id="watch-report">
        <Counts run={run} />
        <Result run={run} />
        <Log run={run} />
      </div>
    </>
  );
}

function Counts({ run }: RunProps): VNode {
  const { setup } = run.initialRun;
  const { player, timeline } = run;
  // The result also counts the moves beyond the limit of a recording.
  const result = player.isAtEnd.value ? run.result.value : undefined;
  const frame = { ...timeline.getFrame(player.position.value), ...result };
  const counts = {
    Steps: frame.stepCount,
    Turns: frame.turnCount,
    Collisions: frame.collisionCount,
    ...(setup.totalCount > 0 &&
      !hasOnlyGoals(setup) && {
        [getPrizeKind(setup.world) === 'gem' ? 'Gems' : 'Treasure']:
          `${frame.collectedCount}/${setup.totalCount}`,
      }),
    ...(setup.world.keyCount > 0 && { Keys: frame.keyCount }),
  };
  return (
    <dl id="watch-counts">
      {Object.entries(counts).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Result({ run }: RunProps): VNode {
  const result = run.result.value;
  const sentences = [
    result?.message ?? 'The command stopped before the program had finished.',
    result?.shortestStepCount !== undefined &&
      `The shortest route is ${formatCount(result.shortestStepCount, 'step')}.`,
    result?.score !== undefined && `Score: ${result.score}.`,
  ];
  return (
    <div id="watch-result" role="status" data-status={result?.status}>
      {run.player.isAtEnd.value && (
        <p>
          <strong>{getResultTitle(run)}</strong> {sentences.filter(Boolean).join(' ')}
        </p>
      )}
    </div>
  );
}

function Log({ run }: RunProps): VNode {
  const logRef = useRef<HTMLPreElement>(null);
  // Subscribes to new lines.
  run.revision.value;
  const { lines, omittedCount } = run.timeline.getLog(
    run.player.position.value,
    MAX_LOG_LINE_COUNT,
  );
  const header = omittedCount > 0 ? [`… ${formatCount(omittedCount, 'earlier line')}`] : [];
  const text = [...header, ...lines].join('\n');
  const isAtEnd = run.player.isAtEnd.value;
  useLayoutEffect(() => {
    logRef.current?.scrollTo(0, logRef.current.scrollHeight);
  }, [text, isAtEnd]);
  return (
    <pre
      id="watch-log"
      ref={logRef}
      role="log"
      aria-live="off"
      aria-label="Log"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable region must be focusable.
      tabIndex={0}
      onKeyDown={keepScrollKeys}
    >
      {text}
    </pre>
  );
}

/** These keys scroll the focused log, instead of controlling the playback. */
function keepScrollKeys(event: KeyboardEvent): void {
  if (['ArrowUp', 'ArrowDown', 'Home', 'End'].includes(event.key)) event.stopPropagation();
}
