import { useLingui } from '@lingui/react/macro';
import { Pause, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Queue } from '#client/audio/player-state.ts';
import { usePlayer } from '#client/audio/use-player.ts';
import { usePicked } from '#client/state/use-store.ts';
import { IconButton } from '#client/ui/button.tsx';

interface PlayButtonProps {
  name: string;
  queue: Queue;
  /** Without it, the button is for the queue as a whole. */
  entryId?: string;
}

export function PlayButton({ name, queue, entryId }: PlayButtonProps): ReactElement {
  const { t } = useLingui();
  const player = usePlayer();
  const mode = usePicked(player.state, ({ queue: loaded, current, playing }) => {
    if (loaded?.source !== queue.source || (entryId && current?.id !== entryId)) return 'idle';
    return playing ? 'playing' : 'paused';
  });
  const press = (): void => {
    if (mode === 'idle') player.play(queue, entryId);
    else if (mode === 'playing') player.pause();
    else player.resume();
  };
  return (
    <IconButton
      icon={mode === 'playing' ? Pause : Play}
      label={mode === 'playing' ? t`Pause ${name}` : t`Play ${name}`}
      variant={entryId && mode === 'idle' ? 'secondary' : 'primary'}
      disabled={queue.entries.length === 0}
      onClick={press}
    />
  );
}
