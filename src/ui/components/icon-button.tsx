import type { VNode } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface IconButtonProps {
  readonly icon: IconName | VNode;
  readonly label: string;
  readonly id?: string;
  readonly title?: string;
  onClick(): void;
}

export function IconButton({ icon, label, ...props }: IconButtonProps): VNode {
  return (
    <button type="button" class="icon-button" aria-label={label} {...props}>
      {typeof icon === 'string' ? <Icon icon={icon} /> : icon}
    </button>
  );
}
