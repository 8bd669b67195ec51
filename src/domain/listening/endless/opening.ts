import type { Track } from '../../catalogue/tracks.ts';

const SYNTHESISED = '/media/audio/';
const SHORTEST_SECONDS = 30;

/** How much of a track a loop is cut from. Decoding whole tracks would take five times the memory. */
export const OPENING_SECONDS = 84;

/** The address of a file that holds the track's opening. An operator's upload has only itself. */
export function openingAt(audioUrl: string): string {
  return audioUrl.replace(SYNTHESISED, `${SYNTHESISED}opening/`);
}

/** Whether it sounds the same all through, so that a loop of its opening can stand for it. */
export function isSteady(track: Track): boolean {
  const { entityName, trackType, frequency, audioUrl, seconds } = track;
  // Only an MP3 can be decoded in part.
  if (!/^\/media\/.*\.mp3$/.test(audioUrl) || seconds < SHORTEST_SECONDS) return false;
  if (entityName === 'wave') return trackType === 'pure' || audioUrl.startsWith(SYNTHESISED);
  if (entityName === 'chakra') return frequency !== null;
  return ['solfeggio', 'pureTone', 'otherSource'].includes(entityName);
}

/** The steady tracks, and Masar's own music. An operator's music may have a course, or words. */
export function canLoop(track: Track): boolean {
  return isSteady(track) || track.audioUrl.startsWith(SYNTHESISED);
}

export function isOpening(url: string): boolean {
  return url.startsWith(openingAt(SYNTHESISED));
}
