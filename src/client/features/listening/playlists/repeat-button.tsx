import { Trans, useLingui } from '@lingui/react/macro';
import { Repeat } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Queue } from '#client/audio/player-state.ts';
import { usePlayer } from '#client/audio/use-player.ts';
import { usePicked } from '#client/state/use-store.ts';
import { Button } from '#client/ui/button.tsx';

/** Turns on repeat for a playlist, and starts the playlist if it is not in the player. */
export function RepeatButton({ queue }: { queue: Queue }): ReactElement {
  const { t } = useLingui();
  const { name, source } = queue;
  const player = usePlayer();
  const repeat = usePicked(player.state, (state) =>
    state.queue?.source === source ? state.repeat : undefined,
  );
  function press(): void {
    if (!repeat) player.play(queue);
    // If it could not start, the player still holds another queue.
    if (player.state.get().queue?.source !== source) return;
    player.setRepeat(repeat === 'all' ? 'off' : 'all');
  }
  return (
    <Button
      icon={Repeat}
      aria-label={t`Repeat ${name}`}
      aria-pressed={repeat === 'all'}
      onClick={press}
    >
      <Trans>Repeat</Trans>
    </Button>
  );
}
