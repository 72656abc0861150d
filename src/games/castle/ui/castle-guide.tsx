import type { VNode } from 'preact';
import { theme } from '../../../../assets/theme.ts';
import { RELICS } from '../../../core/world/entity-kinds.ts';
import { BindingTable } from '../../../ui/components/binding-table.tsx';
import { Icon, type IconName } from '../../../ui/components/icon.tsx';
import { keyTables } from '../../../ui/key-tables.ts';
import { ENEMIES } from '../rules/bestiary.ts';
import { GOAL_TEXT, HELP_SECTIONS, type HelpSection } from '../text/help.ts';
import { MAP_LEGEND } from '../text/map-legend.ts';

/** The icon name for each entry of a section, in entry order. */
const SECTION_ICONS: Partial<Record<HelpSection['topic'], readonly string[]>> = {
  rooms: Object.keys(MAP_LEGEND),
  treasures: RELICS,
  monsters: ENEMIES,
};

export function CastleGuide(): VNode {
  // The browser shows its key bindings instead of the terminal's commands.
  const sections = HELP_SECTIONS.filter(({ topic }) => topic !== 'commands');
  return (
    <>
      <p>{GOAL_TEXT.join(' ')}</p>
      <BindingTable title="In the castle" table={keyTables.value.game} />
      {sections.map(({ topic, title, entries }) => (
        <table key={topic} class="definition-table">
          <caption>{title}</caption>
          <tbody>
            {entries.map(({ term, text }, index) => {
              const iconName = SECTION_ICONS[topic]?.[index] ?? '';
              return (
                <tr key={term}>
                  <th scope="row">
                    {iconName in theme.icons && <Icon icon={iconName as IconName} />} {term}
                  </th>
                  <td>{text}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      ))}
    </>
  );
}
