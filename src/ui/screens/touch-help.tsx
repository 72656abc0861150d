import type { VNode } from 'preact';
import type { TouchHelpEntry } from '../hud-model.ts';

const FIRST_PERSON_ENTRIES: readonly TouchHelpEntry[] = [
  ['Swipe the view', 'Up or down to step, sideways to turn.'],
  ['Tap the small map', 'Open the overhead view. The button above it switches back.'],
];

const BUTTON_ENTRY: TouchHelpEntry = ['Arrow buttons', 'Tap for one move, or hold to walk on.'];

interface TouchHelpProps {
  readonly gameEntries: readonly TouchHelpEntry[];
  readonly hasFirstPersonView: boolean;
}

export function TouchHelp({ gameEntries, hasFirstPersonView }: TouchHelpProps): VNode {
  const entries = [
    ...(hasFirstPersonView ? FIRST_PERSON_ENTRIES : []),
    BUTTON_ENTRY,
    ...gameEntries,
  ];
  return (
    <table id="touch-help" class="definition-table">
      <caption>Touch</caption>
      <tbody>
        {entries.map(([gesture, effect]) => (
          <tr key={gesture}>
            <th scope="row">{gesture}</th>
            <td>{effect}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
