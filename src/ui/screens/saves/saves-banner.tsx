import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { StorageErrorKind } from '../../../storage/saves/save-writer.ts';
import { IconButton } from '../../components/icon-button.tsx';
import { Keycap } from '../../components/keycap.tsx';
import { OfferBanner } from '../../hud/offer-banner.tsx';
import type { HudModel } from '../../hud-model.ts';
import type { SavesProps } from './saves-view-model.ts';

export const STORAGE_ERROR_MESSAGES: Record<StorageErrorKind, string> = {
  full: 'Not saving: the browser’s storage is full.',
  blocked: 'Not saving: the browser’s storage is blocked.',
};

/** The storage warning, the Continue button, an offer and the game's banner, shown during play. */
export function SavesBanner({ model }: { readonly model: HudModel }): VNode {
  const { Banner } = model.activeGame.value;
  return (
    <div id="saves-banner">
      <StorageWarning saves={model.saves} />
      <ContinueButton model={model} />
      <OfferBanner model={model} />
      {Banner && <Banner model={model} />}
    </div>
  );
}

function ContinueButton({ model }: { readonly model: HudModel }): VNode | null {
  const { saves } = model;
  const save = saves.continuableSave.value;
  if (!save) return null;
  const table = model.getKeyTable();
  const keyName = table.find(({ command }) => command === 'continue')?.keys[0] ?? '';
  const isKeyEffective = table.find(({ keys }) => keys.includes(keyName))?.command === 'continue';
  return (
    <button type="button" id="continue" class="panel" onClick={() => saves.resumeSave(save.id)}>
      {isKeyEffective && <Keycap name={keyName} />}
      <b>Continue</b>
      <span>
        {save.title} · {save.summary}
      </span>
    </button>
  );
}

function StorageWarning({ saves }: SavesProps): VNode | null {
  const dismissedError = useSignal<StorageErrorKind | undefined>(undefined);
  const storageError = saves.storageError.value;
  // After a successful save, the next failure is shown again.
  if (!storageError) dismissedError.value = undefined;
  if (!storageError || storageError === dismissedError.value) return null;
  const onDismiss = (): void => {
    dismissedError.value = storageError;
  };
  return (
    <div id="storage-warning" class="panel" role="alert">
      <p>{STORAGE_ERROR_MESSAGES[storageError]}</p>
      <button type="button" onClick={saves.exportRun}>
        Export
      </button>
      <IconButton icon="close" label="Dismiss" onClick={onDismiss} />
    </div>
  );
}
