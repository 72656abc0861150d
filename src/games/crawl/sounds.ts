import type { SoundName } from '../../../assets/theme.ts';
import { getWorldSound } from '../world-sounds.ts';
import type { CrawlEvent } from './rules/crawl-state.ts';

export function getCrawlSound(event: CrawlEvent): SoundName {
  if (event.type === 'cleared') return 'fanfare';
  if (event.type === 'stuck') return 'stuck';
  const kind = event.type === 'collected' && event.entity.kind;
  return kind === 'gem' || kind === 'key' ? kind : getWorldSound(event);
}
