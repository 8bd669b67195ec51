import { useLingui } from '@lingui/react/macro';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Queue } from '#client/audio/player-state.ts';
import { usePlayer } from '#client/audio/use-player.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { usePicked } from '#client/state/use-store.ts';
import { Menu } from '#client/ui/menu.tsx';
import { useSortableRow } from '#client/ui/sortable.tsx';
import { formatLength } from '#client/widgets/catalogue/track-length.ts';
import { DownloadedMark } from '#client/widgets/listening/download-control.tsx';
import { PlayButton } from '#client/widgets/listening/play-button.tsx';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import { removeTrack } from '#domain/listening/playlists/commands.ts';
import type { PlaylistEntry } from '#domain/listening/playlists/playlist.ts';
import styles from './playlist-card.module.css';

const gone = { colour: '#8b8a90', imageUrl: null };

export function TrackRow({ entry, queue }: { entry: PlaylistEntry; queue: Queue }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { remove } = useCommands(queue.source);
  const track = queue.entries.find(({ id }) => id === entry.id)?.track;
  const name = track?.name[locale] ?? t`No longer in the catalogue`;
  const { rowProps, handle, moves } = useSortableRow(entry.id, name);
  const isCurrent = usePicked(usePlayer().state, ({ current }) => current?.id === entry.id);
  const removal = {
    label: t`Remove`,
    icon: Trash2,
    danger: true,
    run: () => remove(removeTrack, { trackId: entry.id }, t`Removed “${name}”`),
  };
  return (
    <li {...rowProps} aria-label={name} aria-current={isCurrent} className={styles.track}>
      {handle}
      <div className={styles.playable}>
        <TrackArt track={track ?? gone} size={44} />
        {track && <PlayButton name={name} queue={queue} entryId={entry.id} />}
      </div>
      <p>
        <strong>{name}</strong>
        <small>
          {track ? formatLength(track.seconds) : t`It is skipped when the playlist plays`}{' '}
          {track && <DownloadedMark track={track} />}
        </small>
      </p>
      <Menu label={t`Options for ${name}`} items={[...moves, removal]} />
    </li>
  );
}
