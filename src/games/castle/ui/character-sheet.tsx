import type { ComponentChildren, VNode } from 'preact';
import { capitalizeFirst } from '../../../core/text/capitalize-first.ts';
import { Icon, type IconName } from '../../../ui/components/icon.tsx';
import { MAX_STAT, STATS } from '../rules/hero.ts';
import type { CastleView } from '../rules/view.ts';
import { listAfflictionNames, RELIC_POWERS } from '../text/hero.ts';
import { ARTEFACT_NAMES, RELIC_NAMES } from '../text/names.ts';
import { describeLocation, listArtefactRows, listCurseRows } from '../text/summary.ts';
import { SummaryTable } from './summary-table.tsx';
import { useExpansion } from './use-expansion.ts';
import './character-sheet.css';

/** The number of letters that fit above a stat's bar. */
const STAT_ABBREVIATION_LENGTH = 3;

export function CharacterSheet({ view }: { readonly view: CastleView }): VNode {
  const { hero, secrets } = view;
  const expansion = useExpansion(view);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section id="sheet" class="panel" tabIndex={0} aria-label="Your hero" {...expansion}>
      <p class="location">{capitalizeFirst(describeLocation(view))}</p>
      <p class="muted">
        {capitalizeFirst(hero.sex)} {hero.species} · turn {view.turn}
      </p>
      <div class="stats">
        {STATS.map((stat) => (
          <p
            key={stat}
            class={`stat ${stat}`}
            style={{ '--fill-ratio': hero.stats[stat] / MAX_STAT }}
            title={capitalizeFirst(stat)}
          >
            <Icon icon={stat} />
            <small aria-hidden="true">
              {capitalizeFirst(stat).slice(0, STAT_ABBREVIATION_LENGTH)}
            </small>
            <span class="visually-hidden">{capitalizeFirst(stat)}</span>{' '}
            <b id={stat}>{hero.stats[stat]}</b>
          </p>
        ))}
      </div>
      <div class="inventory">
        <ul class="gear">
          <InventoryRow icon="gold">
            <b>{hero.gold}</b> <span class="unit">gold</span>
          </InventoryRow>
          <InventoryRow icon="flares">
            <b>{hero.flares}</b> <span class="unit">{hero.flares === 1 ? 'flare' : 'flares'}</span>
          </InventoryRow>
          <InventoryRow icon="treasure">
            <b id="collected">
              {view.collectedCount} / {view.totalCount}
            </b>
          </InventoryRow>
          <InventoryRow icon="weapon">{hero.weapon ?? 'unarmed'}</InventoryRow>
          <InventoryRow icon="armour">{hero.armour?.kind ?? 'no armour'}</InventoryRow>
          {hero.hasLamp && (
            <InventoryRow icon="lamp">
              <span class="name">lamp</span>
            </InventoryRow>
          )}
        </ul>
        <ul>
          {hero.artefact && (
            <InventoryRow icon={hero.artefact}>
              <span class="name">{ARTEFACT_NAMES[hero.artefact]}</span>
            </InventoryRow>
          )}
          {hero.relics.map((relic) => (
            <InventoryRow key={relic} icon={relic}>
              <span class="name">
                {RELIC_NAMES[relic]} <small>{RELIC_POWERS[relic]}</small>
              </span>
            </InventoryRow>
          ))}
          {listAfflictionNames(hero).map((name) => (
            <InventoryRow key={name} icon="affliction">
              {capitalizeFirst(name)}
            </InventoryRow>
          ))}
        </ul>
      </div>
      {secrets && !view.ending && (
        <SummaryTable rows={[...listArtefactRows(secrets), ...listCurseRows(secrets)]} />
      )}
    </section>
  );
}

function InventoryRow({
  icon,
  children,
}: {
  readonly icon: IconName;
  readonly children: ComponentChildren;
}): VNode {
  return (
    <li>
      <Icon icon={icon} /> <span>{children}</span>
    </li>
  );
}
