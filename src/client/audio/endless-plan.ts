import { canLoop, isSteady } from '#domain/listening/endless/opening.ts';
import { FADE_SECONDS } from '#domain/listening/endless/sound.ts';
import { isMix, type Playable } from '#domain/listening/mixes/playable.ts';
import type { PlayerState } from './player-state.ts';
import type { Sleep } from './sleep-timer.ts';

/** What is to sound from loops and not from its file. */
export interface EndlessPlan {
  track: Playable;
  /** When the sleep timer ends, and so must the fade. */
  until: number | undefined;
}

/**
 * A mix always plays from loops. So does a steady track that would come round again, and the track
 * in which the timer ends, since only then can its fade be in the audio.
 */
export function endlessPlan(
  { queue, current, repeat }: PlayerState,
  sleep: Sleep,
  trackEndsAt: number,
): EndlessPlan | undefined {
  if (!current) return undefined;
  const { track } = current;
  const until = typeof sleep === 'object' ? sleep.endsAt : undefined;
  if (isMix(track)) return { track, until };
  if (sleep === 'trackEnd') return undefined;
  const goesRound = repeat === 'all' || until !== undefined;
  const comesAgain = repeat === 'one' || (goesRound && queue?.entries.length === 1);
  const isLast = until !== undefined && until < trackEndsAt + 2 * FADE_SECONDS * 1000;
  return (comesAgain && isSteady(track)) || (isLast && canLoop(track))
    ? { track, until }
    : undefined;
}

/** Equal for two plans that sound the same. */
export function signatureOf(plan: EndlessPlan | undefined): string {
  if (!plan) return '';
  const { track, until } = plan;
  if (!isMix(track)) return JSON.stringify([track.audioUrl, until]);
  const layers = track.layers.map((layer) => [layer.track.audioUrl, layer.level]);
  return JSON.stringify([layers, track.mix.voice, track.seconds, until]);
}
