import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { setSetting } from '../../storage/settings/settings.ts';
import { FileButton } from '../components/file-button.tsx';
import { Icon } from '../components/icon.tsx';
import { getSelectedHero, HERO_ICONS } from './hero-token.tsx';

/** A custom image is scaled to this size, so that it fits in localStorage. */
const PORTRAIT_SIZE_PX = 128;

export function HeroPicker(): VNode {
  const hasFailed = useSignal(false);
  const selectHero = (hero: string | undefined): void => {
    hasFailed.value = hero === undefined;
    if (hero) setSetting('hero', hero);
  };
  return (
    <fieldset id="hero-picker" aria-label="Your hero">
      {[...HERO_ICONS].map(([name, icon]) => (
        <button
          key={name}
          type="button"
          class="icon-button"
          title={name}
          aria-label={name}
          aria-pressed={name === getSelectedHero()}
          onClick={() => selectHero(name)}
        >
          <Icon icon={icon} />
        </button>
      ))}
      <FileButton
        class="icon-button"
        label="Use a picture of your own"
        accept="image/*"
        onFile={(file) => createPortraitUrl(file).then(selectHero, () => selectHero(undefined))}
      >
        <Icon icon="open" />
      </FileButton>
      {hasFailed.value && (
        <p class="panel" role="alert">
          That file is not a picture that this browser can read.
        </p>
      )}
    </fieldset>
  );
}

async function createPortraitUrl(file: File): Promise<string> {
  const image = await createImageBitmap(file, {
    resizeWidth: PORTRAIT_SIZE_PX,
    resizeQuality: 'high',
  });
  const canvas = Object.assign(document.createElement('canvas'), {
    width: PORTRAIT_SIZE_PX,
    height: PORTRAIT_SIZE_PX,
  });
  canvas.getContext('2d')?.drawImage(image, 0, (PORTRAIT_SIZE_PX - image.height) / 2);
  return canvas.toDataURL();
}
