import type { VNode } from 'preact';
import { Icon } from '../../components/icon.tsx';
import { MapCanvas } from '../../map-view/map-canvas.tsx';
import { getFitScale, getLevelCenter } from '../../map-view/projection.ts';
import type { FeaturedEntry, MenuEntry } from './menu-model.ts';

const THUMBNAIL_SIZE = { width: 72, height: 64 };

export function FeaturedCard(entry: FeaturedEntry): VNode {
  const { title, description, pictureUrl, nextTitle, isStarted, progressText, startGame } = entry;
  return (
    <button type="button" class="card featured" onClick={startGame}>
      <img src={pictureUrl} alt="" />
      <b>{title}</b>
      <span class="description">{description}</span>
      {progressText && <ClearedText text={progressText} />}
      <span class="next-title">
        <strong>{isStarted ? 'Continue' : 'Play'}</strong> <span>{nextTitle}</span>
      </span>
    </button>
  );
}

export function MenuCard(entry: MenuEntry): VNode {
  const { title, description, thumbnail, clearedText, startGame } = entry;
  return (
    <button type="button" class="card" onClick={startGame}>
      <MapCanvas
        level={thumbnail}
        showsUnseen
        showsHidden={false}
        center={getLevelCenter(thumbnail)}
        scale={getFitScale(thumbnail, THUMBNAIL_SIZE)}
        {...THUMBNAIL_SIZE}
      />
      <span>
        <b>{title}</b>
        {description}
        {clearedText && <ClearedText text={clearedText} />}
      </span>
    </button>
  );
}

function ClearedText({ text }: { readonly text: string }): VNode {
  return (
    <span class="cleared">
      <Icon icon="goal" /> {text}
    </span>
  );
}
