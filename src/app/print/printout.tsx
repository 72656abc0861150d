// The pages that the browser prints. The key is HTML, so that it breaks between pages.

import type { VNode } from 'preact';
import type { KeyParagraph } from '../../formats/writers/svg/describe-entity.ts';
import { SYMBOLS } from '../../formats/writers/svg/symbols.ts';
import { writeSymbolSvg } from '../../formats/writers/svg/write-svg.ts';
import type { DrawnCopy, PrintedFloor } from './draw-copy.ts';
import { MapImage } from './map-image.tsx';

const CHARACTERS_PER_LINE = 50;
/** In two columns, this fills about a third of a page. */
const MAX_SHORT_KEY_LINE_COUNT = 44;

/** True if the key should share the map's page, at the cost of a smaller map. */
function hasShortKey({ entries }: PrintedFloor, notes: readonly KeyParagraph[]): boolean {
  const lineCount = [...notes, ...entries.flatMap(({ paragraphs }) => paragraphs)].reduce(
    (sum, { lead = '', text }) =>
      sum + Math.ceil((lead.length + text.length) / CHARACTERS_PER_LINE),
    0,
  );
  return lineCount <= MAX_SHORT_KEY_LINE_COUNT;
}

export function Printout({ copy }: { readonly copy: DrawnCopy }): VNode {
  const { title, subtitle, story, notes, legend, printedFloors = [] } = copy;
  const legendList = (
    <ul class="symbols">
      {legend.map((name) => (
        <li key={name}>
          <img src={`data:image/svg+xml,${encodeURIComponent(writeSymbolSvg(name))}`} alt="" />
          {SYMBOLS[name].label}
        </li>
      ))}
    </ul>
  );
  return (
    <article id="printout">
      {printedFloors.map((floor, index) => (
        <section
          key={index}
          class={hasShortKey(floor, index === 0 ? notes : []) ? 'is-one-page' : undefined}
        >
          <figure>
            {index === 0 && (
              <header>
                <h1>{title}</h1>
                <small>{subtitle}</small>
                <Paragraphs paragraphs={story} />
              </header>
            )}
            {floor.name && <h2>{floor.name}</h2>}
            <MapImage picture={floor.picture} alt={`Map of ${floor.name || title}`} />
            {legendList}
          </figure>
          <Key floor={floor} notes={index === 0 ? notes : []} />
        </section>
      ))}
    </article>
  );
}

function Key({
  floor,
  notes,
}: {
  readonly floor: PrintedFloor;
  readonly notes: readonly KeyParagraph[];
}): VNode {
  return (
    <div class="key">
      <Paragraphs paragraphs={notes} />
      {floor.entries.map(({ label, paragraphs }, index) => (
        <div key={index} class="entry">
          <h3>{label}</h3>
          <Paragraphs paragraphs={paragraphs} />
        </div>
      ))}
    </div>
  );
}

function Paragraphs({ paragraphs }: { readonly paragraphs: readonly KeyParagraph[] }): VNode {
  return (
    <>
      {paragraphs.map(({ lead, text, isReadAloud }, index) => (
        <p key={index}>
          {lead && <b>{lead} </b>}
          {isReadAloud ? <i>{text}</i> : text}
        </p>
      ))}
    </>
  );
}
