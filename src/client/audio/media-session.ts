import { currentLocale } from '#client/i18n/language.ts';
import type { Player, PlayerState } from './player.ts';

/** Puts the player on the lock screen. Next and previous only: seek buttons would replace them. */
export function connectMediaSession(player: Player): void {
  if (!('mediaSession' in navigator)) return;
  const { mediaSession } = navigator;
  mediaSession.setActionHandler('play', () => player.resume());
  mediaSession.setActionHandler('pause', () => player.pause());
  mediaSession.setActionHandler('nexttrack', () => player.next());
  mediaSession.setActionHandler('previoustrack', () => player.previous());
  mediaSession.setActionHandler('seekto', ({ seekTime }) => player.seek(seekTime ?? 0));

  let shown: PlayerState['current'];
  player.state.subscribe(() => {
    const { current, queue, playing } = player.state.get();
    mediaSession.playbackState = !current ? 'none' : playing ? 'playing' : 'paused';
    if (current === shown) return;
    shown = current;
    mediaSession.metadata = current
      ? new MediaMetadata({
          title: current.track.name[currentLocale()],
          album: queue?.name,
          artwork: [{ src: '/icons/icon-512.png', sizes: '512x512', type: 'image/png' }],
        })
      : null;
  });
}
