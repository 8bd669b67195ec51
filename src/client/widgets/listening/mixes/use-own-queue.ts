import { useEffect } from 'react';
import { mixQueue } from '#client/audio/playlist-queue.ts';
import { usePlayer } from '#client/audio/use-player.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { usePicked } from '#client/state/use-store.ts';
import { type MixRequest, playedMix } from '#domain/listening/mixes/playable.ts';

export interface OwnQueue {
  mode: 'idle' | 'playing' | 'paused';
  /** Plays the mix from its start. */
  play: (mix: MixRequest) => void;
  /** Puts another sound in its place, if it is in the player. */
  change: (mix: MixRequest) => void;
  /** Pauses it, or goes on. */
  toggle: () => void;
  stop: () => void;
}

/** The player, for a screen whose mixes all have the key `key`. `name` shows in the player's bar. */
export function useOwnQueue(key: string, name: string): OwnQueue {
  const player = usePlayer();
  const catalogue = useCatalogue();
  const mode = usePicked(player.state, ({ queue, playing }) => {
    if (queue?.source !== key) return 'idle';
    return playing ? 'playing' : 'paused';
  });
  const queueOf = (mix: MixRequest) => mixQueue(playedMix({ ...mix, key }, catalogue), name);
  return {
    mode,
    play: (mix) => player.play(queueOf(mix)),
    change: (mix) => player.updateQueue(queueOf(mix)),
    toggle: () => (mode === 'playing' ? player.pause() : player.resume()),
    stop: () => void (mode !== 'idle' && player.stop()),
  };
}

/** Stops the player when the component goes, if it still holds this source. */
export function useStopOnLeaving(source: string): void {
  const player = usePlayer();
  useEffect(
    () => () => {
      if (player.state.get().queue?.source === source) player.stop();
    },
    [player, source],
  );
}
