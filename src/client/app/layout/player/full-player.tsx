import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { Shuffle, Square } from 'lucide-react';
import type { ReactElement } from 'react';
import { activityOf, usePlayer } from '#client/audio/use-player.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { useStore } from '#client/state/use-store.ts';
import { IconButton } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { DownloadControl } from '#client/widgets/listening/download-control.tsx';
import { Timeline, VolumeSlider } from '#client/widgets/listening/sliders.tsx';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import { isMix } from '#domain/listening/mixes/playable.ts';
import styles from './full-player.module.css';
import { QueueList } from './queue-list.tsx';
import { SleepChoice, SleepLeft } from './sleep-control.tsx';
import { RepeatButton, Transport } from './transport.tsx';

export function FullPlayer({ onClose }: { onClose: () => void }): ReactElement | null {
  const { t } = useLingui();
  const locale = useLocale();
  const player = usePlayer();
  const state = useStore(player.state);
  const activity = activityOf(state, useWorkspace());
  const { queue, current, order } = state;
  if (!queue || !current) return null;
  const { track } = current;
  return (
    <Dialog title={t`Now playing`} onClose={onClose}>
      <div className={styles.track}>
        <TrackArt track={track} size={112} />
        <div>
          <h3>{track.name[locale]}</h3>
          <Link to={activity?.href} onClick={onClose}>
            <bdi>{queue.name}</bdi>
          </Link>
          <SleepLeft />
        </div>
      </div>
      <div>
        <Timeline />
        <div className={styles.controls} dir="ltr">
          {!isMix(track) && (
            <IconButton
              icon={Shuffle}
              label={t`Shuffle`}
              aria-pressed={order !== undefined}
              onClick={() => player.setShuffle(!order)}
            />
          )}
          <Transport className={styles.large} />
          <RepeatButton />
        </div>
        <div className={styles.controls} dir="ltr">
          <VolumeSlider />
          <IconButton icon={Square} label={t`Stop`} onClick={() => player.stop()} />
        </div>
      </div>
      {!isMix(track) && (
        <div>
          <DownloadControl track={track} />
        </div>
      )}
      <div className={styles.sleep}>
        <SleepChoice />
      </div>
      <QueueList />
    </Dialog>
  );
}
