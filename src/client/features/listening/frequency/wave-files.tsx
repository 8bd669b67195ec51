import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Card, Hint } from '#client/ui/layout.tsx';
import { queueOf } from '#client/widgets/catalogue/queues.ts';
import { formatLength } from '#client/widgets/catalogue/track-length.ts';
import { AddToPlaylist } from '#client/widgets/listening/add-to-playlist.tsx';
import { DownloadControl } from '#client/widgets/listening/download-control.tsx';
import { TrackControls } from '#client/widgets/listening/track-controls.tsx';
import type { ItemOf } from '#domain/catalogue/items.ts';
import { mediaFilesOf, versionsOf } from '#domain/catalogue/tracks.ts';
import styles from './waves.module.css';

/** A wave's recordings in order, each in the versions that it has. */
export function WaveFiles({ wave }: { wave: ItemOf<'wave'> }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  return (
    <Card>
      <div>
        <h2>{t`Listen`}</h2>
        <Hint>{wave.audioFilesText[locale]}</Hint>
      </div>
      {mediaFilesOf(wave).map((file) => (
        <div key={file.id} className={styles.file}>
          <h3>
            {file.name[locale]} <span>{formatLength(file.seconds)}</span>
          </h3>
          <ul>
            {versionsOf(wave, file).map((track) => (
              <li key={track.key} className={styles.version}>
                <TrackControls queue={queueOf(track.key, t`Waves`, [track])} entryId={track.key} />
                <span>{track.trackType === 'music' ? t`With music` : t`Pure tone`}</span>
                <AddToPlaylist track={track} />
                <DownloadControl track={track} compact />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Card>
  );
}
