import { useState } from 'preact/hooks';

interface ExpansionProps {
  readonly 'data-expanded': boolean;
  onClick(): void;
}

/**
 * Returns the props of an element that a tap expands, until a second tap or a change of `resetKey`.
 * `:hover` and `:focus` cannot serve, since on a touch screen both outlast the next move.
 */
export function useExpansion(resetKey: unknown): ExpansionProps {
  const [expansion, setExpansion] = useState<{ readonly resetKey: unknown }>();
  const isExpanded = expansion !== undefined && expansion.resetKey === resetKey;
  return {
    'data-expanded': isExpanded,
    onClick: () => setExpansion(isExpanded ? undefined : { resetKey }),
  };
}
