import * as v from 'valibot';
import type { Workspace } from '#client/data/workspace.ts';
import { attempt } from '#domain/app-error.ts';
import { logFocus, setFocusMinutes } from '#domain/listening/focus/commands.ts';
import type { FocusAim } from '#domain/listening/focus/focus-log.ts';
import { isMix } from '#domain/listening/mixes/playable.ts';
import type { PlayerState } from './player-state.ts';
import type { Player } from './player.ts';

const KEY = 'focusLogged';
const logged = v.object({ id: v.string(), minutes: v.number() });

export function focusIn({ current }: PlayerState): FocusAim | undefined {
  return current && isMix(current.track) ? current.track.mix.focus : undefined;
}

/** Logs the whole minutes of a time of focus whenever it pauses or leaves the player, on any screen. */
export function logFocusTimes(player: Player, { replica, keys, closed }: Workspace): void {
  let aim: FocusAim | undefined;
  let minutes = 0;

  function write(): void {
    const stored = keys.read(KEY);
    const before = v.is(logged, stored) && stored.id === aim?.id ? stored.minutes : 0;
    if (!aim || minutes <= before || closed.aborted) return;
    const time = { ...aim, minutes };
    keys.write(KEY, { id: time.id, minutes });
    // It is refused if she has removed this time from her history meanwhile.
    attempt(() => {
      if (before) replica.run(setFocusMinutes, { timeId: time.id, minutes });
      else replica.run(logFocus, time);
    });
  }

  const count = (): number => Math.floor(player.time.get().position / 60);
  function follow(): void {
    const state = player.state.get();
    if (focusIn(state)?.id !== aim?.id) {
      write();
      [aim, minutes] = [focusIn(state), count()];
    }
    if (!state.playing) write();
  }
  player.state.subscribe(follow);
  // The next track's time arrives before the track does, and starts at nought.
  player.time.subscribe(() => (minutes = Math.max(minutes, count())));
  follow();
}
