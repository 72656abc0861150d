import type { VNode } from 'preact';
import { BindingTable } from '../../../ui/components/binding-table.tsx';
import { keyTables } from '../../../ui/key-tables.ts';

export function WatchGuide(): VNode {
  const { playback } = keyTables.value;
  return (
    <>
      <p>
        You are watching a solver. The gold line is its trail, and the red lines are the walls that
        it has marked. Drag the timeline to go to any move. Paste a list of moves, such as NNEESW,
        to play that instead.
      </p>
      <BindingTable
        title="Playback"
        table={playback.filter(({ command }) => !['take-over', 'play-afresh'].includes(command))}
      />
    </>
  );
}
