import type { VNode } from 'preact';
import { capitalizeFirst } from '../../../core/text/capitalize-first.ts';
import { isMonster } from '../../../core/world/entity-kinds.ts';
import { CommandButton, Dialog } from '../../../ui/components/dialog.tsx';
import { getName, SPECIES_NOTES } from '../text/names.ts';
import {
  describeObjective,
  describeSurroundings,
  describeVisibleObjects,
} from '../text/narration.ts';
import type { AdventureHudProps } from './adventure-ui-state.ts';

export function JournalDialog({ model, uiState }: AdventureHudProps): VNode {
  const view = uiState.rulesView.value;
  const speciesNotes = Object.keys(view.firstIdBySpecies)
    .filter(isMonster)
    .map((species) => `${capitalizeFirst(species)}: ${SPECIES_NOTES[species]}`);
  const items = Object.entries(view.belt).map(([item, count]) => `${getName(item)} ×${count}`);
  const onClose = (): void => {
    uiState.isJournalOpen.value = false;
  };
  return (
    <Dialog id="journal" title="Journal" onClose={onClose}>
      <div class="buttons">
        <CommandButton table={model.getKeyTable()} command="cancel" onCommand={onClose}>
          Resume
        </CommandButton>
      </div>
      <p class="muted">
        {uiState.title}. {view.floorName}. {describeObjective(view)}.
      </p>
      <p class="visually-hidden">{describeSurroundings(view, model.isOverhead.value)}</p>
      <JournalSection title="Read, latest first" lines={view.journal.toReversed()} />
      <JournalSection title="Monsters" lines={speciesNotes} />
      <JournalSection
        title="Belt"
        lines={items.length > 0 ? [capitalizeFirst(items.join(', '))] : []}
      />
      <JournalSection
        title="In sight"
        lines={describeVisibleObjects(view, model.isOverhead.value)}
      />
    </Dialog>
  );
}

interface JournalSectionProps {
  readonly title: string;
  readonly lines: readonly string[];
}

function JournalSection({ title, lines }: JournalSectionProps): VNode | null {
  if (lines.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
