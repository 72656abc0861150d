import type { VNode } from 'preact';
import { IconButton } from '../components/icon-button.tsx';
import { CommandKeycap } from '../components/keycap.tsx';
import type { HudModel } from '../hud-model.ts';

/** Suggests other games during play. The first also has a key and a gamepad button. */
export function OfferBanner({ model }: { readonly model: HudModel }): VNode | null {
  const offer = model.offer.value;
  if (!offer) return null;
  return (
    <div id="offer" class="panel" role="alert">
      {offer.choices.map(({ title, description, startGame }, index) => (
        <button key={title} type="button" class="choice" onClick={startGame}>
          {index === 0 && <CommandKeycap table={model.getKeyTable()} command="accept-offer" />}
          <span>
            <b>{title}</b> {description}
          </span>
        </button>
      ))}
      <IconButton icon="close" label="Not now" onClick={offer.dismiss} />
    </div>
  );
}
