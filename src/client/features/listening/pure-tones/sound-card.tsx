import { useLingui } from '@lingui/react/macro';
import { Info } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import { IconButton } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import type { Track } from '#domain/catalogue/tracks.ts';
import { RateButton } from '../ratings/rate-button.tsx';
import { Reviews } from '../ratings/reviews.tsx';
import { TrackCard } from '../track-card.tsx';
import styles from './sounds.module.css';

export function SoundCard({ track, screen }: { track: Track; screen: string }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const [open, setOpen] = useState(false);
  const { entityName, entityId } = track;
  const name = track.name[locale];
  const rated = entityName === 'pureTone' ? { entityName, entityId } : undefined;
  const info = <IconButton icon={Info} label={t`About ${name}`} onClick={() => setOpen(true)} />;
  return (
    <>
      <TrackCard track={track} within={screen} heading="h3" actions={info}>
        {rated && <RateButton item={rated} name={name} />}
      </TrackCard>
      {open && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <div className={styles.about}>
            <TrackArt track={track} size={104} />
            <p>{track.description[locale]}</p>
          </div>
          {rated && <Reviews item={rated} name={name} />}
        </Dialog>
      )}
    </>
  );
}
