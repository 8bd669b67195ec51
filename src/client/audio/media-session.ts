import { i18n } from '@lingui/core';
import { currentLocale } from '#client/i18n/language.ts';
import { isMix } from '#domain/listening/mixes/playable.ts';
import { lastSource } from './one-sound.ts';
import type { Player } from './player.ts';

const appIcon = { src: '/icons/icon-512.png', sizes: '512x512', type: 'image/png' };

/** Next and previous only: seek buttons would replace them on an iPhone's lock screen. */
function actionsOf(player: Player): [MediaSessionAction, MediaSessionActionHandler | null][] {
  const { current } = player.state.get();
  // A mix has no other track, and no place to go to.
  const unlessMix = (handler: MediaSessionActionHandler): MediaSessionActionHandler | null =>
    current && isMix(current.track) ? null : handler;
  return [
    ['play', () => player.resume()],
    ['pause', () => player.pause()],
    ['stop', () => player.stop()],
    ['nexttrack', unlessMix(() => player.next())],
    ['previoustrack', unlessMix(() => player.previous())],
    ['seekto', unlessMix(({ seekTime }) => player.seek(seekTime ?? 0))],
  ];
}

/** Puts the player on the lock screen, except while a video has it. */
export function connectMediaSession(player: Player, closed: AbortSignal): void {
  if (!('mediaSession' in navigator)) return;
  const { mediaSession } = navigator;
  const videoTitle = (): string | undefined => lastSource.get()?.title;
  const isShown = (): boolean => !!player.state.get().current && videoTitle() === undefined;

  function metadata(): MediaMetadataInit | undefined {
    const { current, queue } = player.state.get();
    if (videoTitle() !== undefined) return { title: videoTitle(), artwork: [appIcon] };
    if (!current) return undefined;
    const { name, imageUrl } = current.track;
    const artwork = [imageUrl ? { src: imageUrl, sizes: '512x512' } : appIcon];
    return { title: name[currentLocale()], artist: queue?.name, album: queue?.name, artwork };
  }

  let described: string | undefined;
  function describe(): void {
    const { playing } = player.state.get();
    mediaSession.playbackState = !isShown() ? 'none' : playing ? 'playing' : 'paused';
    const init = metadata();
    if (JSON.stringify(init) === described) return;
    described = JSON.stringify(init);
    mediaSession.metadata = init ? new MediaMetadata(init) : null;
    for (const [action, handler] of actionsOf(player)) {
      try {
        mediaSession.setActionHandler(action, isShown() ? handler : null);
      } catch {
        // This browser does not know the action.
      }
    }
    showPosition();
  }

  function showPosition(): void {
    const { position, duration } = player.time.get();
    const state = { duration, position: Math.min(position, duration), playbackRate: 1 };
    mediaSession.setPositionState?.(
      isShown() && duration > 0 && duration < Infinity ? state : undefined,
    );
  }

  player.state.subscribe(describe);
  player.time.subscribe(showPosition);
  closed.addEventListener('abort', lastSource.subscribe(describe));
  closed.addEventListener('abort', i18n.on('change', describe));
  describe();
}
