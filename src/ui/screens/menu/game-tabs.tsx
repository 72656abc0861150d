import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { EnvironmentPicker } from '../../components/environment-picker.tsx';
import type { HudModel } from '../../hud-model.ts';
import { DUNGEON_LIST_LABEL, failedLabels } from '../load-failure.tsx';
import { SaveList } from '../saves/save-list.tsx';
import { FeaturedCard, MenuCard } from './menu-cards.tsx';
import type { MenuTab } from './menu-model.ts';
import { selectedTabLabel } from './menu-tab.ts';

export function GameTabs({ model }: { readonly model: HudModel }): VNode {
  useLayoutEffect(
    () => () => {
      selectedTabLabel.value = undefined;
    },
    [],
  );
  const firstTab = { label: 'Play', content: <GameList model={model} /> };
  const tabs: MenuTab[] = [
    firstTab,
    ...(model.menuContent.value?.tabs ?? []),
    { label: 'Saved games', content: <SaveList saves={model.saves} /> },
  ];
  const selectedTab = tabs.find(({ label }) => label === selectedTabLabel.value) ?? firstTab;
  return (
    <>
      <div class="tabs">
        {tabs.map(({ label }) => (
          <button
            key={label}
            type="button"
            aria-pressed={label === selectedTab.label}
            onClick={() => {
              selectedTabLabel.value = label;
            }}
          >
            {label}
          </button>
        ))}
      </div>
      {selectedTab.content}
    </>
  );
}

function GameList({ model }: { readonly model: HudModel }): VNode {
  const content = model.menuContent.value;
  const { environment } = model.activeGame.value;
  return (
    <>
      {content ? (
        <div class="featured-entries">
          {content.featuredEntries.map((entry) => (
            <FeaturedCard key={entry.title} {...entry} />
          ))}
        </div>
      ) : (
        <p>
          {failedLabels.value.includes(DUNGEON_LIST_LABEL)
            ? 'The dungeons could not be loaded.'
            : 'Loading the dungeons…'}
        </p>
      )}
      <div class="menu-entries">
        {content?.entries.map((entry) => (
          <MenuCard key={entry.title} {...entry} />
        ))}
      </div>
      {environment && (
        <EnvironmentPicker
          label="This map’s environment"
          value={environment.value}
          onChoose={(choice) => model.setEnvironment(choice)}
        />
      )}
      <p class="muted">
        You can also drop a map file on the page, or paste a map’s text or picture.
      </p>
    </>
  );
}
