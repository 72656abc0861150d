import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';

interface FileButtonProps {
  readonly label: string;
  readonly class?: string;
  readonly accept?: string;
  readonly children: ComponentChildren;
  onFile(file: File): void;
}

export function FileButton({
  label,
  accept,
  children,
  onFile,
  class: className,
}: FileButtonProps): VNode {
  const inputRef = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    // Otherwise choosing the same file again, after editing it, would fire no change event.
    currentTarget.value = '';
    if (file) onFile(file);
  };
  return (
    <>
      <button
        type="button"
        class={className}
        title={label}
        aria-label={label}
        onClick={() => inputRef.current?.click()}
      >
        {children}
      </button>
      <input ref={inputRef} type="file" accept={accept} hidden onChange={onChange} />
    </>
  );
}
