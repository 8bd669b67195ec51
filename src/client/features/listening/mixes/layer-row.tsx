import { useLingui } from '@lingui/react/macro';
import { X } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { IconButton } from '#client/ui/button.tsx';
import sliders from '#client/widgets/listening/slider.module.css';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import { findTrack } from '#domain/catalogue/tracks.ts';
import type { MixLayer } from '#domain/listening/mixes/mix.ts';
import styles from './mixes.module.css';

/** A level is saved and heard once the slider has rested this long. */
const REST_MS = 200;

interface LayerRowProps {
  layer: MixLayer;
  onLevel: (level: number) => void;
  /** Undefined for a mix's only layer. */
  onRemove: (() => void) | undefined;
}

export function LayerRow({ layer, onLevel, onRemove }: LayerRowProps): ReactElement {
  const { t } = useLingui();
  const track = findTrack(useCatalogue(), layer);
  const locale = useLocale();
  const name = track?.name[locale] ?? t`A sound that is no longer offered`;
  const [moved, setMoved] = useState<number>();
  const save = useEffectEvent(() => {
    if (moved !== undefined && moved !== layer.level) onLevel(moved);
    setMoved(undefined);
  });
  useEffect(() => {
    if (moved === undefined) return undefined;
    const timer = setTimeout(save, REST_MS);
    return () => clearTimeout(timer);
  }, [moved]);
  useEffect(() => () => save(), []);
  const level = moved ?? layer.level;
  return (
    <li className={styles.layer}>
      <TrackArt track={track} size={48} />
      <div>
        {name}
        <div className={sliders.line} dir="ltr">
          <input
            type="range"
            aria-label={t`Level of ${name}`}
            step={5}
            value={level}
            style={{ '--filled': `${level}%` }}
            onChange={({ target }) => setMoved(target.valueAsNumber)}
          />
        </div>
      </div>
      <IconButton icon={X} label={t`Remove ${name}`} disabled={!onRemove} onClick={onRemove} />
    </li>
  );
}
