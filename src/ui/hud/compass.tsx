import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { PlayerView } from '../../core/engine/rules.ts';
import { type Direction, getQuarterTurns, rotateDirection } from '../../core/grid/direction.ts';

export function Compass({ view }: { readonly view: PlayerView }): VNode {
  const { x, y, facing } = view.pose;
  const quarterTurns = useQuarterTurns(facing);
  return (
    <div
      id="compass"
      role="img"
      aria-label={`Facing ${facing}`}
      data-x={view.isBlind ? undefined : x}
      data-y={view.isBlind ? undefined : y}
      data-facing={facing}
    >
      <svg
        class="dial"
        viewBox="-35 -35 70 70"
        style={{ '--turn': `${-90 * quarterTurns}deg` }}
        aria-hidden="true"
      >
        {[0, 90, 180, 270].map((bearing) => (
          <rect
            key={bearing}
            width="14"
            height="14"
            transform={`rotate(${bearing}) translate(0 -35) scale(0.6 1) rotate(45)`}
            fill={bearing === 0 ? '#f2603f' : '#b9ab92'}
          />
        ))}
        <Star radius={17} fill="#c9a25a" />
        <Star radius={15.5} fill="#14110f" />
      </svg>
      <b>{facing[0]?.toUpperCase()}</b>
    </div>
  );
}

/** An eight-pointed star made of two squares. */
function Star({ radius, fill }: { readonly radius: number; readonly fill: string }): VNode {
  const square = { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius, fill };
  return (
    <>
      <rect {...square} />
      <rect {...square} transform="rotate(45)" />
    </>
  );
}

/**
 * Returns cumulative quarter turns from north, unwrapped so that a CSS rotation takes the short
 * way.
 */
export function useQuarterTurns(facing: Direction): number {
  const quarterTurns = useRef(0);
  quarterTurns.current += getQuarterTurns(rotateDirection('north', quarterTurns.current), facing);
  return quarterTurns.current;
}
