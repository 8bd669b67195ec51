import { useLingui } from '@lingui/react/macro';
import { Repeat, Repeat1, Square } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Queue } from '#client/audio/player-state.ts';
import { usePlayer } from '#client/audio/use-player.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { usePicked } from '#client/state/use-store.ts';
import { IconButton } from '#client/ui/button.tsx';
import { PlayButton } from './play-button.tsx';
import styles from './transport.module.css';

interface TrackControlsProps {
  queue: Queue;
  /** Without it, the controls are for the queue as a whole, and repeat goes round all of it. */
  entryId?: string;
  /** What the buttons' labels call it. The track's or the queue's name unless given. */
  name?: string;
}

/** Play for one item. Pause, stop and repeat join it while that item is in the player. */
export function TrackControls({ queue, entryId, name: given }: TrackControlsProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const player = usePlayer();
  const entry = queue.entries.find(({ id }) => id === entryId);
  const name = given ?? entry?.track.name[locale] ?? queue.name;
  const mode = entryId ? 'one' : 'all';
  const repeat = usePicked(player.state, ({ queue: loaded, current, repeat }) =>
    loaded?.source === queue.source && (!entryId || current?.id === entryId) ? repeat : undefined,
  );
  // In a queue of one track, both kinds of repeat do the same.
  const repeats = repeat === mode || (queue.entries.length === 1 && repeat !== 'off');
  return (
    <div className={styles.transport}>
      <PlayButton name={name} queue={queue} entryId={entryId} />
      {repeat && (
        <>
          <IconButton icon={Square} label={t`Stop ${name}`} onClick={() => player.stop()} />
          <IconButton
            icon={entryId ? Repeat1 : Repeat}
            label={t`Repeat ${name}`}
            aria-pressed={repeats}
            onClick={() => player.setRepeat(repeats ? 'off' : mode)}
          />
        </>
      )}
    </div>
  );
}
