import type { VNode } from 'preact';
import { Icon, type IconName } from '../../../ui/components/icon.tsx';
import type { Mark } from './chapter-record.ts';
import './campaign.css';

export const MARK_LABELS: Record<Mark, string> = {
  finished: 'Finished',
  treasure: 'All treasure',
  par: 'Par',
};

const MARK_ICONS: Record<Mark, IconName> = { finished: 'goal', treasure: 'treasure', par: 'wait' };

interface MarkIconProps {
  readonly mark: Mark;
  readonly isEarned: boolean;
}

export function MarkIcon({ mark, isEarned }: MarkIconProps): VNode {
  const label = `${MARK_LABELS[mark]}: ${isEarned ? 'earned' : 'not earned'}`;
  return (
    <span class={`mark ${isEarned ? 'earned' : ''}`} role="img" aria-label={label} title={label}>
      <Icon icon={MARK_ICONS[mark]} />
    </span>
  );
}
