import { useLingui } from '@lingui/react/macro';
import { Pause, Play, Repeat, Repeat1, SkipBack, SkipForward } from 'lucide-react';
import type { ReactElement } from 'react';
import { useHoldsMix, usePlayer } from '#client/audio/use-player.ts';
import { usePicked, useStore } from '#client/state/use-store.ts';
import { IconButton } from '#client/ui/button.tsx';
import { classNames } from '#client/ui/class-names.ts';
import styles from '#client/widgets/listening/transport.module.css';

/** Previous, play or pause, and next. */
export function Transport({ className }: { className?: string }): ReactElement {
  const { t } = useLingui();
  const player = usePlayer();
  const { playing, waiting } = useStore(player.state);
  const skips = !useHoldsMix();
  return (
    <div className={classNames(styles.transport, className)} dir="ltr">
      {skips && (
        <IconButton icon={SkipBack} label={t`Previous track`} onClick={() => player.previous()} />
      )}
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? t`Pause` : t`Play`}
        variant="primary"
        className={styles.play}
        data-waiting={waiting}
        data-autofocus
        onClick={() => (playing ? player.pause() : player.resume())}
      />
      {skips && (
        <IconButton icon={SkipForward} label={t`Next track`} onClick={() => player.next()} />
      )}
    </div>
  );
}

const nextRepeat = { off: 'all', all: 'one', one: 'off' } as const;

/** Goes round: off, the whole queue, this track. */
export function RepeatButton(): ReactElement | null {
  const { t } = useLingui();
  const player = usePlayer();
  const repeat = usePicked(player.state, (state) => state.repeat);
  if (useHoldsMix()) return null;
  return (
    <IconButton
      icon={repeat === 'one' ? Repeat1 : Repeat}
      label={repeat === 'one' ? t`Repeat this track` : t`Repeat`}
      aria-pressed={repeat !== 'off'}
      onClick={() => player.setRepeat(nextRepeat[repeat])}
    />
  );
}
