import { basename } from 'node:path';
import { encodeLink, MAX_LINK_LENGTH } from '../../core/serialization/link.ts';
import { findPrizeWarnings } from '../../core/world/unreachable.ts';
import { crawlCodec } from '../../games/crawl/codec/crawl-codec.ts';
import type { CrawlSetup } from '../../games/crawl/codec/crawl-run.ts';
import { createItemLayout } from '../../games/crawl/rules/item-layout.ts';
import { CommandError } from '../command-error.ts';
import { parseEnvironmentFlag } from '../environment-flag.ts';
import { createUsageError, parseFlags, parseSeed } from '../flags.ts';
import { LEGEND_FLAG, parseLegendFlag } from '../legend-flag.ts';
import {
  formatMessages,
  loadMapOrAdventure,
  type ParsedAdventureFile,
  type ParsedMapFile,
} from '../load-map.ts';
import { printDiagnostic } from '../terminal.ts';

const FLAGS = {
  ...LEGEND_FLAG,
  base: { type: 'string' },
  seed: { type: 'string' },
  environment: { type: 'string' },
} as const;

const EXAMPLE_BASE = 'https://example.org/torchstep/';

/** `torchstep link FILE --base URL [--seed N] [--legend TEXT] [--environment NAME]` */
export async function runCommand(args: string[]): Promise<void> {
  const { values, files } = parseFlags(args, FLAGS, 1);
  const [path] = files;
  if (path === undefined) throw createUsageError('link needs a file, or - for standard input');
  const baseUrl = parseBaseUrl(values.base);
  const seed = parseSeed(values.seed) ?? 0;
  const legend = parseLegendFlag(values.legend);
  const environment = parseEnvironmentFlag(values.environment);
  const file = await loadMapOrAdventure(path, { legend });
  const title = path === '-' ? 'map.txt' : basename(path);

  const fragment = await encodeFileLink(file, { title, seed, environment });
  if (!fragment) {
    const hostedUrl = new URL(baseUrl);
    const parameters = {
      // `?map=` is itself a URL, in which these characters have a meaning.
      map: title.replace(/[%#?:\\]/g, encodeURIComponent),
      seed: file.kind === 'map' && file.world.kind === 'keys' ? String(seed) : undefined,
      legend,
      environment,
    };
    for (const [name, value] of Object.entries(parameters))
      if (value !== undefined) hostedUrl.searchParams.set(name, value);
    throw new CommandError(
      `${file.name}: its link would have over ${MAX_LINK_LENGTH} characters. Upload it beside the site's index.html as ${title}, and link to ${hostedUrl}`,
    );
  }

  const notes = [...file.notes];
  if (file.kind === 'adventure' && environment)
    notes.push('--environment was not used: an adventure names its own.');
  if (file.kind === 'map' && file.document)
    notes.push(
      'The link opens a key dungeon. To keep the story, link the output of convert --to adventure.',
    );
  const warnings = file.kind === 'map' ? findPrizeWarnings(file.world) : file.warnings;
  for (const message of formatMessages(notes, warnings)) printDiagnostic(message);
  console.log(`${baseUrl}${fragment}`);
}

/** Returns the URL of the site's page, without a fragment. */
function parseBaseUrl(text: string | undefined): URL {
  if (text === undefined)
    throw createUsageError(`link needs the site's address, as in --base ${EXAMPLE_BASE}`);
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol))
    throw createUsageError(`--base takes an address such as ${EXAMPLE_BASE}, not "${text}"`);
  url.hash = '';
  // Without the slash, a host that does not redirect would resolve the page's files in the parent.
  if (!/(\/|\.html?)$/i.test(url.pathname)) url.pathname += '/';
  return url;
}

/** Returns undefined if the link would exceed MAX_LINK_LENGTH. */
async function encodeFileLink(
  file: ParsedMapFile | ParsedAdventureFile,
  { title, seed, environment }: Pick<CrawlSetup, 'title' | 'seed' | 'environment'>,
): Promise<string | undefined> {
  if (file.kind === 'map') {
    const { world } = file;
    const layout = createItemLayout(world, seed);
    const setup: CrawlSetup = { game: 'crawl', title, seed, environment, world, ...layout };
    return encodeLink(crawlCodec, setup);
  }
  const { adventureCodec } = await import('../../games/adventure/codec/adventure-codec.ts');
  const { source, definition } = file;
  const setup = { game: 'adventure', title, seed, source, definition };
  return encodeLink(adventureCodec, setup);
}
